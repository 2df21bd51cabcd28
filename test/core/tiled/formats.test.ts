import { deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { readLevel } from '../../../src/core/level/read-level';
import { exportSave } from '../../../src/core/progress/save-file';
import { NEW_SAVE } from '../../../src/core/progress/save';
import { looksLikeTiledMap, MAP_FILE_LIMIT } from '../../../src/core/tiled/detect';
import { importMap, TiledError } from '../../../src/core/tiled/import-map';
import { unpack } from '../../../src/core/tiled/unpack';
import { fitZstdFrame } from '../../../src/core/tiled/zstd-frame';
import { at, FLOOR, group, idsOf, imported, map, objects, tiles, tmx } from './maps';

const ROWS = ['........', '....##..', '........', '###.####'];
const LEVEL = ['........', '....##..', '@......f', '###.####'];
const IDS = idsOf(ROWS);
const BYTES = Buffer.from(new Uint32Array(IDS).buffer);

const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const HUGE_WINDOW = [0, 20 << 3];
const zstdBlock = (type: number, size: number, isLast: boolean) => {
  const header = (size << 3) | (type << 1) | Number(isLast);
  return [header & 0xff, (header >> 8) & 0xff, header >> 16];
};

const packed = (compression: string, bytes: Uint8Array | number[], more: object = {}) => {
  const data = Buffer.from(bytes).toString('base64');
  return map([tiles('ground', ROWS, { encoding: 'base64', compression, data, ...more })]);
};
const tmxLayer = (data: string) => tmx(`<layer name="ground" width="8" height="4">${data}</layer>`);

describe('tile data', () => {
  const base64 = {
    '': BYTES,
    zlib: deflateSync(BYTES),
    gzip: gzipSync(BYTES),
    // Node 20 cannot make this, so Tiled 1.8 did.
    zstd: Buffer.from('KLUv/SCAnQAAIAABAQEFgJA+u+6q7qDs3BC5Ew==', 'base64'),
  };
  const forms = {
    'a JSON list': map([tiles('ground', ROWS)]),
    CSV: tmxLayer(`<data encoding="csv">\r\n${IDS.join(',\r\n')}\r\n</data>`),
    elements: tmxLayer(
      `<data>${IDS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`,
    ),
    'flipped tiles': map([tiles('ground', ROWS, { data: IDS.map((id) => id + 0xf0000000) })]),
    'signed ids': map([tiles('ground', ROWS, { data: IDS.map((id) => id && id | 0x80000000) })]),
    'a byte-order mark and a blank line': `\ufeff\n${tmxLayer(`<data encoding="csv">${IDS}</data>`)}`,
    'zstd that asks for a 1 GB window': packed('zstd', [
      ...ZSTD_MAGIC,
      ...HUGE_WINDOW,
      ...zstdBlock(0, BYTES.length, true),
      ...BYTES,
    ]),
    ...Object.fromEntries(
      Object.entries(base64).flatMap(([method, bytes]) => [
        [`JSON base64 ${method}`, packed(method, bytes)],
        [
          `TMX base64 ${method}`,
          tmxLayer(
            `<data encoding="base64" compression="${method}">\n ${bytes.toString('base64')}\n</data>`,
          ),
        ],
      ]),
    ),
  };

  test.each(Object.entries(forms))('%s', (_, text) => {
    expect(imported(text)).toMatchObject({ width: 8, height: 4, solidCells: 9, rows: LEVEL });
  });

  const zeros = Buffer.alloc(5_000_000);
  const repeat = (isLast: boolean) => [...zstdBlock(1, 100_000, isLast), 0];
  test.each([
    ['zlib', deflateSync(zeros)],
    ['gzip', gzipSync(zeros)],
    ['zstd', [...ZSTD_MAGIC, ...HUGE_WINDOW, ...repeat(false), ...repeat(true)]],
    ['zstd', [...ZSTD_MAGIC, 0xe0, 0, 0, 0, 0, 1, 0, 0, 0, ...repeat(true)]],
  ])('%s that unpacks to too much is refused (%#)', (method, bytes) => {
    expect(() => importMap(packed(method, bytes))).toThrow(
      /"ground".* past the size limit of 128 bytes/,
    );
  });

  const compressed = (...bytes: number[]) => [...zstdBlock(2, bytes.length, true), ...bytes];
  test.each([
    ['thousands of empty blocks', [...Array(3000).fill(0), ...zstdBlock(0, 0, true)]],
    // No literals, then 98,047 sequences that each have the longest match.
    ['a block that asks for endless copying', compressed(0, 255, 255, 255, 0x54, 0, 0, 52, 1)],
    // The weights of its Huffman tree are coded with a table of one symbol.
    ['a table that never ends', compressed(0x12, 0x80, 0x01, 4, 0xf0, 0x03, 0xff, 0xff, 1, 0)],
  ])('zstd with %s is refused before it is decoded', (_, blocks) => {
    const frame = Uint8Array.from([...ZSTD_MAGIC, ...HUGE_WINDOW, ...blocks]);
    expect(fitZstdFrame(frame, BYTES.length)).toBe('broken');
    expect(() => importMap(packed('zstd', frame))).toThrow('zstd data that cannot be unpacked');
  });

  test('a zstd block with tables of its own is measured to the byte', () => {
    const ids = Uint32Array.from({ length: 600 }, (_, i) =>
      i % 5 ? Math.floor((i * i) / 7) % 23 : 0,
    );
    // Made from those by `zstd -19`, reading from a pipe, so that the header gives no size.
    const frame = Buffer.from(
      'KLUv/QRoxQkAJnY4CRCYuxqw91doCjUAMwA2AM8J5ZeeBH/k93OV3pgTVy78X715+qc3Vwf+5+zFmz/6/fj5rw9/9u3rjw78zv7qxomjf3Bg1f+Hr9//+B0VZz9HmP/1V06c+fFvT+1/fkde/O/J09H/rnw9/c+DP/Nf3s7O/uzty+8Bo1+P0KsPHj379ex888CnF1549cEDT/w9eyY9+uLbH7+YR379vXrjkRcCDy78iRtXd8D4tz86xKe/T175oH374JVP/j498eqbZ38/BN54IPH37fHFq29e+fbn7+/PL8/+r0+PfPDM//TnZqghJME8jzIKheGgg4IkHRKYQqAjUB5qdH8DYe7pC+Tv7v0tMc0jKdAe3W69qJRADyUW1iIgv+eF01n9JSvqkfX3IB+Ct+2dhF1ehhEXV31IEbEGFUbwHA==',
      'base64',
    );
    expect(unpack(frame, 'zstd', ids.byteLength)).toEqual(new Uint8Array(ids.buffer));
    expect(fitZstdFrame(frame, ids.byteLength - 1)).toBe('too large');
  });

  test('unpacking stops at the limit, and never reaches damage that lies beyond it', () => {
    const bomb = deflateSync(Buffer.alloc(20_000_000));
    expect(() => importMap(packed('zlib', bomb.subarray(0, -100)))).toThrow('size limit');
  });
});

describe('where cells lie', () => {
  const chunk = (x: number, y: number, rows: string[]) => ({
    x,
    y,
    width: 4,
    height: 2,
    data: idsOf(rows),
  });

  test('an infinite map is as large as its chunks, which may be negative', () => {
    const chunks = [chunk(-4, -2, ['....', '####']), chunk(4, 0, ['####', '....'])];
    const json = map([{ type: 'tilelayer', name: 'ground', chunks }], {
      infinite: true,
      width: 99,
    });
    const xml = chunks.map(
      ({ x, y, data }) => `<chunk x="${x}" y="${y}" width="4" height="2">${data}</chunk>`,
    );
    const result = imported(json);
    expect(result).toMatchObject({ width: 12, height: 4, solidCells: 8 });
    expect(result.rows.slice(-3)).toEqual(['@...........', '####.......f', '........####']);
    expect(imported(tmxLayer(`<data encoding="csv">${xml.join('')}</data>`))).toEqual(result);
  });

  test('offsets add up through groups, and cells pushed past the edge are kept', () => {
    const inner = group('b', [tiles('walls', ['##'], { offsetx: 16, offsety: 15 })], {
      offsetx: 32,
    });
    const result = imported(map([tiles('ground', FLOOR), group('a', [inner], { offsetx: 64 })]));
    expect(result).toMatchObject({ width: 8, solidCells: 10 });
    expect(result.rows[1]).toBe('.......##');
    expect(result.said).toMatch(/Rounded the offsets.*"walls"/);
  });

  test('cells need not be square', () => {
    const coin = objects('coins', [{ x: 3 * 70 + 5, y: 21 + 5 }]);
    const { rows } = imported(
      map([tiles('ground', FLOOR), coin], { tilewidth: 70, tileheight: 21 }),
    );
    expect(rows[1]).toBe('...o....');
  });

  test('a map larger than a level loses only its empty edges', () => {
    const tall = [...Array(200).fill('........'), ...FLOOR];
    const result = imported(map([tiles('ground', tall)]));
    expect(result).toMatchObject({ height: 204, solidCells: 8 });
    expect(result.rows).toHaveLength(5);
    expect(result.said).toContain('Cropped');
  });
});

describe('what is refused', () => {
  const ground = [tiles('ground', FLOOR)];
  const nested = Array.from({ length: 40 }).reduce<object[]>(
    (inner) => [group('g', inner)],
    ground,
  );
  const blank = {
    width: 1000,
    height: 1000,
    data: deflateSync(Buffer.alloc(4e6)).toString('base64'),
  };
  const vast = tiles('a', FLOOR, { ...blank, encoding: 'base64', compression: 'zlib' });
  const laughs = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "other.txt">]>';

  test.each([
    ...['isometric', 'hexagonal', 'staggered'].map((orientation) => [
      orientation,
      map(ground, { orientation }),
    ]),
    ['Tiled tileset, not a map', '<tileset name="a"/>'],
    ['Tiled tileset, not a map', '{"tilecount": 4, "tilewidth": 16}'],
    ['Tiled template, not a map', '<template><object/></template>'],
    ['Tiled world, not a map', '{"type": "world", "maps": []}'],
    ['not a Tiled map', '<html></html>'],
    ['it begins "whisker level 1"', 'whisker level 1\nmap'],
    ['file is empty', ' \n'],
    ['larger than 4 MB', ' '.repeat(MAP_FILE_LIMIT + 1)],
    ['JSON stops short', map(ground).slice(0, -9)],
    ['JSON is broken', '{"layers": [],}'],
    ['XML is broken at line 2', tmx('<layer>')],
    ['XML is broken', `${laughs}<map><layer name="&a;&b;"/></map>`],
    ['nested too deeply', tmx(`${'<group>'.repeat(20_000)}${'</group>'.repeat(20_000)}`)],
    ['nested too deeply', map(nested)],
    ['no tile width', map(ground, { tilewidth: 0 })],
    ['data for 3 cells, but its size is 32', tmxLayer('<data encoding="csv">1,1,1</data>')],
    ['"x" in cell 2', tmxLayer('<data encoding="csv">1,x</data>')],
    ['not base64', packed('', [], { data: '!!!!' })],
    ['unknown compression "lz4"', packed('lz4', BYTES)],
    ['zlib data that cannot be unpacked', packed('zlib', deflateSync(BYTES).subarray(0, 12))],
    ['zstd data that cannot be unpacked', packed('zstd', BYTES)],
    [
      'too large: 50000 by 50000',
      packed('zlib', deflateSync(BYTES), { width: 50_000, height: 50_000 }),
    ],
    ['more cells than the limit', map(Array(9).fill(vast))],
    ['more objects than the limit', map([objects('a', Array(50_001).fill({}))])],
    ['too wide', map([tiles('ground', ['#'.repeat(4097)])])],
    ['too tall', map([tiles('ground', Array(129).fill('#.'))])],
    [
      'more foes, fish and triggers',
      map([...ground, tiles('coins', Array(11).fill('#'.repeat(1000)))]),
    ],
    ['objects cover more cells', map([objects('ground', [{ polyline: [at(0, 0), at(1e9, 0)] }])])],
    ['map is empty', map([tiles('ground', ['....'])])],
  ])('%s (%#)', (cause, text) => {
    expect(() => importMap(text)).toThrow(TiledError);
    expect(() => importMap(text)).toThrow(cause);
  });

  test('a field of any value gives a level or a TiledError', () => {
    const sample = map(
      [
        ...ground,
        group(
          'g',
          [
            objects('walls', [
              { ...at(1, 1, 2, 1), rotation: 0, gid: 0 },
              { ...at(1, 1), type: 'player' },
            ]),
          ],
          { offsetx: 0 },
        ),
      ],
      { tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: 'wall' }] }], properties: { title: 'a' } },
    );
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(-1, 0, 0.5, 1e308, -1e308, 2 ** 53),
    );
    fc.assert(
      fc.property(fc.nat(70), odd, (place, value) => {
        let seen = 0;
        const text = JSON.stringify(JSON.parse(sample), (key, old) =>
          /^\d+$/.test(key) || seen++ !== place ? old : value,
        );
        try {
          readLevel(importMap(text).text);
        } catch (error) {
          expect(error).toBeInstanceOf(TiledError);
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

test('looksLikeTiledMap tells any file of Tiled from a level or a save', () => {
  const tiled = [
    map([]),
    `\ufeff ${tmx('')}`,
    '{"tilewidth" : 8}',
    '{"type":"template"}',
    map([]).slice(0, -5),
  ];
  const ours = [
    'whisker level 1\ntitle "layers": <',
    exportSave(NEW_SAVE),
    JSON.stringify({ title: '"layers":' }),
    '',
  ];
  expect(tiled.filter((text) => !looksLikeTiledMap(text))).toEqual([]);
  expect(ours.filter(looksLikeTiledMap)).toEqual([]);
});
