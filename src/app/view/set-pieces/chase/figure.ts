// A cartoon figure made of outlined parts. Posing the outlines before they become pixels keeps
// every frame hard-edged.

import type { Box, Point } from '../../../../core/physics/box';
import { shade, type ScreenPen, type Picture, type Shader } from '../shapes';

export const LINE = '#120f24';
/** How far into a part its light and its shadow reach. */
const RIM = { light: 3, shadow: 5 };

export type Tones = readonly [shadow: string, plain: string, light: string];

export interface Figure extends Point {
  readonly picture: Picture;
}

/** From `x,y x,y`, as in SVG. */
export function corners(list: string): Point[] {
  return list.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
}

/** Cuts each corner off, twice. */
export function rounded(outline: readonly Point[]): Point[] {
  const cut = (points: readonly Point[]): Point[] =>
    points.flatMap((from, index) => {
      const to = points[(index + 1) % points.length] as Point;
      return [0.25, 0.75].map((share) => between(from, to, share));
    });
  return cut(cut(outline));
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function moved(outline: readonly Point[], by: Point): Point[] {
  return outline.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

export function turned(outline: readonly Point[], pivot: Point, angle: number): Point[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return outline.map(({ x, y }) => ({
    x: pivot.x + (x - pivot.x) * cos - (y - pivot.y) * sin,
    y: pivot.y + (x - pivot.x) * sin + (y - pivot.y) * cos,
  }));
}

/** Asked for every layer of every pixel, so it is worked out once, as a mask. */
function insideOf(...outlines: (readonly Point[])[]): (x: number, y: number) => boolean {
  const points = outlines.flat();
  const [xs, ys] = [points.map(({ x }) => Math.round(x)), points.map(({ y }) => Math.round(y))];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const mask = new Uint8Array(width * height);
  for (const outline of outlines) {
    const crossings = Array.from({ length: height }, (): number[] => []);
    outline.forEach((from, index) => {
      const to = outline[(index + 1) % outline.length] as Point;
      const end = Math.round(Math.max(from.y, to.y));
      for (let y = Math.round(Math.min(from.y, to.y)); y < end; y++) {
        const { x } = between(from, to, (y + 0.5 - from.y) / (to.y - from.y));
        crossings[y - top]?.push((y - top) * width + Math.round(x) - left);
      }
    });
    const ends = crossings.flatMap((row) => row.sort((a, b) => a - b));
    for (let at = 0; at < ends.length; at += 2) mask.fill(1, ends[at], ends[at + 1]);
  }
  return (x, y) =>
    x >= left && x < left + width && y >= top && mask[(y - top) * width + x - left] === 1;
}

/** A marking, with no line round it. */
export function patch(ink: string, outline: readonly Point[]): Shader {
  const has = insideOf(outline);
  return (x, y) => (has(x, y) ? ink : undefined);
}

/** Lit from above, with a line round all its outlines together. */
export function part([shadow, plain, light]: Tones, ...outlines: (readonly Point[])[]): Shader {
  const has = insideOf(...outlines);
  return (x, y) => {
    if (!has(x, y)) return undefined;
    if (!(has(x - 1, y) && has(x + 1, y) && has(x, y - 1) && has(x, y + 1))) return LINE;
    if (!has(x + 1, y - RIM.light)) return light;
    return has(x - 2, y + RIM.shadow + ((x + y) & 1)) ? plain : shadow;
  };
}

/** Rows of characters, from their top left corner. */
export function drawn(
  rows: readonly string[],
  inks: Readonly<Record<string, string>>,
  at: Point,
): Shader {
  // A negative index is looked up as a name, which is many times slower.
  return (x, y) => {
    const symbol = x >= at.x && y >= at.y && rows[y - at.y]?.[x - at.x];
    return symbol ? inks[symbol] : undefined;
  };
}

/** @param layers From back to front. */
export function* paintFigure(box: Box, layers: readonly Shader[]): Generator<void, Figure> {
  const frontFirst = [...layers].reverse();
  const picture = yield* shade(box.width, box.height, (x, y) => {
    for (const layer of frontFirst) {
      const ink = layer(x + box.x, y + box.y);
      if (ink) return ink;
    }
    return undefined;
  });
  return { picture, x: box.x, y: box.y };
}

export function place(pen: ScreenPen, figure: Figure | undefined, x: number, y: number): void {
  if (figure) pen.picture(figure.picture, x + figure.x, y + figure.y);
}
