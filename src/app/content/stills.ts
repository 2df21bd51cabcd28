// Still pictures of a map's symbols: sprites placed in a cell, or a few rows of pixels.

import { TILE_PIXELS as CELL } from '../../core/rules/units';
import type { SpriteName } from '../../generated/sprites';

/** In pixels: a rope or a mast this long leaves any screen. */
export const OUT_OF_SIGHT = 1024;

/** A sprite, and where in its cell its anchor lies. */
export type Still = readonly [sprite: SpriteName, x: number, y: number];

export const filling = (sprite: SpriteName): Still => [sprite, 0, 0];
export const floating = (sprite: SpriteName): Still => [sprite, CELL / 2, CELL / 2];
export const standing = (sprite: SpriteName): Still => [sprite, CELL / 2, CELL];

/** In each row, `#` is a pixel of the ink. */
export interface Glyph {
  readonly ink: string;
  readonly rows: readonly string[];
}

/** Rows become columns. */
export function transposed({ ink, rows }: Glyph): Glyph {
  return { ink, rows: [...(rows[0] ?? '')].map((_, x) => rows.map((row) => row[x]).join('')) };
}
