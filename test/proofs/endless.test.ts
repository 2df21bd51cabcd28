import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { range } from '../../src/core/physics/numbers';
import { checkProof } from '../../src/core/prover/check-proof';
import { proveEndless } from '../../src/core/prover/prove';
import { Random } from '../../src/core/rules/random';
import { FAIR_MARGIN, RULES, type Rules } from '../../src/core/rules/rules';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { pressesFor, shifted } from '../support/endless';
import { sweep } from '../support/sweep';

function finishesUnhurt(course: EndlessCourse, presses: Press[]) {
  const { outcome, hits } = new Run(course).play(presses);
  return outcome === 'finished' && hits === 0;
}

sweep({ sample: 10, full: 200 }, (count) => {
  test(`${count} seeds of 2,000 m survive their proofs with every edge shifted by up to 3 ticks`, () => {
    const failed = range(1, count).filter((seed) => {
      const presses = shifted(pressesFor(seed, 2000), FAIR_MARGIN, new Random(seed));
      return !finishesUnhurt(new EndlessCourse(seed, { metres: 2000 }), presses);
    });
    expect(failed).toEqual([]);
  });
});

sweep({ sample: [0xffffffff], full: [0, 2026, 0xffffffff] }, (seeds) => {
  describe.each(seeds)('seed %i over 3,000 m', (seed) => {
    test('is fair, and not trivial', () => {
      const { verdict, marginTicks, presses } = proveEndless(seed, 3000);
      expect([verdict, marginTicks]).toEqual(['fair', FAIR_MARGIN]);

      const random = new Random(seed);
      const finishes = (most: number) =>
        range(1, 10).filter(() =>
          finishesUnhurt(new EndlessCourse(seed, { metres: 3000 }), shifted(presses, most, random)),
        ).length;
      expect(finishes(FAIR_MARGIN)).toBe(10);
      expect(finishes(15)).toBe(0);
    });
  });
});

test.each([1, 5, 26, 27, 28, 29, 30, 31, 32, 33])(
  'a course cut off at %i m, even in mid-jump, is fair',
  (metres) => {
    expect(proveEndless(1, metres).verdict).toBe('fair');
  },
);

const CHANGES: [string, Partial<Rules>][] = [
  ['half the gravity', { gravity: RULES.gravity / 2 }],
  ['half as much gravity again', { gravity: RULES.gravity * 1.5 }],
  ['three times the gravity', { gravity: RULES.gravity * 3 }],
  ['a weak jump', { jumpSpeed: RULES.jumpSpeed / 2 }],
  ['a jump that barely leaves the roof', { jumpSpeed: 200, holdTicks: 4, airHoldTicks: 4 }],
  ['much faster running', { tierSpeeds: RULES.tierSpeeds.map((speed) => speed + 300) }],
];

/** The metres that are checked against every shift, and those that are played with one. */
const COURSES = {
  sample: { seeds: [1], proved: 200, played: 1000 },
  full: { seeds: range(1, 4), proved: 1000, played: 4000 },
};

// Rooms are left out: their shapes are drawn for the real rules.
sweep(COURSES, ({ seeds, proved, played }) => {
  test.each(CHANGES)('%s makes no stretch unfair', (_name, change) => {
    const rules = { ...RULES, ...change };
    const course = (seed: number, metres: number) =>
      new EndlessCourse(seed, { metres, rules, rooms: [] });
    expect(checkProof({ course: course(1, proved) }, pressesFor(1, proved, rules, []))).toBe(true);
    for (const seed of seeds) {
      const presses = shifted(pressesFor(seed, played, rules, []), FAIR_MARGIN, new Random(seed));
      expect([seed, finishesUnhurt(course(seed, played), presses)]).toEqual([seed, true]);
    }
  });
});
