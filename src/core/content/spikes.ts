// Spikes are drawn as tiles, and each row of them is one hazard, and so one graze.

import { setBox } from '../physics/box';
import { range } from '../physics/numbers';
import { TILE } from '../rules/units';
import { reachAround } from './geometry';
import type { HazardType, Placing } from './thing-type';

/** A row that begins at `left`, and stands on `y` or hangs from it. */
export function rowOfSpikes(left: number, y: number, tiles: number, hanging: boolean): Placing {
  const half = (tiles * TILE) / 2;
  return { x: left + half, y, from: -half, to: half, vertical: hanging };
}

export const spikes = {
  role: 'hazard',
  cause: 'spikes',
  symbols: {},

  reach: (rules, { x, from, to }) => reachAround(rules, x + from, x + to),

  findHitBox(rules, { x, y, from, to, vertical }, _clock, _ledgeY, box) {
    const { height, inset } = rules.spikes;
    setBox(box, x + from + inset, vertical ? y : y - height, to - from - 2 * inset, height);
    return true;
  },

  formsAt: ({ random, x, y, left, longestRow }) =>
    range(1, random.between(1, longestRow))
      .reverse()
      .map((tiles) => {
        const column = Math.ceil((x - left) / TILE - tiles / 2);
        return rowOfSpikes(left + column * TILE, y, tiles, false);
      }),
} satisfies HazardType;
