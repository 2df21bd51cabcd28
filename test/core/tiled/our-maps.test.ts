import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { STARTER, STARTER_FILE } from '../../../scripts/tiled/starter';
import {
  IMAGE_FILE,
  TILESET_FILE,
  writeMap,
  writeTileset,
} from '../../../scripts/tiled/tiled-files';
import { drawTileset } from '../../../scripts/tiled/tileset-image';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { readLevel } from '../../../src/core/level/read-level';
import { ALL_SYMBOLS } from '../../../src/core/level/symbols';
import { writeLevel } from '../../../src/core/level/write-level';
import { proveLevel } from '../../../src/core/prover/prove';
import { importMap } from '../../../src/core/tiled/import-map';
import { PALETTE, PALETTE_VERSION } from '../../../src/core/tiled/palette';
import { at, group, imported, map, objects, ourId, OURS, ourTiles, properties } from './maps';

const shipped = (name: string) => readFileSync(join(__dirname, '../../../assets/tiled', name));
const shippedText = (name: string) => String(shipped(name)).replaceAll('\r\n', '\n');

const ROOF = ['........', '@......f', '########'];
const placed = (symbol: string, column: number, more: object = {}) => ({
  gid: ourId(symbol),
  ...at(column, 2, 1, 1),
  ...more,
});

describe('the shipped files', () => {
  test('are what "npm run tiled" makes', () => {
    expect(shippedText(TILESET_FILE)).toBe(writeTileset());
    expect(shippedText(STARTER_FILE)).toBe(writeMap(STARTER));
    expect(PNG.sync.read(shipped(IMAGE_FILE)).data.equals(drawTileset().data)).toBe(true);
  });

  test('have a tile for every symbol, and ids that maps already drawn can rely on', () => {
    const symbols = PALETTE.map(([, symbol]) => symbol).join('');
    expect(new Set(`. ${symbols}`)).toEqual(ALL_SYMBOLS);
    expect(symbols.startsWith('#=^vs%g~i*uw<>@fokrd-|c!:?+n')).toBe(true);
  });

  test('the starter imports without a warning, with or without its tileset, and is fair', () => {
    const alone = importMap(shippedText(STARTER_FILE));
    expect(alone).toMatchObject({ text: writeLevel(STARTER), warnings: [] });
    expect(importMap(shippedText(STARTER_FILE), { readBeside: shippedText })).toEqual(alone);
    expect(proveLevel(new LevelCourse(readLevel(alone.text))).verdict).toBe('fair');
  });
});

