import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { range } from '../../src/core/physics/numbers';
import { checkProof } from '../../src/core/prover/check-proof';
import { proveEndless } from '../../src/core/prover/prove';
import { Random } from '../../src/core/rules/random';
import { FAIR_MARGIN, RULES } from '../../src/core/rules/rules';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { pressesFor, shifted } from '../support/endless';

function finishesUnhurt(course: EndlessCourse, presses: Press[]) {
  const { outcome, hits } = new Run(course).play(presses);
  return outcome === 'finished' && hits === 0;
}

test('200 seeds of 2,000 m survive their proofs with every edge shifted by up to 3 ticks', () => {
  const failed = range(1, 200).filter((seed) => {
    const presses = shifted(pressesFor(seed, 2000), FAIR_MARGIN, new Random(seed));
    return !finishesUnhurt(new EndlessCourse(seed, { metres: 2000 }), presses);
  });
  expect(failed).toEqual([]);
});

describe.each([0, 2026, 0xffffffff])('seed %i over 3,000 m', (seed) => {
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

test.each([1, 5, 26, 27, 28, 29, 30, 31, 32, 33])(
  'a course cut off at %i m, even in mid-jump, is fair',
  (metres) => {
    expect(proveEndless(1, metres).verdict).toBe('fair');
  },
);

// Rooms are left out: their shapes are drawn for the real rules.
test.each([
  ['half the gravity', { gravity: RULES.gravity / 2 }],
  ['half as much gravity again', { gravity: RULES.gravity * 1.5 }],
  ['three times the gravity', { gravity: RULES.gravity * 3 }],
  ['a weak jump', { jumpSpeed: RULES.jumpSpeed / 2 }],
  ['a jump that barely leaves the roof', { jumpSpeed: 200, holdTicks: 4, airHoldTicks: 4 }],
  ['much faster running', { tierSpeeds: RULES.tierSpeeds.map((speed) => speed + 300) }],
])('%s makes no stretch unfair', (_name, change) => {
  const rules = { ...RULES, ...change };
  const course = (seed: number, metres: number) =>
    new EndlessCourse(seed, { metres, rules, rooms: [] });
  expect(checkProof({ course: course(1, 1000) }, pressesFor(1, 1000, rules, []))).toBe(true);
  for (const seed of range(1, 4)) {
    const presses = shifted(pressesFor(seed, 4000, rules, []), FAIR_MARGIN, new Random(seed));
    expect([seed, finishesUnhurt(course(seed, 4000), presses)]).toEqual([seed, true]);
  }
});
