// Gives a save what a run has earned, worked out from the run's inputs alone.

import type { Recording } from '../replay/recording';
import { findRuleset } from '../rulesets/look-up';
import { featsOf, type Feats } from './feats';
import { figuresAfter } from './figures';
import { ghostsAfter } from './ghosts';
import type { Look } from './looks';
import { activeMissions, missionsAfter, type Mission } from './missions';
import { hasMedal, isBetterDay, joinDays, joinStages } from './records';
import type { Medal, Save } from './save';
import { isUnlocked, unlockedLooks } from './unlocks';

/** What a run earned that the save did not have. */
export interface News {
  readonly medals: readonly Medal[];
  readonly missions: readonly Mission[];
  readonly looks: readonly Look[];
  readonly isNewKeepsake: boolean;
  /** It beat an earlier result for the stage or the day. A first result beats none. */
  readonly isNewBest: boolean;
}

export const NO_NEWS: News = {
  medals: [],
  missions: [],
  looks: [],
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
 */
export function creditFeats(
  save: Save,
  recording: Recording,
  feats: Feats,
  countedTicks = 0,
): Credit {
  if (recording.turns) return creditRoam(save, recording, feats);

  const record = creditRecord(save, recording, feats);
  const counted = countedTicks > 0 ? featsOf({ ...recording, ticks: countedTicks }) : undefined;
  // Anyone can draw a level that makes a mission easy.
  const hasMissions = recording.course.kind !== 'level' && recording.ticks > countedTicks;
  const after: Save = {
    ...record.save,
    missions: hasMissions ? missionsAfter(save, feats) : save.missions,
    figures: figuresAfter(save.figures, feats, counted),
    ghosts: ghostsAfter(save.ghosts, recording, feats),
  };
  const news: News = {
    ...record.news,
    missions: activeMissions(save).filter(({ id }) => after.missions.done.includes(id)),
    looks: unlockedLooks(after).filter((look) => !isUnlocked(save, look)),
  };
  return { save: after, news };
}

function creditRoam(save: Save, { course, assists }: Recording, feats: Feats): Credit {
  if (course.kind !== 'stage' || feats.keepsakes === 0) return { save, news: NO_NEWS };
  const held = save.stages[course.number];
  const record = joinStages(held, { medals: [], score: 0, assists, keepsake: true });
  return {
    save: { ...save, stages: { ...save.stages, [course.number]: record } },
    news: { ...NO_NEWS, isNewKeepsake: !held?.keepsake },
  };
}

function creditRecord(save: Save, { course, assists }: Recording, feats: Feats): Credit {
  if (course.kind === 'daily') {
    const held = save.days[course.day];
    const result = { ticks: feats.isFinished ? feats.ticks : null, score: feats.score, assists };
    return {
      save: { ...save, days: { ...save.days, [course.day]: joinDays(held, result) } },
      news: { ...NO_NEWS, isNewBest: held !== undefined && isBetterDay(result, held) },
    };
  }
  if (course.kind !== 'stage' || !feats.isFinished) return { save, news: NO_NEWS };

  const held = save.stages[course.number];
  const score = feats.isWholeStage ? feats.score : 0;
  const record = joinStages(held, { medals: feats.medals, score, assists, keepsake: false });
  return {
    save: { ...save, stages: { ...save.stages, [course.number]: record } },
    news: {
      ...NO_NEWS,
      medals: feats.medals.filter((medal) => !hasMedal(save, course.number, medal)),
      isNewBest: held !== undefined && held.score > 0 && score > held.score,
    },
  };
}
