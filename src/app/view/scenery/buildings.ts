// Paints what the hero can touch, a cell at a time: plain masonry, girders, and their edges.

import type { District } from '../../../core/level/districts';
import { isMasonry, Tile, type TileSource } from '../../../core/level/tiles';
import { hash } from '../../../core/rules/random';
import { TILE_PIXELS as CELL } from '../../../core/rules/units';
import type { PlatformPlan } from '../../../core/sim/platform';
import { INKS } from '../../content/inks';
import type { Atlas } from '../atlas';
import { toPixels } from '../frame-context';
import { SHADE, themeOf } from './themes';

export interface BuildingSite {
  tiles: TileSource;
  /** Its page of the atlas must have arrived. */
  district: District;
  /** Differs from one platform to the next. */
  seed: number;
  /** Its walls are painted already, and lack only their edges. */
  hasFacades?: boolean;
}

/** The colour of every edge that can be landed on. */
export const LANDABLE = INKS.cream;

const EDGE_THICKNESS = 2;

/** A number that differs from one platform to the next, for the choices of its scenery. */
export function seedOf({ x, serial }: PlatformPlan): number {
  return hash(toPixels(x), serial);
}

/** Paints the still look of one cell at canvas pixel `x`, `y`, and nothing outside it. */
export function paintCell(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  { tiles, district, seed, hasFacades }: BuildingSite,
  column: number,
  row: number,
  x: number,
  y: number,
): void {
  const tile = tiles.tileAt(column, row);
  if (tile !== Tile.Solid && tile !== Tile.OneWay) return;
  const isOpen = (right: number, down: number): boolean =>
    !isMasonry(tiles.tileAt(column + right, row + down));
  const fill = (ink: string, left: number, top: number, width: number, height: number): void => {
    context.fillStyle = ink;
    context.fillRect(x + left, y + top, width, height);
  };

  if (tile === Tile.OneWay) {
    atlas.draw(context, `${district}-girder`, x, y);
    return fill(LANDABLE, 0, 0, CELL, EDGE_THICKNESS);
  }
  const { wall, trim } = themeOf(district);
  if (!hasFacades) {
    fill(wall, 0, 0, CELL, CELL);
    atlas.draw(context, 'texture', x, y);
    if (isOpen(0, -1)) atlas.draw(context, `${district}-roof`, x, y, hash(seed, column));
  }
  if (isOpen(0, 1)) {
    fill(SHADE, 0, CELL - 3, CELL, 2);
    fill(trim, 0, CELL - 1, CELL, 1);
  }
  if (isOpen(-1, 0)) fill(trim, 0, 0, 1, CELL);
  if (isOpen(1, 0)) fill(trim, CELL - 1, 0, 1, CELL);
  if (isOpen(0, -1)) fill(LANDABLE, 0, 0, CELL, EDGE_THICKNESS);
}
