// Every set of rules that this release can play, the oldest first.

import type { Ruleset } from './ruleset';
import { RULESET_1 } from './v1';

export const RULESETS: readonly [Ruleset, ...Ruleset[]] = [RULESET_1];
