// Moves the hero's body through the terrain, one axis at a time, and forgives its corners.

import { emptyBox, setBox, type Axis, type Point } from '../physics/box';
import { calculateCollision } from '../physics/collision';
import type { Block, Surroundings } from './surroundings';

/** The middle of the feet, and their speed. */
export interface Mover extends Point {
  readonly vx: number;
  readonly vy: number;
}

const sweptBox = emptyBox();
const moveBy: Point = { x: 0, y: 0 };

/** Moves as far as the terrain allows, and returns what was in the way. */
export function sweep(
  mover: Mover,
  world: Surroundings,
  axis: Axis,
  distance: number,
): Block | null {
  const { width, height: bodyHeight } = world.rules.body;
  // Only the feet can land, so a ledge that the body is already level with is not ground.
  const height = axis === 'y' && distance > 0 ? 0 : bodyHeight;
  setBox(sweptBox, mover.x - width / 2, mover.y - height, width, height);
  moveBy.x = axis === 'x' ? distance : 0;
  moveBy.y = axis === 'y' ? distance : 0;
  const blocks = world.blocksInPath(sweptBox, axis, distance, mover.vy > 0);
  const block = calculateCollision(sweptBox, axis, blocks, moveBy);
  mover.x += moveBy.x;
  mover.y += moveBy.y;
  return block;
}

/**
 * Moves sideways, stepping up on to a ledge or ducking under a ceiling that was missed by only a
 * little. Returns whether a wall stopped the move.
 * @param clawHeight How far below a lip it may still pull itself up.
 */
export function moveAcross(mover: Mover, world: Surroundings, clawHeight = 0): boolean {
  const goal = mover.x + mover.vx;
  const block = sweep(mover, world, 'x', mover.vx);
  if (!block) return false;
  const up = mover.y - block.y;
  const down = block.y + block.height - (mover.y - world.rules.body.height);
  const nudge = up <= down ? -up : down;
  // Only where a wall would be a hit. A girder's side is solid only within the usual forgiveness.
  const mayClaw = nudge < 0 && !world.steering && up <= clawHeight;
  const reach = mayClaw ? clawHeight : world.rules.cornerForgiveness;
  return !slipRound(mover, world, nudge, 'x', goal - mover.x, reach);
}

/** Moves up by a negative `distance`. Returns whether a ceiling ended the rise. */
export function moveUp(mover: Mover, world: Surroundings, distance: number): boolean {
  const goal = mover.y + distance;
  const block = sweep(mover, world, 'y', distance);
  if (!block) return false;
  if (!world.steering) return !isBrushingPast(mover, world, distance);

  const half = world.rules.body.width / 2;
  const left = mover.x + half - block.x;
  const right = block.x + block.width - (mover.x - half);
  const nudge = left < right ? -left : right;
  const isAgainstMotion = nudge * mover.vx < 0;
  return isAgainstMotion || !slipRound(mover, world, nudge, 'y', goal - mover.y);
}

/** Finishes a move along `axis` after a small nudge across it, or else changes nothing. */
function slipRound(
  mover: Mover,
  world: Surroundings,
  nudge: number,
  axis: Axis,
  distance: number,
  largestNudge = world.rules.cornerForgiveness,
): boolean {
  if (Math.abs(nudge) > largestNudge) return false;
  const { x, y } = mover;
  const across = axis === 'x' ? 'y' : 'x';
  if (!sweep(mover, world, across, nudge) && !sweep(mover, world, axis, distance)) return true;
  mover.x = x;
  mover.y = y;
  return false;
}

/**
 * A running hero cannot be nudged sideways. Instead, a head that catches only the last few pixels
 * of a ceiling keeps its upward speed until it has run clear.
 */
function isBrushingPast(mover: Mover, world: Surroundings, distance: number): boolean {
  const { x, y } = mover;
  sweep(mover, world, 'x', Math.sign(mover.vx) * world.rules.cornerForgiveness);
  const isClear = !sweep(mover, world, 'y', distance);
  mover.x = x;
  mover.y = y;
  return isClear;
}
