// What the editor adds to painting: growing left and down, lowering roofs, and sparing what is precious.

import fc from 'fast-check';
import { PALETTE } from '../../../src/app/editor/tools';
import { dab, hintSite } from '../../../src/core/editing/dab';
import { differenceOf } from '../../../src/core/editing/difference';
import { lossesBetween } from '../../../src/core/editing/precious';
import { readSketch } from '../../../src/core/level/read-sketch';
import { writeLevel } from '../../../src/core/level/write-level';
import { areasOf, brushOf, pictureOf, sketchOf } from './pictures';

test.each([
  ['the map grows left', '... @.f ###', 'o', -1, 1, '..... .o@.f #####'],
  ['the map grows down', '... @.f #.#', 'o', 1, -1, '... @.f #.# #o# #.#'],
  ['the start moves out to the left', '... @.f ###', '@', -1, 2, '..... .@..f #####'],
  ['a roof comes down with its door', '.n. .#. @#f ###', 'roof', 1, 0, '... ... @nf ###'],
  ['a roof comes down with its spikes', '.^. @#f ###', 'roof', 1, 0, '... @^f ###'],
  ['a hint rises out of a roof', '... ... @?f ###', 'roof', 1, 1, '... .?. @#f ###'],
])('%s', (_, before, brush, column, storey, after) => {
  expect(pictureOf(dab(sketchOf(before), 0, brushOf(brush), { column, storey }).sketch)).toBe(
    after,
  );
});

test.each([
  ['fish on the start', 'o', 0, 1, '@'],
  ['a rat on a checkpoint', 'r', 1, 2, '+'],
  ['the finish on a door', 'f', 2, 2, 'n'],
  ['Shrink in the sky over a door', 'shrink', 2, 9, 'n'],
  ['a building on a hint', '#', 3, 1, '?'],
])('%s changes nothing, and says what was in the way', (_, brush, column, storey, spared) => {
  const sketch = sketchOf('..... @+n?f #####');
  const result = dab(sketch, 0, brushOf(brush), { column, storey });
  expect([result.sketch === sketch, result.spared]).toEqual([true, spared]);
});

test('a hint goes over the cat and out of a building, and is found anywhere in its column', () => {
  const [area] = sketchOf('..?. @..f ####').areas;
  const storeys = [0, 1, 2].map((column) => hintSite(area, { column, storey: 0 }).storey);
  expect(storeys).toEqual([2, 1, 2]);
});

test('no painting loses anything precious, and every change is found where it was made', () => {
  const touch = fc.record({
    brush: fc.constantFrom(...PALETTE.map(({ brush }) => brush!), 'roof' as const),
    column: fc.integer({ min: -2, max: 8 }),
    storey: fc.integer({ min: -2, max: 5 }),
  });
  fc.assert(
    fc.property(fc.array(touch, { maxLength: 25, size: 'max' }), (touches) => {
      let sketch = sketchOf('..?.+.. .?n.=.. @+=nr+f #######');
      for (const { brush, ...site } of touches) {
        const next = dab(sketch, 0, brush, site);
        expect(lossesBetween(sketch, next.sketch)).toEqual([]);
        if (next.sketch !== sketch && brush !== 'stretch' && brush !== 'shrink') {
          const { first, end } = differenceOf(sketch, next.sketch, next.shift)!;
          const column = site.column + next.shift.column;
          expect(first <= column && column < end).toBe(true);
        }
        sketch = next.sketch;
      }
      expect(areasOf(readSketch(writeLevel(sketch)))).toEqual(areasOf(sketch));
    }),
    { seed: 3, numRuns: 200 },
  );
});
