// A prize is a big fish on the high road. Rooms mark it with a keepsake, which a running cat never meets.

import type { PickupType } from './thing-type';

export const prize = {
  role: 'pickup',
  counter: 'prizes',
  symbols: {},
  size: ({ fish }) => ({ width: 2 * fish.width, height: 2 * fish.height }),
  points: (rules) => rules.prizePoints ?? 0,
} satisfies PickupType;
