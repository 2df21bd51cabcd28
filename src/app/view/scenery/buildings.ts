// Paints the buildings that the hero runs on, a cell at a time, each from the tiles about it.

import type { District } from '../../../core/level/districts';
import { isMasonry, Tile, type TileSource } from '../../../core/level/tiles';
import { wrap } from '../../../core/physics/numbers';
import { hash } from '../../../core/rules/random';
import { TILE_PIXELS as CELL } from '../../../core/rules/units';
import type { PlatformPlan } from '../../../core/sim/platform';
import { INKS } from '../../content/inks';
import { LAYOUTS, type Atlas } from '../atlas';
import { toPixels } from '../frame-context';
import { translucent } from './pixel-canvas';
import { SHADE, themeOf } from './themes';

export interface BuildingSite {
  tiles: TileSource;
  /** Its page of the atlas must have arrived. */
  district: District;
  /** Differs from one platform to the next. */
  seed: number;
}

type Part = 'wall' | 'roof' | 'window' | 'room' | 'pipe' | 'fitting' | 'grille' | 'girder' | 'prop';

/** The colour of every edge that can be landed on. */
export const LANDABLE = INKS.cream;

const EDGE_THICKNESS = 2;
const STOREY_ROWS = 2;
/** The rows of a storey that a window's glass fills. */
const GLASS = { top: 5, bottom: 23 };
const SIDE_SHADOW = '#05030f70';
/** One in so many. */
const ODDS = { litWindow: 3, pipe: 7, fitting: 5, prop: 2 };
/** Props keep to every so many columns, so that they never crowd into a wall. */
const PROP_SPACING = 2;
/** Girders stand on trestles at their ends and this many columns apart, too dim to look solid. */
const TRESTLE = { spacing: 6, inset: 4, width: 8, opacity: 0.5 };

/** A number that differs from one platform to the next, for the choices of its scenery. */
export function seedOf({ x, serial }: PlatformPlan): number {
  return hash(toPixels(x), serial);
}

/** The cell being painted. Places are relative to it, and everything is cut off at its edges. */
class Cell {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly atlas: Atlas,
    readonly site: BuildingSite,
    readonly column: number,
    readonly row: number,
    private readonly x: number,
    private readonly y: number,
  ) {}

  tile(right: number, down: number): Tile {
    return this.site.tiles.tileAt(this.column + right, this.row + down);
  }

  isBuilt(right: number, down: number): boolean {
    return isMasonry(this.tile(right, down));
  }

  /** A number that belongs to the cell `down` rows from this one. */
  luck(down = 0): number {
    return hash(hash(this.site.seed, this.column), this.row + down);
  }

  fill(colour: string, left: number, top: number, width: number, bottom: number): void {
    const from = Math.max(0, top);
    this.context.fillStyle = colour;
    this.context.fillRect(this.x + left, this.y + from, width, Math.min(CELL, bottom) - from);
  }

  /** Draws the part of a sprite that falls in this cell, when its top is at `top`. */
  stamp(part: Part, frame: number, top = 0, left = 0, width = CELL): void {
    const name = `${this.site.district}-${part}` as const;
    const sprite = LAYOUTS[name];
    const from = Math.max(0, top);
    const height = Math.min(CELL, top + sprite.height) - from;
    if (height <= 0) return;
    this.context.drawImage(
      this.atlas.pageOf(name),
      sprite.x + (frame % sprite.frames) * CELL + left,
      sprite.y + from - top,
      width,
      height,
      this.x + left,
      this.y + from,
      width,
      height,
    );
  }
}

/** Windows, pipes and signs, in storeys that line up across the whole building. */
function paintFacade(cell: Cell): void {
  const { seed, district } = cell.site;
  const { bays, darkGlass, litGlass, glassInset } = themeOf(district);
  const pattern = bays[hash(seed, 1) % bays.length] ?? '';
  const isWindowBay = pattern[wrap(cell.column, pattern.length)] === '#';
  const bayLuck = hash(cell.column, seed);
  if (!isWindowBay && bayLuck % ODDS.pipe === 0) return cell.stamp('pipe', cell.luck());

  const first = -wrap(cell.row + seed, STOREY_ROWS);
  const other = first === 0 ? 1 : -1;
  const hasRoom =
    cell.tile(0, other) === Tile.Solid &&
    cell.isBuilt(0, first - 1) &&
    cell.isBuilt(-1, other) &&
    cell.isBuilt(1, other);
  const luck = cell.luck(first);
  const top = first * CELL;
  if (!hasRoom) {
    if (isWindowBay && cell.isBuilt(0, -1)) cell.stamp('grille', 0);
  } else if (isWindowBay) {
    // Neighbouring windows share a room, and so its light.
    const room = hash(seed + Math.floor(cell.column / pattern.length), cell.row + first);
    const isLit = room % ODDS.litWindow === 0 && luck % 5 > 0;
    const glass = (isLit && litGlass[(room >> 8) % litGlass.length]) || darkGlass;
    cell.fill(glass, glassInset, top + GLASS.top, CELL - 2 * glassInset, top + GLASS.bottom);
    cell.stamp('room', luck >> 8, top + GLASS.top);
    cell.stamp('window', hash(seed, 2) + Number((luck >> 16) % 6 === 0), top);
  } else if (luck % ODDS.fitting === 0) {
    cell.stamp('fitting', luck >> 8, top);
  }
}

