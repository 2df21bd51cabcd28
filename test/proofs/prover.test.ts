import fc from 'fast-check';
import { LevelCourse } from '../../src/core/courses/level-course';
import { readLevel } from '../../src/core/level/read-level';
import { range } from '../../src/core/physics/numbers';
import { checkProof, marginOf } from '../../src/core/prover/check-proof';
import { findProof } from '../../src/core/prover/find-proof';
import { proveLevel } from '../../src/core/prover/prove';
import { searchEveryTick } from '../../src/core/prover/search-every-tick';
import { Trial } from '../../src/core/prover/trial';
import { FAIR_MARGIN } from '../../src/core/rules/rules';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';

/** Plenty for these short levels, and quick where a search has to run out of it. */
const BUDGET = 6_000_000;

function courseOf(...lines: string[]) {
  const hasMap = lines.includes('map');
  return new LevelCourse(
    readLevel(['whisker level 1', ...(hasMap ? [] : ['map']), ...lines].join('\n')),
  );
}

/** The definition of fair, spelled out: play every combination of shifts from the start. */
function enumerate(course: LevelCourse, presses: readonly Press[], margin: number): boolean {
  const edges = presses.flat();
  const everyShift = (chosen: number[]): boolean => {
    const edge = edges[chosen.length];
    if (edge !== undefined)
      return range(-margin, margin).every((shift) => everyShift([...chosen, edge + shift]));
    const end = new Run(course).play(
      presses.map((_, index) => [chosen[2 * index]!, chosen[2 * index + 1]!]),
    );
    return end.outcome === 'finished' && end.hits === 0 && !(margin > 0 && end.hero.usedEarnedJump);
  };
  return everyShift([]);
}

const FAIR_LEVELS = {
  'a gap': ['@........f', '####...###'],
  'a gap that needs the air jump': ['@............f', '####.......###'],
  'spikes and a step': ['..........f', '@...^..####', '###########'],
  'a rat': ['@.....r....f', '############'],
  'a girder over spikes': ['....=====...', '@....^^^^..f', '############'],
  'a spring': [
    '............f',
    '.......######',
    ...range(1, 3).map(() => '.......######'),
    '@......######',
    '####s########',
  ],
  'a falling slab': ['@...........f', '###%%%%%%%###'],
  'a pool': ['@........f', '###~~~~###', '##########'],
  'a drone on a path': ['......|.....', '......d.....', '@.....|....f', '#####...####'],
  'a crow': ['@.............c...f', '###################'],
  'a vent': ['@....!...f', '##########'],
  'a skylight to drop through': [
    '.........###',
    '.........###',
    '.........###',
    '.........###',
    '.........###',
    '.........###',
    '.........###',
    '@........###',
    '####ggggg###',
    '####.......f',
    '############',
  ],
};

describe('the check of a proof', () => {
  test.each(Object.entries(FAIR_LEVELS))('agrees with plain enumeration on %s', (_name, rows) => {
    const course = courseOf(...rows);
    const proof = findProof(new Trial({ course }), FAIR_MARGIN, BUDGET)!;
    expect(proof.length).toBeLessThanOrEqual(2);
    expect(enumerate(course, proof, FAIR_MARGIN)).toBe(true);

    // Near a proof is where the two could differ: just inside and just outside of fair.
    const nudges = fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 4, maxLength: 4 });
    fc.assert(
      fc.property(nudges, fc.integer({ min: 0, max: FAIR_MARGIN }), (nudge, margin) => {
        const presses = proof.map(([down, up], index): Press => [
          down + nudge[2 * index]!,
          up + nudge[2 * index + 1]!,
        ]);
        const edges = [-margin - 1, ...presses.flat()];
        fc.pre(edges.slice(1).every((edge, index) => edge - edges[index]! > 2 * margin));
        expect(checkProof({ course }, presses, margin)).toBe(enumerate(course, presses, margin));
      }),
      { seed: 3, numRuns: 25 },
    );
  });

  test('gives the margin that is left as a press nears the end of its window', () => {
    const course = courseOf('@.....^....f', '############');
    const downs = range(10, 50).filter((down) => enumerate(course, [[down, down + 30]], 0));
    const last = downs.at(-1)!;
    const margins = range(last - 4, last + 1).map((down) =>
      marginOf({ course }, [[down, down + 30]]),
    );
    expect(margins).toEqual([3, 3, 2, 1, 0, null]);
  });

  test('refuses presses so short or so close that shifts could swap their edges', () => {
    const course = courseOf('@....................f', '######################');
    expect(checkProof({ course }, [[10, 17]])).toBe(true);
    expect(checkProof({ course }, [[10, 16]])).toBe(false);
    expect(
      checkProof({ course }, [
        [10, 17],
        [23, 30],
      ]),
    ).toBe(false);
    expect(checkProof({ course }, [[2, 17]])).toBe(false);
  });
});

