// The curve was tuned on seeds below 100. The samples here are small, so the bounds are wide.

import { PROFILES } from '../../scripts/bots/human/profiles';
import {
  isCleared,
  playEndless,
  playStage,
  secondsOf,
  shareOf,
} from '../../scripts/difficulty/measure';
import { SECOND_PATH } from '../../src/core/courses/paths';
import { range } from '../../src/core/physics/numbers';
import { seconds } from '../../src/core/rules/units';
import { sweep } from '../support/sweep';

const SEED = 1000;
const { beginner, good } = PROFILES;

sweep({ sample: [SEED], full: range(SEED, SEED + 5) }, (seeds) => {
  test("most of a beginner's runs last 20 to 60 s, and few end during the lessons", () => {
    const lengths = playEndless(seeds, {
      profile: beginner,
      attempts: 8,
      mostTicks: seconds(61),
    }).map(secondsOf);
    expect(shareOf(lengths, (length) => length >= 20 && length <= 60)).toBeGreaterThan(0.6);
    expect(shareOf(lengths, (length) => length < 20)).toBeLessThan(0.15);
  });
});

/** Of the first path. */
const LAST_STAGE = SECOND_PATH.first - 1;
const GOOD_RUNS = { sample: { attempts: 4, length: 45 }, full: { attempts: 12, length: 180 } };

sweep(GOOD_RUNS, ({ attempts, length }) => {
  test(`most of a good player's runs last ${length} s`, () => {
    const runs = playEndless([SEED], { profile: good, attempts, mostTicks: seconds(length) });
    expect(shareOf(runs, ({ end }) => end.outcome === 'running')).toBeGreaterThanOrEqual(0.5);
  });
});

sweep({ sample: 20, full: 40 }, (attempts) => {
  test('a beginner clears the first stage, the middle one less often, and the last seldom', () => {
    const [first, middle, last] = [1, LAST_STAGE / 2, LAST_STAGE].map((number) =>
      shareOf(playStage(number, { profile: beginner, attempts, seed: SEED }), isCleared),
    );
    expect(first).toBeGreaterThan(0.7);
    expect(middle).toBeLessThan(0.7);
    expect(middle).toBeGreaterThan(0.25);
    expect(last).toBeLessThan(0.25);
  });
});

test('the last stage often hurts a good player, who still clears it', () => {
  const runs = playStage(LAST_STAGE, { profile: good, attempts: 30, seed: SEED });
  expect(shareOf(runs, ({ mishaps }) => mishaps.length > 0)).toBeGreaterThan(0.35);
  expect(shareOf(runs, isCleared)).toBeGreaterThan(0.7);
});

test('a player with next to no error is never hurt, so the planning is not what fails', () => {
  const profile = { ...good, timingMs: 10, holdMs: 5, lapses: 0, airLapses: 0 };
  const runs = playEndless([SEED], { profile, attempts: 1, mostTicks: seconds(90) });
  expect(runs.map(({ mishaps }) => mishaps)).toEqual([[]]);
});
