// The paths, boxes and reaches that several kinds of thing share.

import { setBox, type Box } from '../physics/box';
import { wrap } from '../physics/numbers';
import type { Rules, Size } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Placement, Reach } from './thing-type';

/** The offset along a path after going `distance` back and forth, first towards its `from` end. */
export function alongPath({ from, to }: Placement, distance: number): number {
  const length = to - from;
  if (length === 0) return 0;
  return from + Math.abs(length - wrap(to + distance, 2 * length));
}

export function centreBox(box: Box, { width, height }: Size, x: number, y: number): void {
  setBox(box, x - width / 2, y - height / 2, width, height);
}

/** No hit box may reach more than half a tile past `left` or `right`. */
export function reachAround({ grazeBox }: Rules, left: number, right: number): Reach {
  const margin = (grazeBox.width + TILE) / 2;
  return [left - margin, right + margin];
}

export function reachOfPath(rules: Rules, { x, from, to, vertical }: Placement): Reach {
  return vertical ? reachAround(rules, x, x) : reachAround(rules, x + from, x + to);
}

/** The length of the unbroken run of cells, 1, 2, 3 and more steps away, that pass a test. */
export function extent(passes: (steps: number) => boolean, longest = Infinity): number {
  let steps = 0;
  while (steps * TILE < longest && passes(steps + 1)) steps++;
  return Math.min(steps * TILE, longest);
}
