// A door leads to the area that its text names.

import { TILE } from '../rules/units';
import type { TriggerType } from './thing-type';

/** From its sill. A hero that jumps higher than this passes the door by. */
export const DOOR_HEIGHT = 1.5 * TILE;

export const door = {
  role: 'trigger',
  isMilestone: true,
  symbols: {
    door: {
      symbol: 'n',
      tiled: [27, 'door'],
      needsFooting: true,
      read: (cell) => ({ ...cell.base, text: cell.label() }),
    },
  },

  cross({ y, text }, crossing) {
    if (crossing.heroY <= y && crossing.heroY > y - DOOR_HEIGHT) crossing.enterArea(text);
  },
} satisfies TriggerType;
