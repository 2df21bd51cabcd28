// Reads from a set of rules' pacing how hard and how fast an endless run is at a given time.

import type { Element } from '../../content/things';
import { clamp } from '../../physics/numbers';
import { seconds } from '../../rules/units';
import type { Curve, Pacing } from '../../rulesets/ruleset';
import { PACING } from '../../rulesets/v1/pacing';

export { LESSONS, type Lesson } from '../../content/lesson';
export type { Beat, Curve } from '../../rulesets/ruleset';

/** A ruleset will do. Left out, it means rules 1. */
export interface Paced {
  readonly pacing?: Pacing;
}

export function along(
  [easiest, warm, hardest]: Curve,
  tick: number,
  { pacing: { hardening } = PACING }: Paced = {},
): number {
  const share = (from: number, to: number): number => clamp((tick - from) / (to - from), 0, 1);
  const early = (warm - easiest) * share(hardening.from, hardening.warm);
  const late = (hardest - warm) * share(hardening.warm, hardening.until);
  return Math.round(easiest + early + late);
}

export function tierAt(tick: number, { pacing = PACING }: Paced = {}): number {
  return pacing.tierArrivals.filter((second) => seconds(second) <= tick).length;
}

/** The slowest tier at which a player can have met all of these. */
export function firstTierWith(
  elements: ReadonlySet<Element>,
  { pacing = PACING }: Paced = {},
): number {
  const arrivals = pacing.elementArrivals.filter(([element]) => elements.has(element));
  return tierAt(seconds(Math.max(0, ...arrivals.map(([, second]) => second))), { pacing });
}

/** Rules 1's pacing, by the names that release 1 exported. The game itself uses none of them. */
export const {
  safeTicks: SAFE_TICKS,
  opening: OPENING,
  wave: WAVE,
  longestLullTicks: LONGEST_LULL_TICKS,
  elementArrivals: ELEMENT_ARRIVALS,
  tierArrivals: TIER_ARRIVALS,
  districtTicks: DISTRICT_TICKS,
  heightBound: HEIGHT_BOUND,
  heightStep: HEIGHT_STEP,
  shortestGap: SHORTEST_GAP,
  longestGap: LONGEST_GAP,
  hardening: HARDENING,
  curves: CURVES,
  singleJumpTicks: SINGLE_JUMP_TICKS,
  doubleJumpExtraRise: DOUBLE_JUMP_EXTRA_RISE,
  lessonLeadTicks: LESSON_LEAD_TICKS,
  chances: CHANCES,
  fish: FISH,
} = PACING;
export const DRONE_HEIGHTS = { low: PACING.hoverHeights[0], high: PACING.hoverHeights[1] };