describe('the verdict', () => {
  const gap = (width: number) =>
    courseOf(`@${'.'.repeat(width + 3)}f`, `##${'.'.repeat(width)}###`);

  test.each(Object.entries(FAIR_LEVELS))('is fair for %s', (_name, rows) => {
    expect(proveLevel(courseOf(...rows), BUDGET)).toMatchObject({
      verdict: 'fair',
      marginTicks: FAIR_MARGIN,
    });
  });

  test('goes from fair through tight to impossible as a gap widens', () => {
    const [fair, tight, impossible] = [9, 11, 12].map((width) => proveLevel(gap(width), BUDGET));
    expect(fair!.verdict).toBe('fair');
    expect(tight!.verdict).toBe('tight');
    expect(tight!.marginTicks).toBeLessThan(FAIR_MARGIN);
    expect(enumerate(gap(11), tight!.presses, tight!.marginTicks!)).toBe(true);
    expect(impossible).toMatchObject({ verdict: 'impossible', marginTicks: null, presses: [] });
  });

  test('is tight where only a short hop fits, since no proof can promise one', () => {
    const walled = courseOf(
      ...range(1, 6).map(() => '..#######..'),
      '..vvvvvvv..',
      '...........',
      '...........',
      '@....^....f',
      '###########',
    );
    expect(proveLevel(walled, BUDGET).verdict).toBe('tight');
  });

  test('is impossible for a wall too high, and says how far one can get', () => {
    const course = courseOf(
      '........f',
      ...range(1, 8).map(() => '......###'),
      '@.....###',
      '#########',
    );
    expect(proveLevel(course, BUDGET)).toMatchObject({
      verdict: 'impossible',
      furthest: { area: 'main', column: 6, metres: 5 },
    });
  });

  test('is undecided, never impossible, when the budget runs out', () => {
    expect(proveLevel(gap(12), 20_000)).toMatchObject({
      verdict: 'undecided',
      marginTicks: null,
      presses: [],
    });
  });

  test('is not fair where the only way needs an air jump won back by a graze', () => {
    const course = courseOf('@................f', '##.......d......##');
    const proof = proveLevel(course, BUDGET);
    expect(proof).toMatchObject({ verdict: 'tight', marginTicks: 0 });
    expect(new Run(course).play(proof.presses)).toMatchObject({
      outcome: 'finished',
      hits: 0,
      hero: { usedEarnedJump: true },
    });
  });

  test('is that of the worst branch: an area behind a door that can be passed by', () => {
    const level = (cellarFloor: string) =>
      courseOf(
        'door cellar',
        'map',
        '@.....n....f',
        '############',
        'area cellar',
        'map',
        `@${'.'.repeat(15)}f`,
        cellarFloor,
      );
    expect(proveLevel(level('#####...#########'), BUDGET).verdict).toBe('fair');
    expect(proveLevel(level('##.............##'), BUDGET)).toMatchObject({
      verdict: 'impossible',
      from: { area: 'cellar', column: 1 },
    });
  });

  test('is that of the worst branch: a checkpoint too close to what follows', () => {
    const course = courseOf('@......+^....f', '##############');
    expect(proveLevel(course, BUDGET)).toMatchObject({
      verdict: 'tight',
      from: { area: 'main', column: 8 },
    });
  });
});

describe('the search of every tick', () => {
  test('finds a line that really finishes, where one frame decides it', () => {
    const course = courseOf(`@${'.'.repeat(14)}f`, `##${'.'.repeat(11)}###`);
    const presses = searchEveryTick(new Trial({ course }), BUDGET) as Press[];
    expect(new Run(course).play(presses)).toMatchObject({ outcome: 'finished', hits: 0 });
  });
});
