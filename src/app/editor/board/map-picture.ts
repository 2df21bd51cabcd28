// Draws the part of a map that a viewport shows: in the game's art, or from afar in plain colours.

import { symbolAround, widthOf } from '../../../core/editing/area-edits';
import type { District } from '../../../core/level/districts';
import type { AreaSketch } from '../../../core/level/sketch';
import { TILE_SYMBOLS } from '../../../core/level/symbols';
import { isFooting, Tile, type TileSource } from '../../../core/level/tiles';
import { TILE_PIXELS as CELL } from '../../../core/rules/units';
import { SYMBOL_PRESENTATIONS } from '../../content/symbols';
import { paintCell } from '../../view/scenery/buildings';
import { SHADE, themeOf } from '../../view/scenery/themes';
import type { BoardViewport } from '../board-viewport';
import { SPRITE_REACH, type Art } from './art';

/** With more cells in view than this, art would be slow to draw and too small to read. */
const MOST_CELLS_IN_ART = 4000;
/** In CSS pixels. */
const SMALLEST_GRID = 12;
const GRID_INK = '#ffffff14';
const BEYOND_OPACITY = 0.45;

/** Cells counted from the map's top left, from the first to just before the end. */
interface Window {
  readonly firstColumn: number;
  readonly endColumn: number;
  readonly firstRow: number;
  readonly endRow: number;
}

export class MapPicture {
  /** Art is drawn here at its own size and then scaled whole, which leaves no seams. */
  private readonly sheet = document.createElement('canvas');

  constructor(private readonly art: Art) {}

  draw(
    context: CanvasRenderingContext2D,
    area: AreaSketch,
    viewport: BoardViewport,
    wanted: District,
  ): void {
    const district = this.art.prepare(wanted);
    const { sky } = themeOf(district);
    context.fillStyle = sky[Math.floor(sky.length / 3)] ?? SHADE;
    context.fillRect(0, 0, viewport.width, viewport.height);

    const height = area.rows.length;
    const window: Window = {
      firstColumn: Math.floor(viewport.left) - SPRITE_REACH,
      endColumn: Math.ceil(viewport.left + viewport.columns) + SPRITE_REACH,
      firstRow: Math.max(-SPRITE_REACH, Math.floor(height - viewport.bottom - viewport.storeys)),
      endRow: Math.ceil(height - viewport.bottom) + SPRITE_REACH,
    };
    const [columns, rows] = [
      window.endColumn - window.firstColumn,
      window.endRow - window.firstRow,
    ];
    if (columns > 0 && rows > 0) {
      const corner = viewport.pointOf({
        column: window.firstColumn,
        storey: height - window.firstRow,
      });
      const isInArt = this.art.atlas !== null && columns * rows <= MOST_CELLS_IN_ART;
      const scale = isInArt ? CELL : 1;
      this.sheet.width = columns * scale;
      this.sheet.height = rows * scale;
      const sheet = this.sheet.getContext('2d') as CanvasRenderingContext2D;
      sheet.translate(-window.firstColumn * scale, -window.firstRow * scale);
      if (isInArt) this.drawArt(sheet, area, window, district);
      else drawPlain(sheet, area, window);
      context.imageSmoothingEnabled = viewport.cellSize * devicePixelRatio < scale;
      const { cellSize } = viewport;
      context.drawImage(this.sheet, corner.x, corner.y, columns * cellSize, rows * cellSize);
    }
    drawGrid(context, viewport);
    dimBeyond(context, area, viewport);
  }

  private drawArt(
    sheet: CanvasRenderingContext2D,
    area: AreaSketch,
    window: Window,
    district: District,
  ): void {
    const { art } = this;
    const { atlas } = art;
    if (!atlas) return;
    const site = { tiles: tilesOf(area), district, seed: 0 };
    // Roofs' props are left out, since they would pass for things that the maker put there.
    eachCell(window, (column, row) => {
      if (isFooting(site.tiles.tileAt(column, row)))
        paintCell(sheet, atlas, site, column, row, column * CELL, row * CELL);
    });
    eachCell(window, (column, row) =>
      art.draw(sheet, district, symbolAround(area, { column, row }), column * CELL, row * CELL),
    );
  }
}

function eachCell(window: Window, visit: (column: number, row: number) => void): void {
  for (let row = window.firstRow; row < window.endRow; row++)
    for (let column = window.firstColumn; column < window.endColumn; column++) visit(column, row);
}

function tilesOf(area: AreaSketch): TileSource {
  return {
    tileAt: (column, row) => TILE_SYMBOLS.get(symbolAround(area, { column, row })) ?? Tile.Empty,
  };
}

/** A pixel for each cell, filled a run at a time. */
function drawPlain(sheet: CanvasRenderingContext2D, area: AreaSketch, window: Window): void {
  for (let row = window.firstRow; row < window.endRow; row++) {
    for (let column = window.firstColumn; column < window.endColumn;) {
      const first = column;
      const symbol = symbolAround(area, { column, row });
      while (column < window.endColumn && symbolAround(area, { column, row }) === symbol) column++;
      const ink = SYMBOL_PRESENTATIONS.get(symbol)?.ink;
      if (!ink) continue;
      sheet.fillStyle = ink;
      sheet.fillRect(first, row, column - first, 1);
    }
  }
}

function drawGrid(context: CanvasRenderingContext2D, viewport: BoardViewport): void {
  const { width, height, cellSize } = viewport;
  if (cellSize < SMALLEST_GRID) return;
  const first = viewport.pointOf(viewport.siteAt({ x: 0, y: 0 }));
  context.fillStyle = GRID_INK;
  for (let x = first.x; x < width; x += cellSize) context.fillRect(x, 0, 1, height);
  for (let y = first.y; y < height; y += cellSize) context.fillRect(0, y, width, 1);
}

/** What lies around the map is how its edges go on. Painting there makes it grow. */
function dimBeyond(
  context: CanvasRenderingContext2D,
  area: AreaSketch,
  viewport: BoardViewport,
): void {
  const { width, height } = viewport;
  const origin = viewport.pointOf({ column: 0, storey: 0 });
  const right = viewport.pointOf({ column: widthOf(area), storey: 0 }).x;
  context.fillStyle = SHADE;
  context.globalAlpha = BEYOND_OPACITY;
  if (right < width) context.fillRect(right, 0, width - right, origin.y);
  if (origin.x > 0) context.fillRect(0, 0, origin.x, origin.y);
  if (origin.y < height) context.fillRect(0, origin.y, width, height - origin.y);
  context.globalAlpha = 1;
}
