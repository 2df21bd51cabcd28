// The daily of each set of rules that has twists. It is apart from the sets so that it loads late.

import type { DailyPlan } from './daily-plan';
import type { Ruleset } from './ruleset';
import { RULESET_2 } from './v2';
import { DAILY_2 } from './v2/daily';

/** The daily of any other set is a race to its target. */
export const DAILY_PLANS: ReadonlyMap<Ruleset, DailyPlan> = new Map([[RULESET_2, DAILY_2]]);
