// The units of the simulation. Everything in a run is a whole number of ticks or subpixels.

export const TICKS_PER_SECOND = 60;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** Subpixels in a logical pixel. Whole subpixels keep a clamped landing exactly flush. */
export const PIXEL = 256;

/** The side of a tile in logical pixels. A tile is also a metre. */
export const TILE_PIXELS = 16;
export const TILE = TILE_PIXELS * PIXEL;

/** Milliseconds as the nearest whole number of ticks. */
export function ms(milliseconds: number): number {
  return Math.round(milliseconds / MS_PER_TICK);
}

/** Seconds as the nearest whole number of ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** Logical pixels as the nearest whole number of subpixels. */
export function px(pixels: number): number {
  return Math.round(pixels * PIXEL);
}
