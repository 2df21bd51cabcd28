// A fish is worth points, and traces a good line.

import { reachAround } from './geometry';
import type { PickupType } from './thing-type';

export const fish = {
  role: 'pickup',
  counter: 'fish',
  isDrawnIn: true,
  symbols: { fish: { symbol: 'o', tiled: [16, 'fish'], read: ({ middle }) => middle } },
  reach: (rules, { x }) => reachAround(rules, x - (rules.zoomies?.magnet.width ?? 0) / 2, x),
  size: (rules) => rules.fish,
  points: (rules) => rules.score.fish,
} satisfies PickupType;
