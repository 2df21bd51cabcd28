// The shape of a set of rules' numbers, and the few that hold under every set.

import { RULES } from '../rulesets/v1/numbers';
import type { LoopRules } from './loop-rules';
import { ms, px } from './units';

export type { Size } from '../physics/box';

/** The numbers of rules 1, which whatever is given no others goes by. */
export { RULES };

export type Rules = Readonly<typeof RULES> & LoopRules;

/** A proof holds when each of its downs and ups is moved by up to this many ticks either way. */
export const FAIR_MARGIN = ms(50);

/** The least that a press, or the gap between two, lasts if no shift is to close it up. */
export function shortestPress(margin: number): number {
  return 2 * margin + 1;
}

/** Every screen shows at least this much ahead of the hero, and courses are made to fit it. */
export const LOOK_AHEAD = px(240);

/** The simulation keeps this much of the world behind the hero: more than the widest view shows. */
export const KEEP_BEHIND = px(384);

export const TIER_COUNT = RULES.tierSpeeds.length;

/** Tiers are numbered from 1. */
export function speedOfTier(rules: Rules, tier: number): number {
  const speed = rules.tierSpeeds[tier - 1];
  if (speed === undefined) {
    throw new RangeError(`There is no speed ${tier}: use 1 to ${rules.tierSpeeds.length}.`);
  }
  return speed;
}
