// Days in a row on which the daily was played. All that rewards a streak reads it from here.

import type { Save } from './save';
import { scoredRules, scoresUnder } from './scores';

export interface Streak {
  /** It never falls, since no day's result is ever dropped. */
  readonly longest: number;
  /** The one that ends today, or that ended yesterday and so can still go on. */
  readonly current: number;
}

/** Those with any run that was begun on the day, under any rules. The earliest first. */
export function daysOnTime(save: Save): number[] {
  const days = scoredRules(save).flatMap((rules) => Object.keys(scoresUnder(save, rules).days));
  return days.map(Number).sort((a, b) => a - b);
}

/** Without `today`, only `longest` is known. */
export function streakOf(save: Save, today = Infinity): Streak {
  const endingOn = new Map<number, number>();
  let longest = 0;
  for (const day of daysOnTime(save)) {
    const length = (endingOn.get(day - 1) ?? 0) + 1;
    endingOn.set(day, length);
    longest = Math.max(longest, length);
  }
  // Someone who has flown west may have played tomorrow's already.
  const lengths = [today + 1, today, today - 1].map((day) => endingOn.get(day) ?? 0);
  return { longest, current: Math.max(...lengths) };
}
