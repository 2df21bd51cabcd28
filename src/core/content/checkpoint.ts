// A checkpoint is where a run of a level can begin again after a death.

import type { TriggerType } from './thing-type';

export const checkpoint = {
  role: 'trigger',
  isMilestone: true,
  symbols: {
    checkpoint: {
      symbol: '+',
      tiled: [26, 'checkpoint'],
      needsFooting: true,
      read: ({ base }) => base,
    },
  },
  cross: (_checkpoint, crossing) => crossing.setCheckpoint(),
} satisfies TriggerType;
