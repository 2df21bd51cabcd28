// Circles in whole pixels, since a stroked one would be smoothed.

import type { Point } from '../../core/physics/box';

const circles: Point[][] = [];

/** Clockwise from the top, around 0, 0. */
export function circleOf(radius: number): readonly Point[] {
  const count = Math.ceil(2 * Math.PI * radius);
  return (circles[radius] ??= Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: Math.round(radius * Math.sin(angle)), y: Math.round(-radius * Math.cos(angle)) };
  }));
}

/** Stamps a square on each point, in one call. */
export function stamp(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  ink: string,
  size = 1,
): void {
  const back = size >> 1;
  context.fillStyle = ink;
  context.beginPath();
  for (const { x, y } of points) context.rect(x - back, y - back, size, size);
  context.fill();
}

/** The rows of a disc from the bottom up to a share of its height. */
export function fillDisc(
  context: CanvasRenderingContext2D,
  radius: number,
  ink: string,
  share = 1,
): void {
  context.fillStyle = ink;
  context.beginPath();
  for (let y = radius; y > radius - (2 * radius + 1) * share; y--) {
    const half = Math.round(Math.sqrt(radius * radius - y * y));
    context.rect(-half, y, 2 * half + 1, 1);
  }
  context.fill();
}
