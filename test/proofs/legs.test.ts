// Verdicts on levels of a real length: what they cost in steps, what an edit leaves proved, and why.

import { knownLevel } from '../../scripts/bench/known-levels';
import { LevelCourse } from '../../src/core/courses/level-course';
import { readLevel } from '../../src/core/level/read-level';
import { range } from '../../src/core/physics/numbers';
import { checkProof, marginOf } from '../../src/core/prover/check-proof';
import { judge } from '../../src/core/prover/judge';
import { Memory } from '../../src/core/prover/memory';
import { proveLevel, proveStarts, worstOf } from '../../src/core/prover/prove';
import { searchEveryTick } from '../../src/core/prover/search-every-tick';
import { Trial } from '../../src/core/prover/trial';
import { Random } from '../../src/core/rules/random';
import { seconds } from '../../src/core/rules/units';
import { RULESET_1 } from '../../src/core/rulesets/v1';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import { sweep } from '../support/sweep';
import { jumble } from './jumbles';

/** It allows only the first round of searches, which keeps a tight level quick. */
const BUDGET = 12_000_000;

const air = (tiles: number) => '.'.repeat(tiles);
const roof = (tiles: number) => '#'.repeat(tiles);
const times = (count: number, row: string) => Array<string>(count).fill(row);

function courseOf(lines: string[], tier = 1) {
  const map = lines.includes('map') ? lines : ['map', ...lines];
  return new LevelCourse(readLevel(['whisker level 2', ...map].join('\n')), tier);
}

function proved(course: LevelCourse, memory = new Memory()) {
  const before = memory.stepsTaken;
  const starts = proveStarts(course, BUDGET, undefined, memory);
  return { ...worstOf(starts).proof, starts, steps: memory.stepsTaken - before };
}

describe('the cost', () => {
  test('of a dead end does not follow the distance to it', () => {
    const [near, far] = [60, 1200].map((run) =>
      proved(courseOf([`@${air(run + 30)}f`, roof(run) + air(30) + roof(2)])),
    );
    expect([near!.verdict, far!.verdict]).toEqual(['impossible', 'impossible']);
    expect(far!.steps).toBeLessThan(1.5 * near!.steps);
    expect(far!.furthest!.column).toBeGreaterThan(1210);
  });

  test('of checkpoints is in proportion to their number, and each has a proof of its own', () => {
    const [few, many] = [10, 100].map((count) =>
      proved(courseOf([`@.${'+....^...'.repeat(count)}f`, roof(9 * count + 3)])),
    );
    expect(many!.verdict).toBe('fair');
    expect(many!.steps).toBeLessThan(12 * few!.steps);
    for (const { trial, proof } of few!.starts)
      expect(checkProof(trial.challenge, proof.presses)).toBe(true);
  });
});

describe('the search', () => {
  test('finds a long dive fair', () => {
    const pool = (water: string, wall: string) => water.repeat(16) + wall + water.repeat(20);
    const course = courseOf([
      ...times(12, air(6) + pool('.', '##')),
      `@.....${pool('.', '##')}.......f`,
      ...times(2, roof(6) + pool('~', '##') + roof(8)),
      ...times(4, roof(6) + pool('~', '~~') + roof(8)),
      roof(52),
    ]);
    const { verdict, steps } = proved(course);
    expect([verdict, steps < 1_000_000]).toEqual(['fair', true]);
  });

  test('finds the one-tick way over the longest spikes that have one, and rules out one more', () => {
    const [longest, longer] = [13, 14].map((size) =>
      proved(courseOf([`@${air(59)}${'^'.repeat(size)}....f`, roof(size + 66)])),
    );
    expect(longest).toMatchObject({ verdict: 'tight', marginTicks: 0 });
    expect(longer!.verdict).toBe('impossible');
    expect(longest!.steps + longer!.steps).toBeLessThan(2_000_000);
  });

  test('goes back for a high road when the low one ends far on', () => {
    const course = courseOf([`${air(121)}f`, air(12) + roof(110), `@${air(110)}#`, roof(122)]);
    const { verdict, presses } = proved(course);
    expect([verdict, checkProof({ course }, presses)]).toEqual(['fair', true]);
  });

  test('blames the start for a dead end behind a door only if the door cannot be passed by', () => {
    const cellar = ['area cellar', 'map', `@${air(20)}f`, `##${air(18)}##`];
    const main = (ceiling: string[]) => [
      'door cellar',
      'map',
      ...ceiling,
      '@.......n.....f',
      roof(15),
    ];
    const [open, roofed] = [[], times(12, `....${roof(9)}`)].map((ceiling) =>
      proveLevel(courseOf([...main(ceiling), ...cellar]), BUDGET),
    );
    expect(open).toMatchObject({ verdict: 'impossible', from: { area: 'cellar' } });
    expect(roofed).toMatchObject({
      verdict: 'impossible',
      reason: { kind: 'gap', area: 'cellar' },
    });
    expect(roofed!.from).toBeUndefined();
  });

  test('does not rule out a gap that a glide from far back and high up crosses', () => {
    const course = courseOf([
      `@..j${air(100)}`,
      roof(6),
      ...times(24, roof(6)),
      `${roof(6)}${air(97)}f`,
      roof(70) + air(22) + roof(12),
    ]);
    expect(proved(course).verdict).toBe('fair');
  });
});

