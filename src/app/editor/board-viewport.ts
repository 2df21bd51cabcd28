// Which part of a map is on the board, and how large. Screen positions are CSS pixels from the
// board's top left. Map positions are cells from the map's bottom left, so growing right or
// up moves nothing.

import type { Site } from '../../core/editing/brushes';
import type { Patch } from '../../core/editing/difference';
import type { Stretch } from '../../core/editing/places';
import type { Point } from '../../core/physics/box';
import { clamp } from '../../core/physics/numbers';

const CELL_SIZE = { least: 3, usual: 24, most: 64 };
/** What the Zoom button goes through. */
const ZOOM_STEPS = [CELL_SIZE.usual, 12, 6];
/** In CSS pixels. */
const THUMB_RADIUS = 22;
const CAPTION_HEIGHT = 48;
/** A place that is brought into view lies this far across and up the board. */
const FOCUS = { across: 0.5, up: 0.4 };
/** In cells: what is shown beside a stretch, or before a start. */
const MARGIN = 2;
/** In columns: how much the overview's left end shows of what lies before the map. */
const ROOM_TO_GROW = 5;
/** This share of the board may show what lies left of the map, or under it. */
const OVERSHOOT = 0.4;

export class BoardViewport {
  left = 0;
  bottom = 0;
  cellSize = CELL_SIZE.usual;
  width = 0;
  height = 0;
  /** The size that the maker chose, while it is zoomed out to show a new stretch. */
  private sizeToRestore: number | undefined;

  get columns(): number {
    return this.width / this.cellSize;
  }

  get storeys(): number {
    return this.height / this.cellSize;
  }

  get middleColumn(): number {
    return this.left + this.columns / 2;
  }

  /** In columns. */
  get thumbReach(): number {
    return Math.ceil(THUMB_RADIUS / this.cellSize);
  }

  /** In storeys. */
  private get underCaption(): number {
    return CAPTION_HEIGHT / this.cellSize;
  }

  shows({ first, end }: Stretch): boolean {
    return end >= this.left && first < this.left + this.columns;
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
    this.sizeToRestore = undefined;
    this.slide(-x, this.height - y);
    this.cellSize = clamp(this.cellSize * factor, CELL_SIZE.least, CELL_SIZE.most);
    this.slide(x, y - this.height);
  }

  /** Near enough to paint there. */
  lookCloselyAt(site: Site): void {
    this.cellSize = Math.max(this.cellSize, CELL_SIZE.usual);
    this.lookAt(site);
  }

  /** From one step to the next one out, and from anywhere else to the first. */
  stepZoom(about: Site): void {
    this.sizeToRestore = undefined;
    this.cellSize = ZOOM_STEPS[ZOOM_STEPS.indexOf(this.cellSize) + 1] ?? CELL_SIZE.usual;
    this.lookAt(about);
  }

  /** Keeps the picture still when the map's cells have moved. */
  follow({ column, storey }: Site): void {
    this.left += column;
    this.bottom += storey;
  }

  /** Shows all of a stretch, or as much as it can. */
  frame({ first, end }: Stretch, storey: number): void {
    const fitting = Math.floor(this.width / (end - first + 2 * MARGIN));
    this.sizeToRestore ??= this.cellSize;
    this.cellSize = clamp(fitting, CELL_SIZE.least, this.sizeToRestore);
    this.left = (first + end - this.columns) / 2;
    this.bottom = storey - this.storeys * FOCUS.up;
  }

  /** Zooms in again after `frame`. */
  unframe(about: Site): void {
    const size = this.sizeToRestore ?? this.cellSize;
    this.sizeToRestore = undefined;
    if (size === this.cellSize) return;
    this.cellSize = size;
    this.lookAt(about);
  }

  /** Moves only if the patch is out of sight. For one that is too tall, it looks at the ground. */
  bringIn({ first, end, bottom, top }: Patch, ground: number): void {
    const column = first + Math.min(end - first, this.columns - 2 * MARGIN) / 2;
    const storey =
      top - bottom > this.storeys / 2 ? clamp(ground, bottom, top) : (bottom + top) / 2;
    const isAcross = column > this.left && column < this.left + this.columns;
    if (!isAcross || !this.showsStorey(storey)) this.lookAt({ column, storey });
  }

  /** Goes along to a column, and up or down only if its ground would have no sky in view. */
  travelTo({ column, storey }: Site): void {
    this.left = Math.max(-ROOM_TO_GROW, column - this.columns / 2);
    if (!this.showsStorey(storey) || !this.showsStorey(storey + this.storeys * FOCUS.up))
      this.bottom = Math.max(-this.underCaption, storey - this.storeys * FOCUS.up);
  }

  lookAt({ column, storey }: Site): void {
    this.left = Math.max(-MARGIN, column - this.columns * FOCUS.across);
    this.bottom = Math.max(-this.underCaption, storey - this.storeys * FOCUS.up);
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

  private showsStorey(storey: number): boolean {
    return storey >= this.bottom + this.underCaption && storey < this.bottom + this.storeys - 1;
  }
}
