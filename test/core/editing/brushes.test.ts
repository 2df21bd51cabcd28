// Each brush, drawn before and after, and that any painting survives being written and read.

import fc from 'fast-check';
import { PALETTE, symbolOf } from '../../../src/app/editor/tools';
import { allStages } from '../../../src/core/courses/campaign';
import { blankSketch, copyOfStage } from '../../../src/core/editing/blanks';
import { paint, withHintWords } from '../../../src/core/editing/brushes';
import { LEVEL_LIMITS } from '../../../src/core/level/limits';
import { readLevel } from '../../../src/core/level/read-level';
import { readSketch } from '../../../src/core/level/read-sketch';
import { ALL_SYMBOLS } from '../../../src/core/level/symbols';
import { asOneLine, writeLevel } from '../../../src/core/level/write-level';
import { levelText } from '../level/level-text';
import { areasOf, brushOf, pictureOf, sketchOf } from './pictures';

const SEEDED = { seed: 7, numRuns: 150 };

// Rows are from the top, with a space between them. Storeys count up from the bottom row.
test.each([
  ['a tile replaces a cell', '.... @..f ####', '^', 1, 1, '.... @^.f ####'],
  ['the eraser leaves air', '.... @o.f ####', '.', 1, 1, '.... @..f ####'],
  ['a rat drops to the floor', '.... .... @..f ####', 'r', 2, 3, '.... .... @.rf ####'],
  ['a rat climbs out of a wall', '.... .... @#.f ####', 'r', 1, 0, '.... .r.. @#.f ####'],
  ['a rat over a drop stays put', '.... @..f #.##', 'r', 1, 1, '.... @r.f #.##'],
  ['the start moves', '.... @..f ####', '@', 1, 1, '.... .@.f ####'],
  ['the roof follows the finish', '... @.f ###', 'f', 3, 2, '........ @..f.... ########'],
  ['the sky grows', '@.f ###', 'o', 1, 2, '... .o. @.f ###'],
  ['a roof is built down', '... ... @.f #.#', 'roof', 1, 2, '... .#. @#f ###'],
  ['a roof lifts what stood there', '... ... @.f ###', 'roof', 0, 2, '@.. #.. #.f ###'],
  ['a gap takes the spikes too', '.o. @^f ### ###', 'gap', 1, 0, '.o. @.f #.# #.#'],
  ['a gap at the edge has a far side', '@f. ###', 'gap', 2, 0, '@f.. ##.#'],
  ['stretching repeats tiles, not things', '@of #=#', 'stretch', 1, 0, '@.of #==#'],
  ['stretching lengthens a lift', '@.f #l#', 'stretch', 1, 0, '@..f #ll#'],
  ['shrinking takes a column out', '@of #=#', 'shrink', 1, 5, '@f ##'],
])('%s', (_, before, brush, column, storey, after) => {
  expect(pictureOf(paint(sketchOf(before), 0, brushOf(brush), { column, storey }))).toBe(after);
});

test.each([
  ['left of the map', '#', -1, 1],
  ['under it', '#', 1, -1],
  ['past the widest map', '#', LEVEL_LIMITS.columns, 1],
  ['over the tallest', '#', 1, LEVEL_LIMITS.rows],
  ['what is already there', '#', 1, 0],
  ['air on the sky beyond it', '.', 50, 50],
])('painting %s changes nothing', (_, symbol, column, storey) => {
  const sketch = sketchOf('@.f ###');
  expect(paint(sketch, 0, { symbol }, { column, storey })).toBe(sketch);
});

test('a door brings its room, which only the eraser takes away', () => {
  const site = { column: 5, storey: 3 };
  const withDoor = paint(blankSketch('T'), 0, { symbol: 'n' }, site);
  expect(readLevel(writeLevel(withDoor)).areas.map(({ name }) => name)).toEqual(['main', 'room 1']);
  expect(paint(withDoor, 0, { symbol: '^' }, site)).toBe(withDoor);
  expect(paint(withDoor, 1, { symbol: 'n' }, site)).toBe(withDoor);
  expect(paint(withDoor, 0, 'roof', site).areas).toHaveLength(2);
  expect(paint(withDoor, 0, { symbol: '.' }, site)).toEqual(blankSketch('T'));
});

