// Gives a save what a run has earned, worked out from the run's inputs alone.

import { isTimed } from '../replay/course-kinds';
import type { Recording } from '../replay/recording';
import { DAILY_MEDALS, type DailyMedal } from '../rulesets/daily-plan';
import { findRuleset, rulesetOf } from '../rulesets/look-up';
import { featsOf, type Feats } from './feats';
import { figuresAfter } from './figures';
import { furnishingsOf, type Furnishing } from './furnishings';
import { ghostsAfter } from './ghosts';
import type { Look } from './looks';
import { activeMissions, countsForMissions, missionsAfter, type Mission } from './missions';
import {
  bestOfDay,
  hasMedal,
  isBetterDay,
  withDay,
  withLateDay,
  withStageScore,
  withTrophies,
} from './records';
import type { Medal, Save } from './save';
import { scoresUnder } from './scores';
import { isUnlocked, unlockedLooks } from './unlocks';

/** What a run earned that the save did not have. */
export interface News {
  readonly medals: readonly Medal[];
  readonly missions: readonly Mission[];
  readonly looks: readonly Look[];
  readonly furnishings: readonly Furnishing[];
  readonly isNewKeepsake: boolean;
  /** It beat an earlier result for the stage or the day. A first result beats none. */
  readonly isNewBest: boolean;
  /** Absent unless it won some of a daily's. */
  readonly dailyMedals?: readonly DailyMedal[];
}

export const NO_NEWS: News = {
  medals: [],
  missions: [],
  looks: [],
  furnishings: [],
  isNewKeepsake: false,
  isNewBest: false,
};

export interface Credit {
  readonly save: Save;
  readonly news: News;
}

/**
 * Leaves `best`, `learned` and `interrupted` alone. Each call counts as a run.
 * @throws RangeError or LevelError when the recording's course or checkpoint does not exist.
 */
export function creditRun(save: Save, recording: Recording): Credit {
  if (!findRuleset(recording.rules) || recording.ticks === 0) return { save, news: NO_NEWS };
  return creditFeats(save, recording, featsOf(recording));
}

/**
 * @param countedTicks How much of the run was credited before, from a copy of it in another tab.
 *   Its records are still weighed, but only the rest adds to any total.
 * @param isLate For a daily that was begun after its day.
 */
export function creditFeats(
  save: Save,
  recording: Recording,
  feats: Feats,
  countedTicks = 0,
  isLate = false,
): Credit {
  if (recording.turns) return creditRoam(save, recording, feats);

  const under = { ruleset: rulesetOf(recording.rules) };
  const { course } = recording;
  const record =
    course.kind === 'daily'
      ? creditDay(save, recording, course.day, feats, isLate)
      : creditStage(save, recording, feats);
  const counted = countedTicks > 0 ? featsOf({ ...recording, ticks: countedTicks }) : undefined;
  const hasMissions = countsForMissions(recording) && recording.ticks > countedTicks;
  const after: Save = {
    ...record.save,
    missions: hasMissions ? missionsAfter(save, feats, under) : save.missions,
    figures: figuresAfter(save.figures, feats, counted),
    ghosts: ghostsAfter(save.ghosts, recording, feats),
  };
  const held = furnishingsOf(save);
  const news: News = {
    ...record.news,
    missions: activeMissions(save, under).filter(({ id }) => after.missions.done.includes(id)),
    looks: unlockedLooks(after).filter((look) => !isUnlocked(save, look)),
    furnishings: furnishingsOf(after).filter((furnishing) => !held.includes(furnishing)),
  };
  return { save: after, news };
}

function creditRoam(save: Save, { course, assists }: Recording, feats: Feats): Credit {
  if (course.kind !== 'stage' || feats.keepsakes === 0) return { save, news: NO_NEWS };
  return {
    save: withTrophies(save, course.number, { medals: [], assists, keepsake: true }),
    news: { ...NO_NEWS, isNewKeepsake: !save.stages[course.number]?.keepsake },
  };
}

function creditDay(save: Save, run: Recording, day: number, feats: Feats, isLate: boolean): Credit {
  const { rules, assists } = run;
  const { score, dailyMedals: medals } = feats;
  const held = bestOfDay(scoresUnder(save, rules), day);
  const result = { ticks: isTimed(run, feats) ? feats.ticks : null, score, assists, medals };
  const dailyMedals = DAILY_MEDALS.slice(held?.medals ?? 0, medals);
  return {
    save: (isLate ? withLateDay : withDay)(save, rules, day, result),
    news: {
      ...NO_NEWS,
      isNewBest: held !== undefined && isBetterDay(result, held),
      ...(dailyMedals.length > 0 && { dailyMedals }),
    },
  };
}

function creditStage(save: Save, { rules, course, assists }: Recording, feats: Feats): Credit {
  if (course.kind !== 'stage' || !feats.isFinished) return { save, news: NO_NEWS };

  const held = scoresUnder(save, rules).stages[course.number];
  const score = feats.isWholeStage ? feats.score : 0;
  const { medals } = feats;
  const decorated = withTrophies(save, course.number, { medals, assists, keepsake: false });
  return {
    save: withStageScore(decorated, rules, course.number, { score, assists }),
    news: {
      ...NO_NEWS,
      medals: medals.filter((medal) => !hasMedal(save, course.number, medal)),
      isNewBest: held !== undefined && held.score > 0 && score > held.score,
    },
  };
}
