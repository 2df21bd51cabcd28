// A crow flies in at the height of the hero's last ledge. Its offset is a jitter of that height.

import { hash } from '../rules/random';
import { centreBox, reachAround } from './geometry';
import type { HazardType, MapCell, Placing } from './thing-type';

function read({ rules, column, row, base }: MapCell): Placing {
  const { jitter } = rules.crow;
  return { ...base, offset: (hash(column, row) % (2 * jitter + 1)) - jitter };
}

export const crow = {
  role: 'hazard',
  cause: 'a crow',
  symbols: { crow: { symbol: 'c', tiled: [22, 'crow'], read } },
  // Each one in flight costs every other a little on each tick.
  limit: { most: 250, plural: 'crows' },

  approach: (rules) => rules.crow,

  reach: (rules, { x }, speed) => [
    x - rules.crow.warningTicks * speed,
    reachAround(rules, x, x)[1],
  ],

  findHitBox({ crow: { box: size, speed, height } }, { x, offset }, clock, ledgeY, box) {
    centreBox(box, size, x - clock * speed, ledgeY - height + offset);
    return true;
  },

  formsAt: ({ rules: { crow }, random, x, y }) => [
    { x, y, offset: random.between(-crow.jitter, crow.jitter) },
  ],
} satisfies HazardType;
