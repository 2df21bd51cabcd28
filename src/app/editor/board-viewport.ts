// Which part of a map is on the board, and how large. Screen positions are CSS pixels from the
// board's top left. Map positions are cells from the map's bottom left, so growing moves nothing.

import type { Site } from '../../core/editing/brushes';
import type { Point } from '../../core/physics/box';
import { clamp } from '../../core/physics/numbers';

const CELL_SIZE = { least: 3, usual: 24, most: 64 };
/** A place that is brought into view lies this far across and up the board. */
const FOCUS = { across: 0.5, up: 0.4 };
/** In cells: what is shown around the map's corner, or before a start. */
const MARGIN = 2;
/** This share of the board may show what lies left of the map, or under it. */
const OVERSHOOT = 0.4;

export class BoardViewport {
  left = 0;
  bottom = 0;
  cellSize = CELL_SIZE.usual;
  width = 0;
  height = 0;

  get columns(): number {
    return this.width / this.cellSize;
  }

  get storeys(): number {
    return this.height / this.cellSize;
  }

  siteAt({ x, y }: Point): Site {
    return {
      column: Math.floor(this.left + x / this.cellSize),
      storey: Math.floor(this.bottom + (this.height - y) / this.cellSize),
    };
  }

  /** Of a site's bottom left corner. It need not be whole. */
  pointOf({ column, storey }: Site): Point {
    return {
      x: (column - this.left) * this.cellSize,
      y: this.height - (storey - this.bottom) * this.cellSize,
    };
  }

  slide(dx: number, dy: number): void {
    this.left -= dx / this.cellSize;
    this.bottom += dy / this.cellSize;
  }

  /** What is under the point stays under it. */
  zoom(factor: number, { x, y }: Point): void {
    this.slide(-x, this.height - y);
    this.cellSize = clamp(this.cellSize * factor, CELL_SIZE.least, CELL_SIZE.most);
    this.slide(x, y - this.height);
  }

  lookAt({ column, storey }: Site): void {
    this.left = Math.max(-MARGIN, column - this.columns * FOCUS.across);
    this.bottom = Math.max(-MARGIN, storey - this.storeys * FOCUS.up);
  }

  /** Puts a site at the left, with what lies ahead of it in view. */
  lookOnFrom(site: Site): void {
    this.lookAt(site);
    this.left = site.column - MARGIN;
  }

  /** Moves no further than it must. */
  reveal({ column, storey }: Site): void {
    this.left = clamp(this.left, column + 2 - this.columns, column - 1);
    this.bottom = clamp(this.bottom, storey + 2 - this.storeys, storey - 1);
  }

  /** Keeps a corner of the map on the board, so that nobody gets lost. */
  keepNear(columns: number, storeys: number): void {
    this.left = clamp(this.left, -this.columns * OVERSHOOT, columns - 1);
    this.bottom = clamp(this.bottom, -this.storeys * OVERSHOOT, storeys - 1);
  }
}
