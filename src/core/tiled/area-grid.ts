// One area of the level in the making: a symbol in every cell.

import { LEVEL_LIMITS } from '../level/limits';
import type { AreaSketch, Cell, Label } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { range } from '../physics/numbers';
import type { Canvas } from './canvas';
import { bears } from './symbol-kinds';
import { TiledError } from './tiled-error';
import type { Bounds } from './tiled-map';
import { HAZARD } from './vocabulary';

/** Cells keep the columns and rows that they have in Tiled, until the grid becomes a sketch. */
export class AreaGrid {
  readonly labels: Label[] = [];
  private readonly rows: string[][];

  constructor(
    canvas: Canvas,
    public bounds: Bounds,
  ) {
    const columns = range(bounds.left, bounds.right - 1);
    this.rows = range(bounds.top, bounds.bottom - 1).map((row) =>
      columns.map((column) => {
        const meaning = canvas.at(column, row);
        if (meaning !== HAZARD) return meaning;
        const hangs =
          bears(canvas.at(column, row - 1)) && canvas.at(column, row + 1) === SYMBOLS.air;
        return hangs ? SYMBOLS.hangingSpikes : SYMBOLS.spikes;
      }),
    );
  }

  /** Gives undefined outside the grid. */
  at(column: number, row: number): string | undefined {
    return this.rows[row - this.bounds.top]?.[column - this.bounds.left];
  }

  set({ column, row }: Cell, symbol: string): void {
    (this.rows[row - this.bounds.top] as string[])[column - this.bounds.left] = symbol;
  }

  addRowAbove(): void {
    const { left, right, top } = this.bounds;
    if (this.rows.unshift(Array<string>(right - left).fill(SYMBOLS.air)) > LEVEL_LIMITS.rows)
      throw noRoom('start', `${LEVEL_LIMITS.rows} rows`, 'a row above it');
    this.bounds = { ...this.bounds, top: top - 1 };
  }

  addColumn(): void {
    const { left, right } = this.bounds;
    if (right - left >= LEVEL_LIMITS.columns)
      throw noRoom('finish', `${LEVEL_LIMITS.columns} columns`, 'a column after it');
    for (const row of this.rows) row.push(SYMBOLS.air);
    this.bounds = { ...this.bounds, right: right + 1 };
  }

  toSketch(name: string): AreaSketch {
    const { left, top } = this.bounds;
    return {
      name,
      rows: this.rows.map((row) => row.join('')),
      labels: this.labels.map(({ column, row, text }) => ({
        column: column - left,
        row: row - top,
        text,
      })),
    };
  }
}

function noRoom(end: string, size: string, addition: string): TiledError {
  return new TiledError(
    `The map has no place for a ${end}, and already has the ${size} that a level may, so ${addition} cannot be added. Clear a place to stand in Tiled, or crop the map.`,
  );
}

/** As Tiled's status bar shows it. */
export function placeOf({ column, row }: Cell): string {
  return `(${column}, ${row})`;
}