describe('a map made with the tileset', () => {
  test('gives every tile and thing back', () => {
    const rows = ['.=^vs%g~i*uw<>|.', '.ok.-d-.c.....d.', '@.r.!.:.+......f', '################'];
    expect(imported(map([ourTiles('Background', rows)], OURS))).toMatchObject({
      rows,
      warnings: [],
    });
  });

  test.each([
    [
      'a second download',
      { tilesets: [{ firstgid: 1, source: 'C:\\maps\\By-a-Whisker (1).tsx' }] },
    ],
    ['its embedded name', { tilesets: [{ firstgid: 1, name: 'by-a-whisker' }] }],
    [
      "the map's property",
      { tilesets: [{ firstgid: 1, source: 'mine.tsj' }], ...properties({ 'by-a-whisker': 1 }) },
    ],
  ])('is known by %s', (_, more) => {
    expect(imported(map([ourTiles('a', ROOF)], more))).toMatchObject({ rows: ROOF, warnings: [] });
  });

  test('is refused if the tileset is from a newer release', () => {
    const newer = properties({ 'by-a-whisker': PALETTE_VERSION + 1 });
    expect(() => importMap(map([ourTiles('a', ROOF)], newer))).toThrow('newer release');
  });

  test('a flipped or turned tile points the way that it looks', () => {
    const [across, down, quarterRight] = [0x80000000, 0x40000000, 0xa0000000];
    const data = [
      ourId('^') + down,
      ourId('<') + across,
      ourId('u') + quarterRight,
      ourId('-') + quarterRight,
      ourId('o') + across,
    ];
    const turned = ourTiles('b', ['.....'], { data });
    expect(imported(map([ourTiles('a', ROOF), turned], OURS)).rows[0]).toBe('v>>|o...');
  });

  test('settings come from its properties, and a wrong one is left out', () => {
    const given = properties({ Title: 'Ünder <b>', district: 'Old Town', speed: 9 });
    const { text, said } = imported(map([ourTiles('a', ROOF)], { ...OURS, ...given }), {
      title: 'file',
    });
    expect(readLevel(text)).toMatchObject({ title: 'Ünder <b>', district: 'old-town', tiers: [1] });
    expect(said).toContain('"9" is not a speed');
    expect(importMap(map([ourTiles('a', ROOF)], OURS), { title: 'file' }).text).toContain(
      'title file',
    );
  });

  test("a hint's words are its property, its name or a text object's, and it needs some", () => {
    const hints = objects('b', [
      { ...at(4, 1, 1, 1), text: { text: 'Three\nlines' } },
      placed('?', 2, { name: 'Two' }),
      placed('?', 1, { name: 'no', ...properties({ text: 'One' }) }),
      placed('?', 5),
    ]);
    const { text, said } = imported(map([ourTiles('a', ROOF), hints], OURS));
    expect(text).toContain('hint One\nhint Two\nhint Three lines\nmap\n........\n@??.?..f');
    expect(said).toMatch(/for want of words.*hint at \(5, 1\)/);
  });

  test('doors find their areas by name or in turn, and those without a partner are left out', () => {
    const area = (name: string, more?: object) =>
      group(`Area ${name}`, [ourTiles('a', ROOF)], more);
    const doors = objects('b', [
      placed('n', 1),
      placed('n', 3, properties({ area: 'LOFT' })),
      placed('n', 5, { name: 'loft' }),
    ]);
    const layers = [
      ourTiles('a', ROOF),
      doors,
      area('Loft', { visible: false }),
      area('cellar'),
      area('shed'),
    ];
    const { text, said } = imported(map(layers, OURS));
    const { areas } = readLevel(text);
    expect(areas[0].things.map((door) => door.text)).toEqual(['cellar', 'loft']);
    expect(areas).toHaveLength(3);
    expect(said).toMatch(/door at \(5, 1\)[^]*for want of a door: "shed"/);
  });

  test('what the format would refuse is put right, and said', () => {
    const { rows, said } = imported(
      map([ourTiles('a', ['.r...|..!.', '@.@.-d...f', '########.#'])], OURS),
    );
    expect(rows).toEqual(['..........', '@r..-d...f', '########.#']);
    for (const place of ['rat at (1, 0)', 'start at (2, 1)', 'vent at (8, 0)', 'drone at: (5, 1)'])
      expect(said).toContain(place);
  });

  test.each([
    ['would crush the cat', ['...#....', '........', '@.ll...f', '########']],
    ['has two paths', ['..|.....', '@.ll...f', '##|#####']],
  ])('a lift that %s becomes a ledge, which is said', (_name, drawn) => {
    const { rows, said } = imported(map([ourTiles('a', drawn)], OURS));
    expect(rows).toContain('@.==...f');
    expect(said).toContain(`lift at (2, ${drawn.length - 2})`);
  });

  test('any scribble gives a level', () => {
    const unit = fc.constantFrom(...'....###', ...PALETTE.map(([, symbol]) => symbol));
    const rows = fc.array(fc.string({ unit, minLength: 7, maxLength: 7 }), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(rows, (drawn) => {
        const text = map([ourTiles('a', drawn), ourTiles('b', ['#'])], OURS);
        expect(readLevel(importMap(text).text).areas).toHaveLength(1);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
