// What a run earns: medals, keepsakes, the day's record, ghosts and lifetime figures.

import { bestLine, bold, hungry, type Taste } from '../../../scripts/bots/best-line';
import { dailySeed, DAILY_TARGET } from '../../../src/core/courses/daily';
import { bestRunOf } from '../../../src/core/progress/best-run';
import { creditRun, NO_NEWS } from '../../../src/core/progress/credit';
import { isCampaignComplete, isRoamOpen, isStageOpen } from '../../../src/core/progress/records';
import { lifetimeFigures } from '../../../src/core/progress/figures';
import { NEW_SAVE, readSave, writeSave, type Save } from '../../../src/core/progress/save';
import type { Recording } from '../../../src/core/replay/recording';
import { beginRun, replay } from '../../../src/core/replay/replay';
import { seconds } from '../../../src/core/rules/units';
import { pressesFor } from '../../support/endless';
import { daily, endless, PLAIN, recorded, SLOWED, stage, STAGE_TEXT } from './runs';

jest.mock('../../../src/generated/stages', () => jest.requireActual('./runs'));

function botRun(start: Recording, taste: Taste): Recording {
  return { ...start, presses: bestLine(beginRun(start), taste)!.presses };
}

const after = (...runs: Recording[]): Save =>
  runs.reduce((save, run) => creditRun(save, run).save, NEW_SAVE);
const scoreOf = (run: Recording) => replay(run).state.score;

const START = recorded(stage(1));
const poor = botRun(START, (state) => -state.score);
const fishy = botRun(START, (state, rules) => 1000 * hungry(state, rules) - bold(state, rules));
const rich = botRun(START, bold);
const on = (number: number, run: Recording) => ({ ...run, course: stage(number) });

const openStages = (save: Save) => [1, 2, 3, 4].filter((number) => isStageOpen(save, number));

