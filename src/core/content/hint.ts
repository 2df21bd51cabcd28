// A hint shows its text for a while after it is passed.

import { seconds } from '../rules/units';
import type { TriggerType } from './thing-type';

const SHOWN_TICKS = seconds(2.5);

export const hint = {
  role: 'trigger',
  symbols: {
    hint: {
      symbol: '?',
      tiled: [25, 'hint'],
      read: (cell) => ({ ...cell.base, text: cell.label() }),
    },
  },
  reach: (_rules, { x }, speed) => [x, x + SHOWN_TICKS * speed],
} satisfies TriggerType;
