// A keepsake is hidden where only a steered hero can go.

import type { PickupType } from './thing-type';

export const keepsake = {
  role: 'pickup',
  counter: 'keepsakes',
  isOnlyForSteering: true,
  symbols: { keepsake: { symbol: 'k', tiled: [17, 'keepsake'], read: ({ middle }) => middle } },
  size: (rules) => rules.fish,
  points: () => 0,
} satisfies PickupType;
