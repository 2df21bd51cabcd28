// Swept collision of one box against others, along one axis.

import type { Axis, Box, Point } from './box';

/**
 * Clamps `moveBy[direction]` in place so that `box` stops at the first obstacle in its way, and
 * returns that obstacle, or null when the whole move is free.
 *
 * It measures the gap to each obstacle instead of testing where the box would end up, so nothing
 * is too thin and no move too fast. The rules at the edges:
 *
 * - Of obstacles equally near, the first listed wins.
 * - Arriving exactly flush is no hit. Pushing from flush is a hit, and a move of 0.
 * - Touching never blocks sliding along or leaving.
 * - An obstacle that the box already overlaps is ignored, so a box can always get out.
 * - Where neither has any thickness along the axis, flush has no side, and blocks both ways.
 *
 * There is no tolerance. In whole numbers a clamped box ends exactly flush; with fractions such as
 * 0.1, rounding can leave it a hair inside, which is why the game counts in subpixels.
 *
 * @param collideables Only what is solid for this move.
 * @throws RangeError when the move is not finite.
 */
export function calculateCollision<Collideable extends Readonly<Box>>(
  box: Readonly<Box>,
  direction: Axis,
  collideables: readonly Collideable[],
  moveBy: Point,
): Collideable | null {
  const horizontal = direction === 'x';
  const move = horizontal ? moveBy.x : moveBy.y;
  if (!Number.isFinite(move)) {
    throw new RangeError(`moveBy.${direction} must be a finite number, but it is ${move}.`);
  }

  let free = Math.abs(move);
  let nearest: Collideable | null = null;
  // Indexed, since this is in the prover's inner loop.
  for (let index = 0; index < collideables.length; index++) {
    const obstacle = collideables[index] as Collideable;
    if (!sharesLane(box, obstacle, horizontal)) continue;
    const gap =
      move > 0 ? gapBetween(box, obstacle, horizontal) : gapBetween(obstacle, box, horizontal);
    // A negative gap is an obstacle behind the box, or one that it already overlaps.
    if (gap >= 0 && gap < free) {
      free = gap;
      nearest = obstacle;
    }
  }

  // Spelled out for zero, since negating it would give -0.
  const clamped = free === 0 ? 0 : Math.sign(move) * free;
  if (horizontal) moveBy.x = clamped;
  else moveBy.y = clamped;
  return nearest;
}

/** Whether two boxes overlap across the direction of travel, and so could ever meet. */
function sharesLane(a: Readonly<Box>, b: Readonly<Box>, horizontal: boolean): boolean {
  return horizontal
    ? a.y < b.y + b.height && b.y < a.y + a.height
    : a.x < b.x + b.width && b.x < a.x + a.width;
}

/** From the far side of `first` to the near side of `second`, along the axis. */
function gapBetween(first: Readonly<Box>, second: Readonly<Box>, horizontal: boolean): number {
  return horizontal ? second.x - (first.x + first.width) : second.y - (first.y + first.height);
}
