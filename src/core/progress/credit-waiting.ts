// Credits the runs that a save holds for it. A run that two tabs both played counts once.

import { LevelError } from '../level/level-error';
import { creditFeats, NO_NEWS, type News } from './credit';
import { featsOf } from './feats';
import type { Save } from './save';
import { withBest } from './scores';
import type { KeptRun } from './stored-runs';

/** A tab would have to stay paused through this many other paused runs to count twice. */
const MOST_REMEMBERED = 200;

export interface Credited {
  readonly run: KeptRun;
  readonly news: News;
  /** Absent if nothing of it was new. */
  readonly reached?: { readonly score: number; readonly metres: number };
}

function creditOne(before: Save, run: KeptRun): { save: Save; credited: Credited } {
  const { id, isLate, ...recording } = run;
  const countedTicks = before.counted.find(([counted]) => counted === id)?.[1] ?? 0;
  const feats = featsOf(recording);
  const { save, news } = creditFeats(before, recording, feats, countedTicks, isLate);

  const reached = { score: feats.score, metres: feats.metres };
  const isEndless = run.course.kind === 'endless';
  const after = isEndless ? withBest(save, run.rules, { ...reached, assists: run.assists }) : save;
  const others = save.counted.filter(([counted]) => counted !== id);
  const own = id === undefined ? [] : [[id, Math.max(countedTicks, run.ticks)] as const];
  return {
    save: { ...after, counted: [...own, ...others].slice(0, MOST_REMEMBERED) },
    credited: { run, news, ...(run.ticks > countedTicks && { reached }) },
  };
}

/** A run under rules or on a course that this release lacks earns nothing. */
export function creditWaitingRuns(before: Save): { save: Save; credited: Credited[] } {
  let save: Save = { ...before, uncredited: [] };
  const credited = before.uncredited.map((run) => {
    try {
      const after = creditOne(save, run);
      save = after.save;
      return after.credited;
    } catch (error) {
      if (error instanceof RangeError || error instanceof LevelError) return { run, news: NO_NEWS };
      throw error;
    }
  });
  return { save, credited };
}
