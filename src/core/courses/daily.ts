// The daily course: the same for everyone on a UTC date, and won by reaching a score.

import { hash } from '../rules/random';
import type { UnderRules } from '../rulesets/ruleset';
import { RULESET_1 } from '../rulesets/v1';
import { EndlessCourse } from './endless/endless-course';

const MS_PER_DAY = 24 * 60 * 60 * 1000;
/** Under rules 1. */
export const DAILY_TARGET = RULESET_1.daily.target;

/** @param time Milliseconds since 1970, UTC. */
export function dayAt(time: number): number {
  return Math.floor(time / MS_PER_DAY);
}

export function startOfDay(day: number): number {
  return day * MS_PER_DAY;
}

export function dailySeed(day: number, { ruleset = RULESET_1 }: UnderRules = {}): number {
  return hash(day, ruleset.daily.salt);
}

export function dailyCourse(day: number, { ruleset = RULESET_1 }: UnderRules = {}): EndlessCourse {
  const targetScore = ruleset.daily.target;
  return new EndlessCourse(dailySeed(day, { ruleset }), { ruleset, targetScore });
}
