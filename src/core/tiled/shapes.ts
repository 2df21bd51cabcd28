// Which cells an object covers.

import type { Cell } from '../level/sketch';
import type { Point } from '../physics/box';
import { MAP_LIMITS } from './limits';
import { TiledError } from './tiled-error';
import { around, NOWHERE, type Bounds, type MapObject } from './tiled-map';

export type Visit = (column: number, row: number) => void;

/** In fractions of cells. */
function boxOf({ outline }: MapObject): Bounds {
  return outline.reduce(
    (box, { x, y }) => around(box, { left: x, top: y, right: x, bottom: y }),
    NOWHERE,
  );
}

export function middleOf(object: MapObject): Cell {
  const { left, top, right, bottom } = boxOf(object);
  return { column: Math.floor((left + right) / 2), row: Math.floor((top + bottom) / 2) };
}

/** The cell that an object's feet are in. */
export function footOf(object: MapObject): Cell {
  const middle = middleOf(object);
  return { ...middle, row: Math.max(middle.row, Math.round(boxOf(object).bottom) - 1) };
}

export function contains({ left, top, right, bottom }: Bounds, { column, row }: Cell): boolean {
  return column >= left && column < right && row >= top && row < bottom;
}

/** One serves a whole import, and keeps count, since a small file can hold many vast shapes. */
export class Rasteriser {
  private work = 0;

  constructor(readonly clip: Bounds) {}

  /** Visits the cells whose middles are inside the object, or for a thin one those along it. */
  cover(object: MapObject, visit: Visit): void {
    const visitInside: Visit = (column, row) => {
      if (contains(this.clip, { column, row })) visit(column, row);
    };
    const { shape, outline } = object;
    if (shape === 'line') {
      outline.slice(1).forEach((to, index) => this.trace(outline[index] as Point, to, visitInside));
    } else if (!this.fill(object, visit)) {
      const box = boxOf(object);
      const { column, row } = middleOf(object);
      const [left, right] = span(box.left, box.right, column);
      const [top, bottom] = span(box.top, box.bottom, row);
      const [from, to] = [Math.max(top, this.clip.top), Math.min(bottom, this.clip.bottom)];
      for (let y = from; y < to; y++) this.fillRow(y, left, right, visit);
    }
  }

  /** Gives whether any cell's middle was inside. */
  private fill(object: MapObject, visit: Visit): boolean {
    const { outline } = object;
    const box = boxOf(object);
    const end = Math.min(Math.round(box.bottom), this.clip.bottom);
    let isFilled = false;
    for (let row = Math.max(Math.round(box.top), this.clip.top); row < end; row++) {
      this.spend(outline.length);
      const y = row + 1 / 2;
      const crossings = outline
        .flatMap((a, index) => {
          const b = outline[(index + 1) % outline.length] as Point;
          return a.y < y === b.y < y
            ? []
            : Math.round(a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
        })
        .sort((a, b) => a - b);
      for (let index = 0; index + 1 < crossings.length; index += 2) {
        const [left = 0, right = 0] = crossings.slice(index, index + 2);
        this.fillRow(row, left, right, visit);
        isFilled ||= right > left;
      }
    }
    return isFilled;
  }

  private fillRow(row: number, left: number, right: number, visit: Visit): void {
    const [from, to] = [Math.max(left, this.clip.left), Math.min(right, this.clip.right)];
    this.spend(Math.max(1, to - from));
    for (let column = from; column < to; column++) visit(column, row);
  }

  /** A line is the surface of the ground, so it takes the cells just under it. */
  private trace(from: Point, to: Point, visit: Visit): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
    this.spend(steps);
    for (let step = 1 / 2; step < steps; step++) {
      const [x, y] = [from.x + (dx * step) / steps, from.y + (dy * step) / steps];
      visit(Math.floor(x), Math.abs(dy) > Math.abs(dx) ? Math.floor(y) : Math.round(y));
    }
  }

  private spend(cells: number): void {
    this.work += cells;
    if (this.work <= MAP_LIMITS.cells) return;
    throw new TiledError(
      `The map is too large: its objects cover more cells than the limit of ${MAP_LIMITS.cells}, counting a cell for each corner on every row. Remove some of them in Tiled.`,
    );
  }
}

/** Whole cells from `low` to `high`, or just the one in the middle. */
function span(low: number, high: number, middle: number): [number, number] {
  const [from, to] = [Math.round(low), Math.round(high)];
  return to > from ? [from, to] : [middle, middle + 1];
}