describe('the reason', () => {
  const LEVELS: Record<string, [size: number, draw: (size: number) => string[]]> = {
    gap: [14, (size) => [`@${air(size + 10)}f`, roof(8) + air(size) + roof(4)]],
    wall: [9, (size) => [...times(size - 1, `${air(12)}##`), `@${air(11)}##....f`, roof(19)]],
    spikes: [22, (size) => [`@${air(8)}${'^'.repeat(size)}....f`, roof(size + 14)]],
  };

  test.each(Object.entries(LEVELS))('is by how much a %s must shrink', (kind, [size, draw]) => {
    const { reason } = proveLevel(courseOf(draw(size)), BUDGET);
    expect(reason).toMatchObject({
      kind,
      words: expect.stringContaining(`${reason!.tiles} tiles`),
    });
    const mended = size - reason!.tiles!;
    expect(proved(courseOf(draw(mended))).verdict).toBe('fair');
    expect(proved(courseOf(draw(mended + 1))).verdict).not.toBe('fair');
  });

  test.each([
    ['vent', 10, [...times(10, `....${roof(12)}`), '', '@........!.........f', roof(20)]],
    ['runUp', 8, ['@......+^....f', roof(14)]],
  ])('points to a %s', (kind, column, rows) => {
    const lines = rows.map((row) => row || '.');
    expect(proveLevel(courseOf(lines), BUDGET).reason).toMatchObject({ kind, column });
  });
});

test('a wall just past a pool, which is fair under rules 1, is fair under rules 2', () => {
  const wall = `${air(68)}##${air(8)}`;
  const pool = `${roof(10)}${'~'.repeat(48)}${roof(20)}`;
  const { level } = courseOf([
    ...times(12, '.'),
    ...times(3, wall),
    `.@${wall.slice(2, -2)}f.`,
    ...times(7, pool),
    roof(78),
  ]);
  const verdicts = [RULESET_1, RULESET_2].map(
    ({ rules }) => proveLevel(new LevelCourse(level, 1, rules)).verdict,
  );
  expect(verdicts).toEqual(['fair', 'fair']);
});

describe('an edit', () => {
  const hurdles = '.......^....'.repeat(40);
  const level = (top: string) => courseOf([`@${top}f`, roof(top.length + 2)], 2);
  const withCell = (at: number, symbol: string) =>
    hurdles.slice(0, at) + symbol + hurdles.slice(at + 1);

  test('is proved again only near itself, and not at all if it is a fish', () => {
    const memory = new Memory();
    const cold = proved(level(hurdles), memory);
    const edited = proved(level(withCell(248, '^')), new Memory(memory.pack()));
    expect(edited.steps).toBeGreaterThan(0);
    expect(edited.steps).toBeLessThan(cold.steps / 5);
    expect(proved(level(withCell(100, 'o')), memory).steps).toBe(0);
  });
});

sweep({ sample: 3, full: 25 }, (seeds) => {
  test(`the memory of other levels changes no judgement, over ${seeds} series of edits`, () => {
    for (const seed of range(1, seeds)) {
      const random = new Random(seed);
      const { course, text } = jumble(seed, { columns: 50, rows: 7, strokes: 6 });
      const [memory, lines] = [new Memory(), text.split('\n')];
      judge(course, () => undefined, BUDGET, memory);
      // The row that the cat begins in, and the floor under it.
      const row = lines.length - random.between(2, 3);
      const at = random.between(3, 45);
      lines[row] = lines[row]!.slice(0, at) + random.pick([...'^s=']) + lines[row]!.slice(at + 1);
      const edited = tryCourse(lines.join('\n'), course);
      if (!edited) continue;
      const recalled = judge(edited, () => undefined, BUDGET, new Memory(memory.pack()));
      expect(recalled).toEqual(judge(edited, () => undefined, BUDGET));
    }
  });
});

/** Null if the edit made a mistake, such as a rat with nothing under it. */
function tryCourse(text: string, { tier, rules }: LevelCourse) {
  try {
    return new LevelCourse(readLevel(text, { rules }), tier, rules);
  } catch {
    return null;
  }
}

sweep({ sample: 8, full: 300 }, (seeds) => {
  test(`impossible is said just where the search of every tick says it, in ${seeds} jumbles`, () => {
    const verdicts = range(1, seeds).flatMap((seed) => {
      const { course, text } = jumble(seed, { columns: 12, rows: 6, strokes: 7, isRoofed: true });
      return proved(course).starts.map(({ trial: { challenge }, proof }) => {
        const { verdict, presses, marginTicks } = proof;
        const hasLine = marginTicks !== null && marginOf(challenge, presses)! >= marginTicks;
        // A line that holds is its own evidence, so only the others need the long search.
        const truth = hasLine ? 'a line' : searchEveryTick(new Trial(challenge), Infinity);
        expect([text, verdict === 'impossible']).toEqual([text, truth === 'impossible']);
        return verdict;
      });
    });
    expect(verdicts).toEqual(expect.arrayContaining(['fair', 'impossible']));
  });
});

sweep(
  { sample: { count: 3, length: 12 }, full: { count: 60, length: 120 } },
  ({ count, length }) => {
    test(`the presses that the benchmark's first ${count} levels are built around hold`, () => {
      for (const index of range(0, count - 1)) {
        const known = knownLevel(index, seconds(length));
        const { course, verdict } = known;
        if (verdict === 'impossible') continue;
        const margins = [course.areas[0].start, ...course.checkpoints].map((from) =>
          marginOf({ course, from }, known.pressesFrom(from.x)),
        );
        expect(margins).not.toContain(null);
        expect([index, margins.every((margin) => margin === 3)]).toEqual([
          index,
          verdict === 'fair',
        ]);
      }
    });
  },
);
