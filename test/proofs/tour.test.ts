// The example level is fair from its start, its checkpoints and behind its door.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LevelCourse } from '../../src/core/courses/level-course';
import { readLevel } from '../../src/core/level/read-level';
import { proveLevel } from '../../src/core/prover/prove';
import { Run } from '../../src/core/sim/run';

const tour = readLevel(readFileSync(join(__dirname, '../../assets/levels/tour.level'), 'utf8'));

test.each(tour.tiers)('the tour is fair at speed %d', (tier) => {
  const course = new LevelCourse(tour, tier);
  const { verdict, presses } = proveLevel(course);
  expect(verdict).toBe('fair');
  expect(new Run(course).play(presses)).toMatchObject({ outcome: 'finished', hits: 0 });
});
