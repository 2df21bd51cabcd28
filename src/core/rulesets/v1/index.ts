// Rules 1, as released. Nothing in this folder, or in its rooms, may change a run.

import { ROOMS } from '../../../generated/rooms';
import type { Ruleset } from '../ruleset';
import { RULES } from './numbers';
import { PACING } from './pacing';

export const RULESET_1: Ruleset = {
  rules: RULES,
  pacing: PACING,
  rooms: ROOMS,
  // About a minute for a careful run, and half a minute for a very bold one.
  daily: { salt: 0xda117, target: 3000 },
};
