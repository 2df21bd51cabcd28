// The units, the shape of the tuning, and seeded randomness.

import { range } from '../../../src/core/physics/numbers';
import { hash, Random } from '../../../src/core/rules/random';
import {
  FAIR_MARGIN,
  LOOK_AHEAD,
  RULES,
  shortestPress,
  speedOfTier,
  TIER_COUNT,
} from '../../../src/core/rules/rules';
import { ms, px, seconds, TILE } from '../../../src/core/rules/units';

describe('rules', () => {
  const numbersIn = (value: unknown): number[] =>
    typeof value === 'number' ? [value] : Object.values(value as object).flatMap(numbersIn);

  test('units round to whole ticks and subpixels', () => {
    expect([ms(50), ms(120), seconds(1.5), px(0.3), px(16)]).toEqual([3, 7, 90, 77, TILE]);
  });

  test('every number is whole, so that a run is exact', () => {
    expect(numbersIn(RULES).filter((value) => !Number.isInteger(value))).toEqual([]);
  });

  test('each tier is faster than the last, by less than the step before', () => {
    const gains = range(2, TIER_COUNT).map(
      (n) => speedOfTier(RULES, n) - speedOfTier(RULES, n - 1),
    );
    expect(Math.min(...gains)).toBeGreaterThan(0);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  });

  test('the look-ahead is at least 1.2 s at top speed', () => {
    expect(LOOK_AHEAD / speedOfTier(RULES, TIER_COUNT)).toBeGreaterThanOrEqual(seconds(1.2));
  });

  test('a fair margin is 3 ticks, so a press lasts at least 7', () => {
    expect([FAIR_MARGIN, shortestPress(FAIR_MARGIN)]).toEqual([3, 7]);
  });

  test.each([0, 1.5, TIER_COUNT + 1])('there is no tier %p', (tier) => {
    expect(() => speedOfTier(RULES, tier)).toThrow(`There is no speed ${tier}: use 1 to 4.`);
  });
});

describe('randomness', () => {
  const rolls = (seed: number, count: number) => {
    const random = new Random(seed);
    return range(1, count).map(() => random.between(1, 6));
  };

  test('a seed always gives the same numbers, and the next seed others', () => {
    expect(rolls(7, 20)).toEqual(rolls(7, 20));
    expect(rolls(7, 20)).not.toEqual(rolls(8, 20));
  });

  test.each([0, 1, 0xffffffff])('a die is even for seed %p, both ends included', (seed) => {
    const all = rolls(seed, 6000);
    for (const face of range(1, 6)) {
      expect(Math.abs(all.filter((roll) => roll === face).length - 1000)).toBeLessThan(100);
    }
    expect(new Set(all).size).toBe(6);
  });

  test('a chance of 0 never comes, and one of 100 always', () => {
    const random = new Random(1);
    expect(range(1, 500).some(() => random.chance(0))).toBe(false);
    expect(range(1, 500).every(() => random.chance(100))).toBe(true);
  });

  test('pick reaches every choice, and refuses none at all', () => {
    const random = new Random(1);
    expect(new Set(range(1, 50).map(() => random.pick(['a', 'b', 'c']))).size).toBe(3);
    expect(() => random.pick([])).toThrow('nothing to pick');
  });

  test('neighbouring pairs hash apart, to 31 bits', () => {
    const hashes = range(-20, 19).flatMap((a) => range(-20, 19).map((b) => hash(a, b)));
    expect(new Set(hashes).size).toBe(hashes.length);
    expect(hashes.filter((value) => value !== (value & 0x7fffffff))).toEqual([]);
  });
});