describe('a stage', () => {
  test('gives each medal once, and keeps it after a worse run', () => {
    expect(creditRun(NEW_SAVE, poor).news.medals).toEqual(['finish']);
    expect(creditRun(after(poor), fishy).news.medals).toEqual(['fish']);
    expect(creditRun(after(poor, fishy), rich).news.medals).toEqual(['score']);
    const { save, news } = creditRun(after(fishy, rich), poor);
    expect(news.medals).toEqual([]);
    expect(save.stages[1]!.medals).toEqual(['finish', 'fish', 'score']);
  });

  test('keeps the best score with its assists, and says when it is beaten', () => {
    const { save, news } = creditRun(after(poor), { ...rich, assists: SLOWED });
    expect(news.isNewBest).toBe(true);
    expect(save.stages[1]).toMatchObject({ score: scoreOf(rich), assists: SLOWED });
    expect(creditRun(save, rich).news.isNewBest).toBe(false);
    expect(creditRun(NEW_SAVE, rich).news.isNewBest).toBe(false);
  });

  test('gives nothing for every fish and a high score, short of the finish', () => {
    const short = { ...rich, ticks: replay(rich).state.tick - 1 };
    expect(replay(short).state.tally!.fish).toBe(2);
    expect(after(short).stages).toEqual({});
  });

  test('gives only the finish medal from a checkpoint, and no ghost', () => {
    const run = botRun({ ...START, checkpoint: 1 }, bold);
    expect(replay(run).state.tally!.fish).toBe(2);
    const save = after(run);
    expect(save.stages[1]).toMatchObject({ medals: ['finish'], score: 0 });
    expect(save.ghosts).toEqual([]);
  });

  test('opens the next and its own Roam when finished', () => {
    expect(openStages(after(START))).toEqual([1]);
    expect(openStages(after(poor))).toEqual([1, 2]);
    expect([1, 2].map((number) => isRoamOpen(after(poor), number))).toEqual([true, false]);
  });

  test('completes the campaign once', () => {
    const runs = [1, 2, 3, 3].map((number) => on(number, poor));
    expect(runs.map((_, last) => isCampaignComplete(after(...runs.slice(0, last + 1))))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(openStages(after(...runs))).toEqual([1, 2, 3]);
  });

  test('tells of a look when its medal is won', () => {
    const save = after(fishy, rich, on(2, poor));
    expect(creditRun(save, on(3, poor)).news.looks).toContain('silver');
    expect(creditRun(save, poor).news.looks).not.toContain('silver');
  });
});

describe('Roam', () => {
  const roam: Recording = { ...rich, turns: [[0, 1]] };

  test('earns the keepsake, once, and nothing else', () => {
    const before = after(poor);
    const { save, news } = creditRun(before, roam);
    expect(news).toEqual({ ...NO_NEWS, isNewKeepsake: true });
    expect(save).toEqual({ ...before, stages: { 1: { ...before.stages[1], keepsake: true } } });
    expect(creditRun(save, roam)).toEqual({ save, news: NO_NEWS });
    expect(creditRun(save, rich).save.stages[1]!.keepsake).toBe(true);
  });

  test('earns nothing where the keepsake is not found', () => {
    expect(after({ ...roam, turns: [], ticks: 200 })).toEqual(NEW_SAVE);
  });
});

describe('a daily', () => {
  const DAY = 20_000;
  const slowWin = recorded(daily(DAY), pressesFor(dailySeed(DAY), 2000));
  const loss = { ...slowWin, ticks: seconds(20) };
  const idle = recorded(daily(DAY));

  test('goes by score until it is won', () => {
    expect(creditRun(after(idle), loss).news.isNewBest).toBe(true);
    expect(after(loss, idle).days).toEqual({
      [DAY]: { ticks: null, score: scoreOf(loss), assists: PLAIN },
    });
    expect(creditRun(after(loss), slowWin).news.isNewBest).toBe(true);
  });

  test('goes by the shortest win after that, for the record and the ghost', () => {
    const quickWin = { ...botRun(idle, bold), assists: SLOWED };
    for (const save of [after(slowWin, quickWin, loss), after(quickWin, slowWin)]) {
      expect(save.days[DAY]).toMatchObject({ ticks: replay(quickWin).state.tick, assists: SLOWED });
      expect(save.days[DAY]!.score).toBeGreaterThanOrEqual(DAILY_TARGET);
      expect(save.ghosts).toEqual([quickWin]);
    }
    expect(creditRun(after(quickWin), slowWin).news.isNewBest).toBe(false);
  });
});

test("a course's ghost is its best run, and any finish beats a run that has none", () => {
  const short = { ...rich, ticks: replay(rich).state.tick - 1 };
  expect(bestRunOf(after(short, poor, short), stage(1))).toEqual(poor);
  expect(after(poor, rich, fishy).ghosts).toEqual([rich]);
  expect(bestRunOf(after(poor), stage(2))).toBeNull();
});

test('a ghost from the stored save is played once for its score, and a new one never', () => {
  const stored = readSave(writeSave(after(fishy))) as Save;
  const played = jest.spyOn(jest.requireActual('../../../src/core/replay/replay'), 'replay');
  const save = [poor, poor, rich, poor].reduce((held, run) => creditRun(held, run).save, stored);
  expect(played).toHaveBeenCalledTimes(1);
  expect(save.ghosts).toEqual([rich]);
  played.mockRestore();
});

test('figures add up over runs', () => {
  const run = recorded(endless(1), pressesFor(1, 400), { ticks: seconds(40) });
  const { metres, tally } = replay(run).state;
  const save = after(run, run);
  expect(save.figures).toMatchObject({
    runs: 2,
    metres: 2 * metres,
    fish: 2 * tally!.fish,
    unhurtMetres: metres,
  });
  expect(lifetimeFigures(save)).toMatchObject({
    'Time running': '1 min 20 s',
    Distance: `${2 * metres} m`,
    Medals: '0 of 9',
  });
});

test("a player's own level advances no mission", () => {
  const save = after({ ...rich, course: { kind: 'level', text: STAGE_TEXT, tier: 1 } });
  expect(save).toMatchObject({ missions: NEW_SAVE.missions, figures: { runs: 1 } });
  expect(save.missions.progress).toEqual({});
});

test('a run under other rules, or of no steps, earns nothing', () => {
  expect(after({ ...rich, rules: 99 }, { ...rich, ticks: 0 })).toEqual(NEW_SAVE);
});

test('the given save is unchanged, the session keeps its own fields, and the result can be stored', () => {
  const own = {
    best: { score: 1, metres: 1, assists: PLAIN },
    learned: ['tap' as const],
    interrupted: poor,
  };
  const before = { ...after(poor), ...own };
  const text = writeSave(before);
  const { save } = creditRun(before, rich);
  expect(writeSave(before)).toBe(text);
  expect(save).toMatchObject(own);
  expect(readSave(writeSave(save))).toEqual(save);
});
