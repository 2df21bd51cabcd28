// Turns a drawing into boxes, and turns any case to face each of the four directions.

import type { Axis, Box } from '../../../src/core/physics/box';
import { calculateCollision } from '../../../src/core/physics/collision';

export const box = (x: number, y: number, width: number, height: number): Box => ({
  x,
  y,
  width,
  height,
});

/** The box around all the cells that show a letter. A cell is one unit. */
export function boxOf(drawing: string, letter: string): Box {
  const cells = drawing
    .trim()
    .split('\n')
    .flatMap((row, y) => [...row.trim()].flatMap((cell, x) => (cell === letter ? [{ x, y }] : [])));
  if (cells.length === 0) throw new Error(`The drawing has no "${letter}".`);
  const xs = cells.map(({ x }) => x);
  const ys = cells.map(({ y }) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return box(x, y, Math.max(...xs) + 1 - x, Math.max(...ys) + 1 - y);
}

export const transpose = ({ x, y, width, height }: Box) => box(y, x, height, width);
const mirror = ({ x, y, width, height }: Box) => box(0 - x - width, y, width, height);

export interface Direction {
  name: string;
  axis: Axis;
  sign: 1 | -1;
  /** From a picture in which forward is to the right. */
  turn(box: Box): Box;
}

export const DIRECTIONS: Direction[] = [
  { name: 'right', axis: 'x', sign: 1, turn: (original) => original },
  { name: 'left', axis: 'x', sign: -1, turn: mirror },
  { name: 'down', axis: 'y', sign: 1, turn: transpose },
  { name: 'up', axis: 'y', sign: -1, turn: (original) => transpose(mirror(original)) },
];

/** How far a box got, and the index of the obstacle that stopped it. */
export interface Result {
  moved: number;
  hit: number | null;
}

export function collide(mover: Box, axis: Axis, obstacles: Box[], distance: number): Result {
  const moveBy = { x: 0, y: 0, [axis]: distance };
  const hit = calculateCollision(mover, axis, obstacles, moveBy);
  return { moved: moveBy[axis], hit: hit && obstacles.indexOf(hit) };
}

/** Plays a case that is stated facing right in another direction, and turns the result back. */
export function collideFacing(
  { axis, sign, turn }: Direction,
  mover: Box,
  obstacles: Box[],
  forward: number,
): Result {
  const { moved, hit } = collide(turn(mover), axis, obstacles.map(turn), sign * forward);
  // A zero is passed on untouched, so that a -0 would show.
  return { moved: moved === 0 ? moved : sign * moved, hit };
}
