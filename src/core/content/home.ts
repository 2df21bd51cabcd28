// The lit window that ends a night of an endless run.

import { TILE } from '../rules/units';
import type { TriggerType } from './thing-type';

/** Of the house that the window is in, which the cat runs on through. */
export const HOME_WIDTH = 14 * TILE;

export const home = {
  role: 'trigger',
  symbols: {},
  isMilestone: true,
  reach: (_rules, { x }) => [x - 2 * TILE, x + HOME_WIDTH],
  cross: (_home, crossing) => crossing.comeHome(),
} satisfies TriggerType;
