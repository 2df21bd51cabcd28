// One day's night, where the daily has twists: its number, its twist, its way home and its medals.

import { HOME_WIDTH } from '../content/home';
import { DISTRICTS, type District } from '../level/districts';
import { wrap } from '../physics/numbers';
import { hash } from '../rules/random';
import type { Rules } from '../rules/rules';
import { TILE } from '../rules/units';
import type { DailyPlan, Twist } from '../rulesets/daily-plan';
import { DAILY_PLANS } from '../rulesets/daily-plans';
import type { Nights, Ruleset } from '../rulesets/ruleset';
import { Platform } from '../sim/platform';
import { EndlessGenerator } from './endless/generator';
import { allRooms } from './endless/rooms';

export interface DailyNight {
  /** From 1, on the plan's first day. */
  readonly number: number;
  readonly seed: number;
  readonly twist: Twist;
  /** With the twist in it. */
  readonly ruleset: Ruleset;
  /** Where it begins. */
  readonly district: District;
  /** To the middle of home. */
  readonly metres: number;
  /** For each of DAILY_MEDALS. */
  readonly medalScores: readonly number[];
}

/** A medal's score is rounded to this, to be easy to keep in mind. */
const MEDAL_STEP = 50;
const WHOLE_PERCENT = 100;

/** A run asks for its own on every tick. */
const lastNights = new WeakMap<Ruleset, DailyNight & { day: number }>();
/** The generator measures jumps once for each object of rules. */
const twistedRulesets = new WeakMap<Twist, Ruleset>();

/** They are dealt like cards, so each comes once in a round. */
export function twistOn(day: number, { twists }: DailyPlan): Twist {
  const dealt = (round: number): Twist[] =>
    twists
      .map((twist, index) => ({ twist, place: hash(round, index) }))
      .sort((a, b) => a.place - b.place)
      .map(({ twist }) => twist);
  const round = Math.floor(day / twists.length);
  const deck = dealt(round);
  // A round that would begin as the last one ended has its first two changed over.
  if (deck[0] === dealt(round - 1).pop()) deck.splice(1, 0, ...deck.splice(0, 1));
  return deck[wrap(day, twists.length)] as Twist;
}

function withTwist(ruleset: Ruleset, plan: DailyPlan, twist: Twist): Ruleset {
  const { rules, pacing } = ruleset;
  const usual = pacing.nights as Nights;
  const districts = { ...usual.districts };
  for (const district of DISTRICTS) {
    const mix = districts[district];
    const chances = { ...mix.chances, ...twist.everyDistrict?.chances };
    districts[district] = { ...mix, ...twist.everyDistrict, chances };
  }
  return {
    ...ruleset,
    rules: { ...rules, ...twist.rules },
    pacing: {
      ...pacing,
      curves: { ...pacing.curves, ...twist.curves },
      nights: { ...usual, ...plan.nights, ...twist.nights, districts },
    },
  };
}

/** The platforms up to home, which is the last. */
export function wayHome(seed: number, ruleset: Ruleset): Platform[] {
  const { rules, pacing } = ruleset;
  const generator = new EndlessGenerator(seed, rules, allRooms({ ruleset }), pacing);
  const platforms: Platform[] = [];
  for (;;) {
    const platform = new Platform(rules, generator.next());
    platforms.push(platform);
    if (platform.things.some(({ kind }) => kind === 'home')) return platforms;
  }
}

/**
 * What a platform holds, before any multiplier: its time, its fish, a close pass of its gap and a
 * closer one of each hazard. High roads are left out, so they are a way to beat the medals.
 */
function worthOf({ left, right, things, plan }: Platform, { score, nearMiss }: Rules): number {
  const { close, closer } = nearMiss?.grades ?? {};
  const fish = things.filter(({ kind }) => kind === 'fish').length;
  const hazards = things.filter(({ type }) => type.role === 'hazard').length;
  const time = Math.floor((right - left) / plan.speed / score.ticksPerPoint);
  return time + fish * score.fish + (close?.points ?? 0) + hazards * (closer?.points ?? 0);
}

function survey(day: number, usual: Ruleset, plan: DailyPlan): DailyNight {
  const twist = twistOn(day, plan);
  const ruleset = twistedRulesets.get(twist) ?? withTwist(usual, plan, twist);
  twistedRulesets.set(twist, ruleset);
  const seed = hash(day, usual.daily.salt);
  const platforms = wayHome(seed, ruleset);
  const [first, home] = [platforms[0], platforms[platforms.length - 1]] as [Platform, Platform];
  const worth = platforms.reduce((sum, platform) => sum + worthOf(platform, ruleset.rules), 0);
  return {
    number: day - plan.firstDay + 1,
    seed,
    twist,
    ruleset,
    district: first.plan.district,
    metres: Math.floor((home.left + HOME_WIDTH / 2) / TILE),
    medalScores: twist.medalPercents.map(
      (percent) => Math.ceil((worth * percent) / WHOLE_PERCENT / MEDAL_STEP) * MEDAL_STEP,
    ),
  };
}

/** Undefined under rules whose daily is a race. */
export function dailyNight(day: number, ruleset: Ruleset): DailyNight | undefined {
  const plan = DAILY_PLANS.get(ruleset);
  if (plan && lastNights.get(ruleset)?.day !== day)
    lastNights.set(ruleset, { day, ...survey(day, ruleset, plan) });
  return lastNights.get(ruleset);
}

/** How many of DAILY_MEDALS a score wins. */
export function medalsFor({ medalScores }: DailyNight, score: number): number {
  return medalScores.filter((needed) => score >= needed).length;
}

/** A clock that is set to before the first gives no number. */
export function numbered({ number }: DailyNight): string {
  return number > 0 ? `Daily #${number}` : 'Daily';
}
