// Finds the surfaces of a course, for the camera and for what stands on them.

import { liftShift } from '../../core/content/lift';
import { isFooting } from '../../core/level/tiles';
import { TILE } from '../../core/rules/units';
import type { Platform } from '../../core/sim/platform';

function nearer(one: number | null, other: number, nearY: number): number {
  return one === null || Math.abs(other - nearY) <= Math.abs(one - nearY) ? other : one;
}

/**
 * The top at `x` that can be stood on and is nearest in height to `nearY`, with each lift where a
 * running hero finds it. In subpixels. Those over `highestY` are left out.
 */
export function surfaceAt(
  platforms: readonly Platform[],
  x: number,
  nearY: number,
  highestY = -Infinity,
): number | null {
  let nearest: number | null = null;
  const consider = (y: number): void => {
    if (y >= highestY) nearest = nearer(nearest, y, nearY);
  };
  for (const platform of platforms) {
    if (x < platform.left || x >= platform.right) continue;
    const column = platform.columnAt(x);
    for (let row = 0; row < platform.plan.grid.rows; row++) {
      if (!isFooting(platform.tileAt(column, row)) || isFooting(platform.tileAt(column, row - 1)))
        continue;
      consider(platform.plan.y + row * TILE);
    }
    for (const lift of platform.lifts) {
      if (x >= lift.x && x < lift.x + lift.to) consider(lift.y + liftShift(lift, x, false));
    }
  }
  return nearest;
}
