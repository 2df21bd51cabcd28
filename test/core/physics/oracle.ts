// Collision by brute force: too slow for a game, and too plain to be wrong.

import type { Axis, Box } from '../../../src/core/physics/box';
import type { Result } from './drawing';

/** Whether two boxes share more than an edge. */
export function intersect(a: Box, b: Box): boolean {
  const apart =
    a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
  return !apart;
}

export function moved(box: Box, axis: Axis, distance: number): Box {
  return { ...box, [axis]: box[axis] + distance };
}

/**
 * Walks a box of whole numbers one unit at a time, and stops before the step that would enter an
 * obstacle. It looks at all the ground that a step covers, so a box of no thickness works too.
 */
export function walk(box: Box, axis: Axis, obstacles: Box[], distance: number): Result {
  const side = axis === 'x' ? 'width' : 'height';
  const step = Math.sign(distance);
  let walked = 0;
  while (walked !== distance) {
    const covered = { ...moved(box, axis, Math.min(walked, walked + step)), [side]: box[side] + 1 };
    const here = moved(box, axis, walked);
    // Two things of no thickness never intersect, even as one passes through the other.
    const isOnLine = (other: Box) =>
      here[axis] === other[axis] &&
      here[side] + other[side] === 0 &&
      intersect(covered, { ...other, [axis]: covered[axis], [side]: 1 });
    const hit = obstacles.findIndex(
      (other) => !intersect(box, other) && (intersect(covered, other) || isOnLine(other)),
    );
    if (hit >= 0) return { moved: walked, hit };
    walked += step;
  }
  return { moved: walked, hit: null };
}
