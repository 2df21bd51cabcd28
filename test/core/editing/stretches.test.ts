// Moving, repeating, deleting and pasting a stretch, and stamps.

import fc from 'fast-check';
import { stampsFor } from '../../../src/app/editor/stamp-list';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { blankSketch } from '../../../src/core/editing/blanks';
import { groundAt, seamNear } from '../../../src/core/editing/places';
import { lossesBetween } from '../../../src/core/editing/precious';
import {
  clipOf,
  stretchBetween,
  withClip,
  withoutStretch,
  withStretchMoved,
  withStretchRepeated,
  type StretchChange,
} from '../../../src/core/editing/stretches';
import { readLevel } from '../../../src/core/level/read-level';
import { readSketch } from '../../../src/core/level/read-sketch';
import { writeLevel } from '../../../src/core/level/write-level';
import { NEWEST_RULESET } from '../../../src/core/rulesets/look-up';
import { LEVEL_SOURCES } from '../../../src/generated/levels';
import { areasOf, pictureOf, sketchOf } from './pictures';

const LEVEL = sketchOf('...... @n^o.f ###.##');
const [MAIN] = LEVEL.areas;
const DOOR_AND_SPIKES = { first: 1, end: 3 };

const made = (change: StretchChange | string) => (change as StretchChange).sketch;
const moved = (column: number, storey: number) =>
  withStretchMoved(LEVEL, MAIN, DOOR_AND_SPIKES, { column, storey });

test.each([
  ['moved along', moved(2, 0), '...... @o.n^f #.####', 2],
  ['moved up', moved(0, 1), '...... .n^... @##o.f ###.##', 2],
  ['moved down', moved(0, -1), '...... @..o.f #n^.## ###.##', 2],
  ['repeated', withStretchRepeated(LEVEL, MAIN, DOOR_AND_SPIKES), '........ @n^n^o.f #####.##', 3],
  ['deleted', withoutStretch(LEVEL, MAIN, DOOR_AND_SPIKES), '.... @o.f #.##', 1],
])('a stretch is %s, and so is the room behind its door', (_, change, picture, areas) => {
  expect(pictureOf(made(change))).toBe(picture);
  expect(readLevel(writeLevel(made(change))).areas).toHaveLength(areas);
});

describe('a stretch that climbs', () => {
  const level = sketchOf('......... ....o...f @...##### #########');
  const [area] = level.areas;
  const climb = { first: 3, end: 5 };
  test.each([
    ['repeated', withStretchRepeated(level, area, climb), '11112233333'],
    ['deleted', withoutStretch(level, area, climb), '1111111'],
    ['moved along', withStretchMoved(level, area, climb, { column: 2, storey: 0 }), '111111222'],
    ['moved back', withStretchMoved(level, area, climb, { column: -2, storey: 0 }), '112222222'],
  ])('leaves no cliff when it is %s', (_, change, grounds) => {
    const { sketch, shift } = change as StretchChange;
    const storeys = [...grounds].map(
      (_, column) => groundAt(sketch.areas[0], column) - shift.storey,
    );
    expect(storeys.join('')).toBe(grounds);
  });
});

test('deleting everything leaves the start and the finish', () => {
  expect(pictureOf(made(withoutStretch(LEVEL, MAIN, { first: 0, end: 6 })))).toBe('.. @f ##');
});

test("a clip meets another level's roof, and its room takes a name of its own", () => {
  const other = sketchOf('.... @n.f #### #### ####');
  const pasted = made(withClip(other, other.areas[0], clipOf(LEVEL, MAIN, DOOR_AND_SPIKES), 99));
  expect(pictureOf(pasted)).toBe('...... @n.n^f ###### ###### ######');
  expect(pasted.areas.map(({ name }) => name)).toEqual(['main', 'room 1', 'room 2']);
});

test('a door is refused in a room, and past the limit of rooms', () => {
  const clip = clipOf(LEVEL, MAIN, DOOR_AND_SPIKES);
  expect(withClip(LEVEL, LEVEL.areas[1]!, clip, 1)).toMatch(/cannot have doors/);
  const full = sketchOf(`@${'n'.repeat(15)}f ${'#'.repeat(17)}`);
  expect(withClip(full, full.areas[0], clip, 1)).toMatch(/at most 15 rooms/);
});

test('a map is opened on plain roof, never in a gap or under a thing', () => {
  expect(seamNear(sketchOf('@.o......f ####..####').areas[0], 4, 5)).toBe(7);
});

test('any series of edits is read back whole, and only deleting loses anything', () => {
  const edit = fc.record({
    kind: fc.constantFrom('move', 'repeat', 'delete', 'paste'),
    ends: fc.tuple(fc.nat(12), fc.nat(12)),
    by: fc.record({
      column: fc.integer({ min: -9, max: 9 }),
      storey: fc.integer({ min: -3, max: 3 }),
    }),
  });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 8, size: 'max' }), (edits) => {
      let sketch = sketchOf('..?...?. @n^+.nof ####.###');
      for (const { kind, ends, by } of edits) {
        const [area] = sketch.areas;
        const stretch = stretchBetween(area, ...ends);
        const change = {
          move: () => withStretchMoved(sketch, area, stretch, by),
          repeat: () => withStretchRepeated(sketch, area, stretch),
          delete: () => withoutStretch(sketch, area, stretch),
          paste: () => withClip(sketch, area, clipOf(sketch, area, stretch), by.column),
        }[kind]();
        if (typeof change === 'string') continue;
        if (kind !== 'delete') expect(lossesBetween(sketch, change.sketch)).toEqual([]);
        sketch = change.sketch;
        expect(areasOf(readSketch(writeLevel(sketch)))).toEqual(areasOf(sketch));
        expect(pictureOf(sketch).match(/[@f]/g)).toHaveLength(2);
      }
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('every room is a stamp, which makes a level that reads, and meets the roof at both ends', () => {
  const stamps = stampsFor(1).flatMap((group) => group.stamps);
  expect(stamps).toHaveLength(LEVEL_SOURCES.filter(({ room }) => room).length);
  const blank = blankSketch('T');
  for (const { title, clip } of stamps) {
    const { sketch, stretch } = withClip(blank, blank.areas[0], clip, 10) as StretchChange;
    const course = new LevelCourse(readLevel(writeLevel(sketch), NEWEST_RULESET));
    const steps = [stretch!.first, stretch!.end].map(
      (column) => groundAt(sketch.areas[0], column) - groundAt(sketch.areas[0], column - 1),
    );
    expect([title, course.areas.length, steps]).toEqual([title, 1, [0, 0]]);
  }
});
