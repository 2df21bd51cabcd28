// A fish is worth points, and traces a good line.

import type { PickupType } from './thing-type';

export const fish = {
  role: 'pickup',
  counter: 'fish',
  symbols: { fish: { symbol: 'o', tiled: [16, 'fish'], read: ({ middle }) => middle } },
  size: (rules) => rules.fish,
  points: (rules) => rules.score.fish,
} satisfies PickupType;