test('a roof does not lift a rat into the place of a door', () => {
  const room = ['area a', 'map', '@f', '##'];
  const sketch = readSketch(levelText('door a', 'map', '.n.', '.=.', '@rf', '###', ...room));
  for (const storey of [2, 3])
    expect(paint(sketch, 0, 'roof', { column: 1, storey }).areas).toHaveLength(2);
});

test('hints and names with control characters can be read again after an edit', () => {
  const names = ['a b', 'a\tb', '\x01'];
  const doors = names.map((name) => `door ${name}`);
  const rooms = names.flatMap((name) => [`area ${name}`, 'map', '@f', '##']);
  const sketch = readSketch(levelText('hint \x02', ...doors, 'map', '@?nnnf', '######', ...rooms));
  expect(readSketch(writeLevel(sketch))).toEqual(sketch);
});

test('hints keep their words as others come and columns move', () => {
  let sketch = withHintWords(blankSketch('T'), 0, { column: 9, storey: 4 }, 'Second');
  sketch = withHintWords(sketch, 0, { column: 4, storey: 6 }, ' First\n');
  sketch = paint(sketch, 0, 'stretch', { column: 6, storey: 0 });
  sketch = paint(sketch, 0, { symbol: 'o' }, { column: 0, storey: 20 });
  const hints = readLevel(writeLevel(sketch)).areas[0].things.filter(({ text }) => text);
  expect(hints.map(({ text, x }) => [text, x >> 12])).toEqual([
    ['First', 4],
    ['Second', 10],
  ]);
});

test('the palette paints every symbol of the format', () => {
  const painted = new Set([' ', ...PALETTE.flatMap((tool) => symbolOf(tool) ?? [])]);
  expect(painted).toEqual(ALL_SYMBOLS);
});

test('whatever is painted is read back as it was drawn', () => {
  const dab = fc.record({
    brush: fc.constantFrom(...PALETTE.map(({ brush }) => brush!), { symbol: 'n' }, { symbol: '?' }),
    area: fc.nat(1),
    column: fc.oneof(fc.nat(4), fc.integer({ min: -1, max: 45 })),
    storey: fc.oneof(fc.integer({ min: 2, max: 4 }), fc.nat(14), fc.constantFrom(126, 127, 128)),
  });
  fc.assert(
    fc.property(fc.array(dab, { maxLength: 60, size: 'max' }), (dabs) => {
      const sketch = dabs.reduce((s, d) => paint(s, d.area, d.brush, d), blankSketch('T'));
      expect(areasOf(readSketch(writeLevel(sketch)))).toEqual(areasOf(sketch));
    }),
    SEEDED,
  );
});

test('any title is read back as the one line that was kept of it', () => {
  const examples: [string][] = [[': x'], ['== x'], ['// x'], ['a\nmap'], ['\ud83d'], ['\ufeffx']];
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (title) => {
      expect(readLevel(writeLevel(blankSketch(title))).title).toBe(asOneLine(title) || 'Untitled');
    }),
    { ...SEEDED, examples },
  );
});

test('a row that spells "door" is a row', () => {
  const text = levelText('map', 'door=', '####.', '@...f', '#####');
  expect(readSketch(text).areas[0].rows[0]).toBe('door=');
});

test('a copy of any stage has the same areas', () => {
  const contents = (text: string) =>
    readLevel(text).areas.map(({ grid, ...rest }) => JSON.stringify([rest, grid]));
  for (const { text } of allStages())
    expect(contents(writeLevel(copyOfStage(text)))).toEqual(contents(text));
});
