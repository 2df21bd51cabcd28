// A second set of rules takes one entry in the table, and nothing assumes the first.

import { setImmediate as settled } from 'node:timers/promises';
import { fakeGame } from './fakes';
import { dailyMode } from '../../src/app/modes/daily/daily-mode';
import { homeModeFrom } from '../../src/app/page-parameters';
import { advise } from '../../src/core/coach/advise';
import { dailySeed, dayAt } from '../../src/core/courses/daily';
import { EndlessCourse, provenLine } from '../../src/core/courses/endless/endless-course';
import { bestRunOf } from '../../src/core/progress/best-run';
import { proveEndless } from '../../src/core/prover/prove';
import { readLink } from '../../src/core/replay/link';
import { courseOf, replay } from '../../src/core/replay/replay';
import { seconds, TILE } from '../../src/core/rules/units';
import { rulesetOf } from '../../src/core/rulesets/look-up';
import type { LevelCourse } from '../../src/core/courses/level-course';
import { Run } from '../../src/core/sim/run';

jest.mock('../../src/core/rulesets/table', () => {
  const { RULESETS } = jest.requireActual('../../src/core/rulesets/table');
  const [{ rules, pacing }] = RULESETS;
  const moonlight = {
    rules: {
      ...rules,
      id: 77,
      gravity: rules.gravity * 1.5,
      tierSpeeds: [600, 700, 800, 900],
      hearts: 5,
      rat: { ...rules.rat, range: 0 },
      score: { ...rules.score, fish: 7 },
    },
    pacing: { ...pacing, opening: [], districtTicks: 300, tierArrivals: [0, 10] },
    rooms: [],
    daily: { salt: 1, target: 400 },
  };
  return { RULESETS: [...RULESETS, moonlight] };
});

const ruleset = rulesetOf(77);
const SEED = 4;
const { presses } = proveEndless(SEED, 200, { ruleset });

async function newGame(storage?: Parameters<typeof fakeGame>[1], link?: string) {
  const game = fakeGame(await homeModeFrom(new URLSearchParams(), () => SEED, fail), storage, link);
  await settled();
  return game;
}

function fail(notice: string) {
  throw new Error(notice);
}

async function afterRun() {
  const game = await newGame();
  await game.choose('Run');
  const end = game.play(presses);
  await settled();
  return { game, end, recording: game.session.current.recording() };
}

test('its courses are its own, and are proved', () => {
  expect(proveEndless(SEED, 600, { ruleset }).verdict).toBe('fair');
  const underFirst = new Run(new EndlessCourse(SEED)).play(presses);
  expect(underFirst.metres).toBeLessThan(200);

  const run = new Run(new EndlessCourse(SEED, { ruleset, metres: 170 }));
  expect(run.play(presses)).toMatchObject({ outcome: 'finished', hearts: 5, hero: { vx: 700 } });
  expect(run.world.current.plan.district).not.toBe('old-town');
});

test('a level is read and run under its numbers', () => {
  const text = 'whisker level 1\nmap\n@...r...f\n#########';
  const patrols = [rulesetOf(1), ruleset].map((ruleset) => {
    const course = courseOf({ kind: 'level', text, tier: 1 }, { ruleset }) as LevelCourse;
    return [course.rules.id, course.level.areas[0].things[0]!.to];
  });
  expect(patrols).toEqual([
    [1, 2 * TILE],
    [77, 0],
  ]);
});

test('a run is played, credited and kept as a ghost under it alone', async () => {
  const { game, end, recording } = await afterRun();
  expect(end.metres).toBeGreaterThan(200);
  expect(recording.rules).toBe(77);
  const save = (await newGame(game.storage)).save();
  expect(save.figures).toMatchObject({ runs: 1, metres: end.metres });
  expect(bestRunOf(save, recording.course, 77)).toEqual(recording);
  expect(bestRunOf(save, recording.course)).toBeNull();
});

test('its link opens, and is raced under it', async () => {
  const { game, end } = await afterRun();
  await game.choose('Share');
  const link = await game.sentLink();
  expect(readLink(link).run.state).toEqual(end);

  // This device's own runs are under rules 1.
  const friend = fakeGame(undefined, undefined, link);
  await settled();
  await friend.choose('Race');
  expect(friend.play(presses)).toEqual(end);
});

test('a paused run is resumed under it', async () => {
  const game = await newGame();
  await game.choose('Run');
  const left = game.play(presses, seconds(8));
  game.hide();
  const next = fakeGame(undefined, game.storage);
  await settled();
  expect(next.session.current.run.state).toEqual(left);
});

test("the coach's advice survives under it, and practice begins on its line", async () => {
  const { game, end, recording } = await afterRun();
  const advice = advise(recording)!;
  expect(game.text()).toContain(advice.words);
  const mended = replay({ ...recording, presses: advice.presses, ticks: advice.untilTick }).state;
  expect([mended.outcome, mended.hero.x > end.hero.x]).toEqual(['running', true]);

  await game.choose('Practise');
  const { course, state } = game.session.current.run;
  expect([course.rules.id, state.hero.x > 100 * TILE]).toEqual([77, true]);
});

test('the daily has its seed and its target', async () => {
  const game = await newGame();
  game.session.start(dailyMode(dayAt(game.clock.now), false));
  const seed = dailySeed(dayAt(game.clock.now), { ruleset });
  expect(seed).not.toBe(dailySeed(dayAt(game.clock.now)));
  const { outcome, score } = game.play(provenLine(seed, { ruleset }));
  expect([outcome, score < 500]).toEqual(['finished', true]);
});

test('rules that the table lacks are named in the error', () => {
  expect(() => rulesetOf(9)).toThrow(/no rules 9: .* 1 and .*77/);
});
