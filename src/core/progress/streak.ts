// Days in a row on which the daily was played. All that rewards a streak reads it from here.

import type { Save } from './save';
import { scoredRules, scoresUnder } from './scores';

export interface Streak {
  /** It never falls, since no day's result is ever dropped. */
  readonly longest: number;
  /** The one that ends today, or that ended yesterday and so can still go on. */
  readonly current: number;
}

/** Any run counts, under any rules. Without `today`, only `longest` is known. */
export function streakOf(save: Save, today = Infinity): Streak {
  const days = scoredRules(save).flatMap((rules) => Object.keys(scoresUnder(save, rules).days));
  const endingOn = new Map<number, number>();
  let longest = 0;
  for (const day of days.map(Number).sort((a, b) => a - b)) {
    const length = (endingOn.get(day - 1) ?? 0) + 1;
    endingOn.set(day, length);
    longest = Math.max(longest, length);
  }
  return { longest, current: endingOn.get(today) ?? endingOn.get(today - 1) ?? 0 };
}
