// Rules 2: graded near misses, Zoomies, falls that cost a heart, and nights that end at home.

import { ROOMS_2 } from '../../../generated/rooms';
import type { Ruleset } from '../ruleset';
import { MEDAL_SCORES } from './medal-scores';
import { RULES_2 } from './numbers';
import { PACING_2 } from './pacing';

export const RULESET_2: Ruleset = {
  rules: RULES_2,
  pacing: PACING_2,
  rooms: ROOMS_2,
  medalScores: MEDAL_SCORES,
  daily: { salt: 0xda2117, target: Infinity },
};
