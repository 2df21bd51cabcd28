import { brotliDecompressSync } from 'node:zlib';
import fc from 'fast-check';
import opentype from 'opentype.js';
import { parseFont } from '../../scripts/assets/font-format';
import { traceOutlines, type Corner } from '../../scripts/assets/font-outline';
import { toWoff2 } from '../../scripts/assets/font-woff2';
import { readSources } from '../../scripts/assets/source';

const parse = (text: string) => parseFont([{ path: 'a.font', text }]);
const rows = (row: string, count = 7) => `${row}\n`.repeat(count);
const grid = (...lines: string[]) => lines.map((line) => [...line].map((cell) => cell === '#'));

describe('the font format', () => {
  test('reads glyphs side by side and sorts them', () => {
    expect(parse(`font 1\nglyphs l space\n${rows('#. ...')}`)).toEqual([
      { character: ' ', width: 3, rows: grid(...Array(7).fill('...')) },
      { character: 'l', width: 2, rows: grid(...Array(7).fill('#.')) },
    ]);
  });

  test.each([
    ['font 2\n', 'a.font:1: The file must begin with "font 1"'],
    ['font 1\n##\n', 'a.font:2: Name the glyphs first'],
    [`font 1\nglyphs A\n${rows('#', 6)}`, 'a.font:2: Glyphs need 7 to 9 rows, not 6'],
    [`font 1\nglyphs A\n${rows('#', 10)}`, 'a.font:2: Glyphs need 7 to 9 rows, not 10'],
    [`font 1\nglyphs AB\n${rows('#')}`, 'a.font:2: "AB" is not a single character'],
    [`font 1\nglyphs A A\n${rows('# #')}`, 'a.font:2: "A" is drawn twice'],
    [`font 1\nglyphs A B\n${rows('#')}`, 'a.font:3: This row draws 1 glyphs, not 2'],
    [`font 1\nglyphs A\n${rows('#')}##`, 'a.font:10: Each row of "A" needs 1 pixels, not 2'],
    [`font 1\nglyphs A\n${rows('x')}`, 'a.font:3: Draw glyphs with "#" and "." only'],
  ])('names mistake %#', (text, message) => expect(() => parse(text)).toThrow(message));
});

describe("the game's font", () => {
  const glyphs = parseFont(readSources('font', '.font'));

  test('has both cases, digits, punctuation and arrows', () => {
    const letters = 'abcdefghijklmnopqrstuvwxyz';
    const wanted = `${letters}${letters.toUpperCase()}0123456789 .,:!?'"-+/()%×←↑→↓`;
    expect(glyphs.map((glyph) => glyph.character)).toEqual(expect.arrayContaining([...wanted]));
  });

  test('has digits of one width', () => {
    const digits = glyphs.filter((glyph) => /\d/.test(glyph.character));
    expect(new Set(digits.map((digit) => digit.width)).size).toBe(1);
  });
});

describe('outlines', () => {
  /** How many times the outlines go around the middle of a pixel. */
  function winding(outlines: Corner[][], x: number, y: number) {
    let turns = 0;
    for (const outline of outlines) {
      outline.forEach(([toX, toY], index) => {
        const [, fromY] = outline.at(index - 1)!;
        if (toX <= x && fromY <= y !== toY <= y) turns += Math.sign(toY - fromY);
      });
    }
    return turns;
  }

  test('a ring is two outlines of four corners', () => {
    const outlines = traceOutlines(grid('####', '#..#', '####'));
    expect(outlines.map((outline) => outline.length)).toEqual([4, 4]);
  });

  test('enclose exactly the ink of any grid', () => {
    const row = fc.array(fc.boolean(), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(fc.array(row, { maxLength: 9 }), (ink) => {
        const outlines = traceOutlines(ink);
        const filled = ink.map((cells, y) => cells.map((_, x) => winding(outlines, x, y)));
        expect(filled).toEqual(ink.map((cells) => cells.map(Number)));
      }),
      { seed: 1 },
    );
  });
});

describe('WOFF2', () => {
  function fontMadeAt(createdTimestamp: number) {
    const glyphs = [
      new opentype.Glyph({ name: '.notdef', advanceWidth: 1, path: new opentype.Path() }),
    ];
    const metrics = { unitsPerEm: 1000, ascender: 900, descender: -300 };
    const names = { familyName: 'Sample', styleName: 'Regular' };
    return Buffer.from(
      new opentype.Font({ ...names, ...metrics, createdTimestamp, glyphs }).toArrayBuffer(),
    );
  }

  test('states its own length and holds the packed tables', () => {
    const file = toWoff2(fontMadeAt(1));
    expect(file.toString('latin1', 0, 8)).toBe('wOF2OTTO');
    expect(file.readUInt32BE(8)).toBe(file.length);
    let at = 48;
    for (let table = 0; table < file.readUInt16BE(12); table++) {
      at += 5;
      while (file[at++]! & 0x80);
    }
    const tables = brotliDecompressSync(file.subarray(at, at + file.readUInt32BE(20)));
    expect(tables.includes('Sample')).toBe(true);
  });

  test('does not depend on when it is built', () => {
    expect(toWoff2(fontMadeAt(1))).toEqual(toWoff2(fontMadeAt(1e9)));
  });
});
