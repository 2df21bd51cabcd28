// Finds where to put the view so that a part of the world shows in what the menus leave free.

import { overlaps, type Box, type Point } from '../../core/physics/box';
import type { Viewport } from './viewport';

/** The view's pixels across one of the usual. A whole number keeps the picture's pixels even. */
const ZOOMS = [1, 2] as const;
export type Zoom = (typeof ZOOMS)[number];

/** The world's pixel to put at the top left of the screen, and how far to draw back. */
export interface Framing extends Point {
  readonly zoom: Zoom;
}

/** Every span from one edge to a later one. */
function spansBetween(edges: readonly number[]): [from: number, length: number][] {
  const inside = edges.filter((edge) => edge >= 0 && edge <= 1);
  return inside.flatMap((from) =>
    inside.filter((to) => to > from).map((to): [number, number] => [from, to - from]),
  );
}

function freeBoxes(covered: readonly Box[]): Box[] {
  const columns = spansBetween([0, 1, ...covered.flatMap(({ x, width }) => [x, x + width])]);
  const rows = spansBetween([0, 1, ...covered.flatMap(({ y, height }) => [y, y + height])]);
  // A hair is left off each box, or rounding could make it overlap what it only touches.
  const hair = 1e-6;
  return columns
    .flatMap(([x, width]) =>
      rows.map(([y, height]) => ({ x, y, width: width - hair, height: height - hair })),
    )
    .filter((free) => !covered.some((box) => overlaps(free, box)));
}

/**
 * What is too large even from afar is shown from its left end.
 * @param covered What lies over the picture, in shares of the screen.
 */
export function frameWithin(
  wanted: Box,
  { width, height }: Viewport,
  covered: readonly Box[],
): Framing {
  const room = (free: Box): number =>
    Math.min((free.width * width) / wanted.width, (free.height * height) / wanted.height);
  const whole = { x: 0, y: 0, width: 1, height: 1 };
  const [free = whole] = freeBoxes(covered).sort(
    (a, b) => room(b) - room(a) || b.width * b.height - a.width * a.height,
  );
  const zoom = ZOOMS.find((candidate) => candidate * room(free) >= 1) ?? 2;
  const spareAcross = Math.max(0, free.width * width * zoom - wanted.width);
  const spareDown = free.height * height * zoom - wanted.height;
  return {
    x: Math.round(wanted.x - free.x * width * zoom - spareAcross / 2),
    y: Math.round(wanted.y - free.y * height * zoom - spareDown / 2),
    zoom,
  };
}

export function zoomedOut(
  { scale, width, height, heroX, groundY }: Viewport,
  zoom: Zoom,
): Viewport {
  return {
    scale: scale / zoom,
    width: width * zoom,
    height: height * zoom,
    heroX: heroX * zoom,
    groundY: groundY * zoom,
  };
}