function paintSolid(cell: Cell): void {
  const { walls, trim } = themeOf(cell.site.district);
  const isRoof = !cell.isBuilt(0, -1);
  const isLeftEnd = !cell.isBuilt(-1, 0);
  const isRightEnd = !cell.isBuilt(1, 0);
  cell.fill(walls[hash(cell.site.seed, 0) % walls.length] ?? SHADE, 0, 0, CELL, CELL);
  cell.stamp('wall', cell.luck() >> 4);
  if (isRoof) cell.stamp('roof', cell.luck());
  else if (!isLeftEnd && !isRightEnd) paintFacade(cell);

  if (!cell.isBuilt(0, 1)) {
    cell.fill(SHADE, 0, CELL - 3, CELL, CELL);
    cell.fill(trim, 0, CELL - 1, CELL, CELL);
  }
  if (isLeftEnd) {
    cell.fill(SIDE_SHADOW, 0, 0, 3, CELL);
    cell.fill(trim, 0, 0, 1, CELL);
  }
  if (isRightEnd) {
    cell.fill(SIDE_SHADOW, CELL - 3, 0, 3, CELL);
    cell.fill(trim, CELL - 1, 0, 1, CELL);
  }
  if (isRoof) cell.fill(LANDABLE, 0, 0, CELL, EDGE_THICKNESS);
}

/** Each half comes from the girder's first frame, or from its capped second where it ends. */
function paintGirder(cell: Cell): void {
  const half = CELL / 2;
  cell.stamp('girder', Number(cell.tile(-1, 0) !== Tile.OneWay), 0, 0, half);
  cell.stamp('girder', Number(cell.tile(1, 0) !== Tile.OneWay), 0, half, half);
  cell.fill(LANDABLE, 0, 0, CELL, EDGE_THICKNESS);
}

/** Whether a cell lies under a girder's trestle, which goes down to whatever is built below. */
export function isTrestleAt(tiles: TileSource, column: number, row: number): boolean {
  for (let above = row; above >= 0; above--) {
    const tile = tiles.tileAt(column, above);
    if (isMasonry(tile)) return false;
    if (tile !== Tile.OneWay) continue;
    const isEnd = [-1, 1].some((side) => tiles.tileAt(column + side, above) !== Tile.OneWay);
    return isEnd || column % TRESTLE.spacing === 0;
  }
  return false;
}

/** Two posts, with a brace that zigzags between them. */
function paintTrestle(cell: Cell, top: number): void {
  const { inset, width, opacity } = TRESTLE;
  const colour = translucent(SHADE, opacity);
  for (const x of [inset - 1, inset + width]) cell.fill(colour, x, top, 1, CELL);
  for (let y = top; y < CELL; y++)
    cell.fill(colour, inset + (y < width ? y : CELL - 1 - y), y, 1, y + 1);
}

/** Props stand only on open roof: away from edges, and with nothing else beside or above them. */
function paintProp(cell: Cell): void {
  const roof = cell.tile(0, 1) === Tile.Solid ? 1 : 2;
  const luck = cell.luck(roof);
  if (cell.column % PROP_SPACING !== 0 || luck % ODDS.prop !== 0) return;
  for (let right = -1; right <= 1; right++) {
    const isOpen =
      cell.tile(right, roof - 1) === Tile.Empty && cell.tile(right, roof - 2) === Tile.Empty;
    if (!isOpen || cell.tile(right, roof) !== Tile.Solid) return;
  }
  cell.stamp('prop', luck >> 8, roof * CELL - LAYOUTS[`${cell.site.district}-prop`].height);
}

/** Paints the still look of one cell at canvas pixel `x`, `y`, and nothing outside it. */
export function paintCell(
  context: CanvasRenderingContext2D,
  atlas: Atlas,
  site: BuildingSite,
  column: number,
  row: number,
  x: number,
  y: number,
): void {
  const cell = new Cell(context, atlas, site, column, row, x, y);
  const tile = cell.tile(0, 0);
  if (isTrestleAt(site.tiles, column, row)) paintTrestle(cell, tile === Tile.OneWay ? CELL / 2 : 0);
  if (tile === Tile.Solid) paintSolid(cell);
  else if (tile === Tile.OneWay) paintGirder(cell);
  else if (tile === Tile.Empty) paintProp(cell);
}
