// What the editor shows of a verdict, held to the prover and to trying every press by hand.

import { LevelCourse } from '../../src/core/courses/level-course';
import { readLevel } from '../../src/core/level/read-level';
import { range } from '../../src/core/physics/numbers';
import { centreProof } from '../../src/core/prover/centre-proof';
import { checkProof } from '../../src/core/prover/check-proof';
import { judge, type Judgement } from '../../src/core/prover/judge';
import { proveLevel } from '../../src/core/prover/prove';
import { ProvenLine } from '../../src/core/prover/proven-line';
import { FAIR_MARGIN, shortestPress } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { levelText } from '../core/level/level-text';

const BUDGET = 12_000_000;

const courseOf = (...lines: string[]) => new LevelCourse(readLevel(levelText(...lines)));

function judged(course: LevelCourse) {
  const progress: Judgement[] = [];
  const judgement = judge(course, (soFar) => progress.push(soFar), BUDGET);
  expect(judgement.verdict).toBe(proveLevel(course, BUDGET).verdict);
  expect(progress.filter(({ isFinal }) => isFinal)).toEqual([]);
  return { ...judgement, progress };
}

test('a flat roof has a line from start to finish, and no tight jump', () => {
  const { verdict, lines, tightest } = judged(courseOf('map', '@........f', '##########'));
  expect([verdict, tightest]).toEqual(['fair', null]);
  expect(lines[0]!.map(({ x }) => Math.round(x / TILE - 0.5)).at(-1)).toBe(9);
});

test('the line takes a gap from the roof, not from mid-air, and is still a proof', () => {
  const course = courseOf('map', '@..................f', '########...#########');
  const { lines } = judged(course);
  expect(Math.max(...lines[0]!.map(({ y }) => y))).toBe(TILE);
  const { presses } = proveLevel(course);
  const centred = centreProof({ course }, presses, FAIR_MARGIN);
  expect(centred).not.toEqual(presses);
  expect(checkProof({ course }, centred)).toBe(true);
});

test('the tightest jump is the one over the longer spikes', () => {
  const { tightest } = judged(
    courseOf('map', '@......^...........^^^^^......f', '###############################'),
  );
  expect(tightest!.x / TILE).toBeGreaterThan(14);
  expect(tightest!.x / TILE).toBeLessThan(24);
  expect(tightest!.windowTicks).toBeGreaterThanOrEqual(shortestPress(FAIR_MARGIN));
});

test.each(['^', '^^', '^^^^'])('the window for %s is that of trying every press', (spikes) => {
  const course = courseOf('map', `@.......${spikes}........f`, '#'.repeat(17 + spikes.length));
  const clears = (press: Press) => new Run(course).play([press]).hits === 0;
  const downs = range(0, 100).filter((down) =>
    range(1, 45).some((hold) => clears([down, down + hold])),
  );
  const middle = downs[downs.length >> 1]!;
  const line = new ProvenLine({ course }, [[middle, middle + 40]]);
  expect(line.tightestJump()!.windowTicks).toBe(downs.length);
});

test('a wall is pointed to as soon as it is proved too high, and then by how much', () => {
  const wall = Array<string>(12).fill('....#...');
  const { verdict, blockedAt, lines, progress, reason } = judged(
    courseOf('map', ...wall, '@...#..f', '########'),
  );
  expect([verdict, lines]).toEqual(['impossible', []]);
  expect(Math.floor(blockedAt!.x / TILE)).toBe(3);
  expect(progress).toMatchObject([{ verdict: 'impossible', blockedAt, reason: null }]);
  expect(reason).toMatchObject({ kind: 'wall', area: 0, column: 4, row: 0, columns: 1 });
});

test("a dead end behind a door is found in its own area, though the start's line passes it by", () => {
  const wall = Array<string>(12).fill('...#..');
  const { verdict, blockedAt, from } = judged(
    courseOf(
      'door a',
      'map',
      '@.......n......f',
      '################',
      'area a',
      'map',
      ...wall,
      '@..#.f',
      '######',
    ),
  );
  expect({ verdict, blockedAt, from }).toMatchObject({
    verdict: 'impossible',
    blockedAt: { area: 1 },
    from: { area: 1 },
  });
});
