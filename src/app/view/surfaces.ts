// Finds the surfaces of a course, for the camera and for what stands on them.

import { isFooting } from '../../core/level/tiles';
import { TILE } from '../../core/rules/units';
import type { Platform } from '../../core/sim/platform';

/** The top at `x` that can be stood on and is nearest in height to `nearY`. In subpixels. */
export function surfaceAt(platforms: readonly Platform[], x: number, nearY: number): number | null {
  let nearest: number | null = null;
  for (const platform of platforms) {
    if (x < platform.left || x >= platform.right) continue;
    const column = platform.columnAt(x);
    for (let row = 0; row < platform.plan.grid.rows; row++) {
      if (!isFooting(platform.tileAt(column, row)) || isFooting(platform.tileAt(column, row - 1)))
        continue;
      const y = platform.plan.y + row * TILE;
      if (nearest === null || Math.abs(y - nearY) <= Math.abs(nearest - nearY)) nearest = y;
    }
  }
  return nearest;
}
