// An umbrella is taken in passing, glides while the jump is held, and is gone at the next landing.
// It leaves no mark, so it is there again for a hero that comes back.

import { UMBRELLA } from '../rules/toys';
import type { TriggerType } from './thing-type';

export const umbrella = {
  role: 'trigger',
  element: 'umbrella',
  symbols: {
    umbrella: { symbol: 'j', format: 2, tiled: [31, 'umbrella'], read: ({ base }) => base },
  },

  cross({ y }, crossing) {
    if (Math.abs(crossing.heroY - y) <= UMBRELLA.reach) crossing.takeUmbrella();
  },
} as const satisfies TriggerType;
