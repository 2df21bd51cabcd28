// The daily course, which is the same for everyone: a race to a score, or a night with a twist.

import { hash } from '../rules/random';
import type { Ruleset, UnderRules } from '../rulesets/ruleset';
import { RULESET_1 } from '../rulesets/v1';
import type { Press } from '../sim/presses';
import { dailyNight } from './daily-night';
import { EndlessCourse, provenLine, type EndlessOptions } from './endless/endless-course';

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

function optionsFor(day: number, ruleset: Ruleset): EndlessOptions {
  const night = dailyNight(day, ruleset);
  return night
    ? { ruleset: night.ruleset, metres: night.metres }
    : { ruleset, targetScore: ruleset.daily.target };
}

/** The presses that it was built around. They go on past its end. */
export function dailyLine(day: number, { ruleset = RULESET_1 }: UnderRules = {}): Iterable<Press> {
  return provenLine(dailySeed(day, { ruleset }), optionsFor(day, ruleset));
}

export function dailyCourse(day: number, { ruleset = RULESET_1 }: UnderRules = {}): EndlessCourse {
  return new EndlessCourse(dailySeed(day, { ruleset }), optionsFor(day, ruleset));
}
