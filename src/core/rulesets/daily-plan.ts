// A daily that is one short night with a twist. It is plain data, like the rest of a set of rules.

import type { Rules } from '../rules/rules';
import type { DistrictMix, Nights, Pacing } from './ruleset';

/** Each is won by a score, and holds those before it. */
export const DAILY_MEDALS = ['bronze', 'silver', 'gold', 'diamond'] as const;

export type DailyMedal = (typeof DAILY_MEDALS)[number];

export type TwistId =
  | 'one-heart'
  | 'top-speed'
  | 'rats'
  | 'crows'
  | 'cables'
  | 'crumbling'
  | 'power-cut'
  | 'chase'
  | 'near-misses'
  | 'fish'
  | 'catnip'
  | 'ups-and-downs';

/** Each field replaces some of the ruleset's. None may change how an unhurt hero moves. */
export interface Changes {
  readonly rules?: Partial<Rules>;
  readonly curves?: Partial<Pacing['curves']>;
  readonly nights?: Partial<Nights>;
  readonly everyDistrict?: Partial<DistrictMix>;
}

export interface Twist extends Changes {
  readonly id: TwistId;
  readonly name: string;
  /** The score for each medal, in percent of what the day's course holds. */
  readonly medalPercents: readonly [number, number, number, number];
}

export interface DailyPlan {
  /** The day of daily number 1. */
  readonly firstDay: number;
  /** How every day's night differs from an endless run's, before its twist. */
  readonly nights: Partial<Nights>;
  /** At least three, or one could come on two days running. */
  readonly twists: readonly Twist[];
}
