// The sprite text format: what it reads, and how it reports mistakes.

import { AssetError, readSources } from '../../scripts/assets/source';
import { parseSprites } from '../../scripts/assets/sprite-format';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 255];
const CLEAR = [0, 0, 0, 0];
const OPENING = ['sprites 1', 'colour r #ff0000'];
const BLINK = [...OPENING, 'sprite blink anchor 1 -2', 'r. .r', 'rr ..'];

const file = (lines: string[], path = 'a.sprites') => ({ path, text: lines.join('\n') });
const parse = (...lines: string[]) => parseSprites([file(lines)]);

describe('reading', () => {
  test('frames side by side become one strip', () => {
    expect(parse(...BLINK)).toEqual([
      {
        name: 'blink',
        letters: ['r..r', 'rr..'],
        anchorX: 1,
        anchorY: -2,
        width: 2,
        height: 2,
        frames: 2,
        pixels: [
          [RED, CLEAR, CLEAR, RED],
          [RED, RED, CLEAR, CLEAR],
        ],
      },
    ]);
  });

  test('the anchor defaults to the top left corner', () => {
    expect(parse(...OPENING, 'sprite dot', 'r')).toMatchObject([{ anchorX: 0, anchorY: 0 }]);
  });

  test('a colour may have alpha and a note, and its letter is case-sensitive', () => {
    const [sprite] = parse(...OPENING, 'colour R #0000FF80 // glass', 'sprite dot', 'rR');
    expect(sprite?.pixels).toEqual([[RED, [0, 0, 255, 128]]]);
  });

  test.each([
    ['CRLF', BLINK.join('\r\n')],
    ['bare CR', BLINK.join('\r')],
    ['a byte-order mark', `\uFEFF${BLINK.join('\n')}`],
    ['trailing spaces and indents', BLINK.join(' \t\n  ')],
    ['blank lines and comments', BLINK.join('\n\n// a note\n')],
    ['capitals in keywords', BLINK.join('\n').replace(/sprites?|colour|anchor/g, shout)],
  ])('%s changes nothing', (_, text) => {
    expect(parseSprites([{ path: 'a.sprites', text }])).toEqual(parse(...BLINK));
  });

  function shout(word: string) {
    return word.toUpperCase();
  }
});

describe('recolour', () => {
  test('redraws a sprite in the present palette and leaves the original alone', () => {
    const [original, copy] = parse(...BLINK, 'colour r #0000ff', 'recolour blink as cold');
    expect(original).toEqual(parse(...BLINK)[0]);
    expect(copy).toEqual({
      ...original,
      name: 'cold',
      pixels: [
        [BLUE, CLEAR, CLEAR, BLUE],
        [BLUE, BLUE, CLEAR, CLEAR],
      ],
    });
  });

  test('reaches a sprite in an earlier file', () => {
    const coat = file(['sprites 1', 'colour r #0000ff', 'recolour blink as cold'], 'b.sprites');
    expect(parseSprites([file(BLINK), coat])[1]?.pixels[0]?.[0]).toEqual(BLUE);
  });
});

describe('mistakes', () => {
  test.each([
    ['an empty file', [], /^a\.sprites:1: .*"sprites 1"/],
    ['another version', ['', 'sprites 2'], /^a\.sprites:2: .*"sprites 1"/],
    ['an unknown keyword', [...OPENING, 'color b #0000ff'], /^a\.sprites:3: .*colour, sprite/],
    ['a short colour', [...OPENING, 'colour b #00f'], /^a\.sprites:3: Write a colour/],
    ['a colour for "."', [...OPENING, 'colour . #0000ff'], /^a\.sprites:3: Write a colour/],
    ['half an anchor', [...OPENING, 'sprite dot anchor 1', 'r'], /^a\.sprites:3: .*anchor X Y/],
    ['no pixels', [...OPENING, 'sprite dot'], /^a\.sprites:3: .*"dot" has no rows/],
    ['a short row', [...BLINK, 'rr r'], /^a\.sprites:6: .*2 x 2 letters, not 2, 1/],
    ['a missing frame', [...BLINK, 'rr'], /^a\.sprites:6: .*2 x 2 letters, not 2\./],
    ['an unknown letter', [...BLINK, '', '// note', 'rr rx'], /^a\.sprites:8: "x" has no colour/],
    ['a name used twice', [...BLINK, 'sprite blink', 'r'], /^a\.sprites:6: "blink" is already/],
    ['recolouring nothing', [...BLINK, 'recolour wink as cold'], /^a\.sprites:6: .*earlier/],
    ['recolouring without "as"', [...BLINK, 'recolour blink to cold'], /^a\.sprites:6: .* as /],
    ['a bad recolour name', [...BLINK, "recolour blink as it's"], /^a\.sprites:6: .* as /],
  ])('%s is reported by file and line', (_, lines, message) => {
    expect(() => parse(...lines)).toThrow(AssetError);
    expect(() => parse(...lines)).toThrow(message);
  });

  test('colours end with their file', () => {
    const second = file(['sprites 1', 'sprite dot', 'r'], 'b.sprites');
    expect(() => parseSprites([file(BLINK), second])).toThrow('b.sprites:3: "r" has no colour');
  });
});

test('every frame of the cat has a collar to pin the scarf to', () => {
  const collar = [0x5e, 0xe6, 0xd0, 0xff].join();
  const cats = parseSprites(readSources('sprites', '.sprites')).filter(({ name }) =>
    name.startsWith('cat-'),
  );
  expect(cats).not.toHaveLength(0);
  for (const { name, width, frames, pixels } of cats) {
    const collared = new Set(
      pixels.flatMap((row) =>
        row.flatMap((colour, x) => (colour.join() === collar ? [Math.floor(x / width)] : [])),
      ),
    );
    expect({ name, frames: collared.size }).toEqual({ name, frames });
  }
});
