// Every set of rules that this release can play, the oldest first.

import type { Ruleset } from './ruleset';
import { RULESET_1 } from './v1';
import { RULESET_2 } from './v2';

export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [RULESET_1, RULESET_2];
