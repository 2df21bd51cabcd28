// Points and axis-aligned boxes, in any one unit, with y growing downward.

export type Axis = 'x' | 'y';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are the top left corner. Either side may be zero. */
export interface Box extends Point {
  width: number;
  height: number;
}

export function emptyBox(): Box {
  return { x: 0, y: 0, width: 0, height: 0 };
}

/** Rewrites a box, so that code that runs on every tick need not allocate one. */
export function setBox(box: Box, x: number, y: number, width: number, height: number): Box {
  box.x = x;
  box.y = y;
  box.width = width;
  box.height = height;
  return box;
}

/** Boxes that only touch do not overlap. */
export function overlaps(a: Readonly<Box>, b: Readonly<Box>): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
