import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { safeSpotBefore } from '../../../src/core/coach/rewind';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { readLevel } from '../../../src/core/level/read-level';
import { findRoomyProof } from '../../../src/core/prover/find-proof';
import { seconds, TILE } from '../../../src/core/rules/units';
import { drawnLevel, FLAT } from '../support/scene';
import { isFairFrom } from './deaths';

const flat = new LevelCourse(drawnLevel(FLAT));
const at = (tiles: number) => ({ area: 0, x: tiles * TILE });

test('on open ground the spot is 2.5 s back', () => {
  const { x, speed } = safeSpotBefore(flat, [], at(60));
  expect(Math.floor((60 * TILE - x) / speed)).toBe(seconds(2.5));
});

test('it leaves half a second before the next press', () => {
  const spot = safeSpotBefore(flat, [[330, 340]], at(60));
  expect(isFairFrom(flat, [[330, 340]], spot).calm).toBe(seconds(0.5));
});

test('a death near the start goes back to the start', () => {
  expect(safeSpotBefore(flat, [], at(10))).toBe(flat.areas[0].start);
});

test('it is never under a crow that has set off, whose warning would be cut short', () => {
  const course = new LevelCourse(
    drawnLevel(`
      ...............................................................
      .@............................c...............................F
      ###############################################################`),
  );
  const proof = findRoomyProof({ course }, 1e6)!;
  const crow = course.platformsAround(0)[0]!.things[0]!;
  expect(safeSpotBefore(course, proof, at(44)).x).toBeLessThan(crow.left);
});

test('it is never on a slab that has been stepped on', () => {
  const course = new LevelCourse(
    drawnLevel(`
      .@................................................F
      ####################%%#############################`),
  );
  expect(safeSpotBefore(course, [], at(40)).x).toBeLessThan(20 * TILE);
});

test('an endless proof is read only as far as the death', () => {
  const { x, speed } = safeSpotBefore(new EndlessCourse(1), provenLine(1), at(300));
  expect((300 * TILE - x) / speed).toBeLessThan(seconds(5));
});

test('every spot in a level with every symbol is fair, in every area', () => {
  const text = readFileSync(join(__dirname, '../../../assets/levels/tour.level'), 'utf8');
  const course = new LevelCourse(readLevel(text));
  const proof = findRoomyProof({ course }, 2e7)!;
  let checked = 0;
  course.areas.forEach(({ start, finishX }, area) => {
    for (let x = 0; x < finishX; x += 15 * TILE) {
      const spot = safeSpotBefore(course, proof, { area, x });
      expect(spot.area).toBe(area);
      if (spot === start) continue;
      expect({ spot, ...isFairFrom(course, proof, spot) }).toMatchObject({ isFair: true });
      checked++;
    }
  });
  expect(checked).toBeGreaterThan(5);
});
