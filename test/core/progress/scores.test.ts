// Scores go by their rules, and a save from release 1 goes on whole under the new ones.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stageOf } from '../../../src/core/courses/campaign';
import { bestRunOf } from '../../../src/core/progress/best-run';
import { creditRun } from '../../../src/core/progress/credit';
import { creditWaitingRuns } from '../../../src/core/progress/credit-waiting';
import { lifetimeFigures } from '../../../src/core/progress/figures';
import { withDay, withStageScore } from '../../../src/core/progress/records';
import { NEW_SAVE, readSave, writeSave, type Save } from '../../../src/core/progress/save';
import { exportSave, importSave } from '../../../src/core/progress/save-file';
import { olderScores, scoresUnder, withBest } from '../../../src/core/progress/scores';
import { unlockedLooks } from '../../../src/core/progress/unlocks';
import { withEnded } from '../../../src/core/progress/waiting-runs';
import { replay } from '../../../src/core/replay/replay';
import { daily, endless, PLAIN, recorded, SLOWED, stage } from './runs';

const released = JSON.parse(readFileSync(join(__dirname, '../../golden/v1/saves.jsonl'), 'utf8'));
const OLD = readSave(released.text) as Save;
const OLD_DAY = Number(Object.keys(OLD.days)[0]);

const underTwo = (...run: Parameters<typeof recorded>) => ({ ...recorded(...run), rules: 2 });

function afterRuns(save: Save, ...runs: ReturnType<typeof recorded>[]) {
  return creditWaitingRuns(runs.reduce(withEnded, save)).save;
}

describe('a save of version 1, with every field filled and a run waiting', () => {
  test('is written as version 2 with all that it had, and no score under the new rules', () => {
    const before = JSON.parse(released.text);
    expect([before.version, before.interrupted.rules]).toEqual([1, 1]);
    expect(JSON.parse(writeSave(OLD))).toMatchObject({ ...before, version: 2 });
    expect(scoresUnder(OLD, 2)).toEqual({ best: null, stages: {}, days: {} });
    expect(olderScores(OLD, 2)).toMatchObject([{ best: before.best, days: before.days }]);
  });

  test('has its waiting run credited under rules 1', () => {
    const waiting = { ...recorded(endless(1)), id: 0 };
    const save = afterRuns({ ...OLD, best: null, interrupted: waiting }, waiting);
    expect(save).toMatchObject({ interrupted: null, best: { score: replay(waiting).state.score } });
    expect(save.scores).toEqual({});
    expect(afterRuns(OLD, OLD.interrupted!)).toMatchObject({ interrupted: null, scores: {} });
  });

  test('keeps every old record, medal and look when lower scores are set under rules 2', () => {
    const runs = [
      underTwo(endless(2)),
      underTwo(daily(OLD_DAY)),
      underTwo(stage(1), stageOf(1).proof),
    ];
    const save = readSave(writeSave(afterRuns(OLD, ...runs))) as Save;
    const [best, day, first] = runs.map((run) => ({ score: replay(run).state.score }));
    expect(scoresUnder(save, 2)).toMatchObject({
      best,
      days: { [OLD_DAY]: day },
      stages: { 1: first },
    });
    expect(save).toMatchObject({ best: OLD.best, days: OLD.days, stages: OLD.stages });
    expect(unlockedLooks(save)).toEqual(unlockedLooks(OLD));
    for (const run of [runs[0]!, runs[2]!]) {
      expect(bestRunOf(save, run.course, 2)).toEqual(run);
      expect(bestRunOf(save, run.course, 1)).toEqual(bestRunOf(OLD, run.course, 1));
    }
  });
});

test('a new best is one under the same rules, and a medal is new only once', () => {
  const run = underTwo(stage(1), stageOf(1).proof);
  const lowUnder = (rules: number) =>
    withStageScore(NEW_SAVE, rules, 1, { score: 1, assists: PLAIN });
  expect(creditRun(lowUnder(1), run).news.isNewBest).toBe(false);
  expect(creditRun(lowUnder(2), run).news.isNewBest).toBe(true);

  const { save, news } = creditRun(NEW_SAVE, run);
  expect(news.medals).toContain('finish');
  expect(save.stages[1]).toMatchObject({ medals: news.medals, score: 0 });
  expect(creditRun(save, { ...run, rules: 1 }).news.medals).not.toContain('finish');
});

test('a day that is won under both sets of rules has two results, and counts once', () => {
  const won = (ticks: number) => ({ ticks, score: 5000, assists: PLAIN });
  const save = withDay(withDay(withDay(NEW_SAVE, 1, 7, won(10)), 2, 7, won(20)), 2, 8, won(30));
  expect([1, 2].map((rules) => scoresUnder(save, rules).days[7]!.ticks)).toEqual([10, 20]);
  expect(lifetimeFigures(save)['Dailies won']).toBe('2');
});

test('an import keeps the better under each set of rules, also one that is still to come', () => {
  const saveWith = (scores: Record<number, number>, more: Partial<Save>) =>
    Object.entries(scores).reduce<Save>(
      (save, [key, score]) => {
        const [rules, assists] = [Number(key), score > 50 ? SLOWED : PLAIN];
        const best = withBest(save, rules, { score, metres: score, assists });
        const day = withDay(best, rules, 7, { ticks: null, score, assists });
        return withStageScore(day, rules, 1, { score, assists });
      },
      { ...NEW_SAVE, ...more },
    );
  const own = saveWith({ 1: 90, 2: 20 }, { met: ['rat', 'crow'], teachingRuns: 1 });
  const file = exportSave(
    saveWith({ 1: 10, 2: 80, 3: 30 }, { met: ['vent', 'rat'], teachingRuns: 3 }),
  );

  const joined = importSave(own, file);
  const expected = saveWith(
    { 1: 90, 2: 80, 3: 30 },
    { met: ['rat', 'crow', 'vent'], teachingRuns: 3 },
  );
  expect(joined).toMatchObject(expected);
  expect(importSave(joined, file)).toEqual(joined);
});
