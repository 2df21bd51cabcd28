// One area as the layers paint it: terrain in cells, and a list of things still to be placed.

import { LEVEL_LIMITS } from '../level/limits';
import type { Cell } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { wrap } from '../physics/numbers';
import { bears, blocks, isPath, isSpikes } from './symbol-kinds';
import { TiledError } from './tiled-error';
import { around, heightOf, NOWHERE, widthOf, type Bounds } from './tiled-map';
import type { Meaning } from './vocabulary';
import { contains } from './shapes';

const CELLS = LEVEL_LIMITS.columns * LEVEL_LIMITS.rows;

export interface Mark extends Cell {
  readonly meaning: Meaning;
  /** A hint's words, or the name of a door's area. */
  readonly text: string;
  /** Of several starts or finishes, the surest is taken. */
  readonly sureness?: number;
}

export function fitsLevel(bounds: Bounds): boolean {
  return widthOf(bounds) <= LEVEL_LIMITS.columns && heightOf(bounds) <= LEVEL_LIMITS.rows;
}

export function tooLarge(what: string): TiledError {
  const { columns, rows } = LEVEL_LIMITS;
  return new TiledError(
    `The map is too ${what} for a level, whose limit is ${columns} columns by ${rows} rows. Crop it in Tiled.`,
  );
}

/** Where layers overlap, the weightier one shows, or of two alike the one in front. */
function weightOf(meaning: Meaning): number {
  return [isPath(meaning), isSpikes(meaning), bears(meaning), blocks(meaning)].lastIndexOf(true);
}

export class Canvas {
  /** Around all that has been painted. */
  bounds = NOWHERE;
  readonly marks: Mark[] = [];
  solidCells = 0;
  /** Each cell holds an index into `meanings`. */
  private readonly terrain = new Uint8Array(CELLS);
  private readonly meanings: Meaning[] = [SYMBOLS.air];
  private readonly isCounted = new Uint8Array(CELLS);

  at(column: number, row: number): Meaning {
    const isInside = contains(this.bounds, { column, row });
    return (isInside && this.meanings[this.terrain[keyOf(column, row)] ?? 0]) || SYMBOLS.air;
  }

  /** @param isSolid Whether the cell counts among the map's solid ones. */
  paint(column: number, row: number, meaning: Meaning, isSolid: boolean): void {
    this.include({ column, row });
    const key = keyOf(column, row);
    const under = this.meanings[this.terrain[key] ?? 0] ?? SYMBOLS.air;
    if (under === SYMBOLS.air || (under !== meaning && weightOf(meaning) >= weightOf(under))) {
      if (!this.meanings.includes(meaning)) this.meanings.push(meaning);
      this.terrain[key] = this.meanings.indexOf(meaning);
    }
    if (isSolid && !this.isCounted[key]) {
      this.isCounted[key] = 1;
      this.solidCells++;
    }
  }

  mark(mark: Mark): void {
    this.include(mark);
    if (this.marks.push(mark) <= LEVEL_LIMITS.things) return;
    throw new TiledError(
      `The map holds more foes, fish and triggers than a level's limit of ${LEVEL_LIMITS.things}. Remove some in Tiled, or hide their layer.`,
    );
  }

  private include({ column, row }: Cell): void {
    if (contains(this.bounds, { column, row })) return;
    this.bounds = around(this.bounds, {
      left: column,
      top: row,
      right: column + 1,
      bottom: row + 1,
    });
    if (!fitsLevel(this.bounds))
      throw tooLarge(heightOf(this.bounds) > LEVEL_LIMITS.rows ? 'tall' : 'wide');
  }
}

/** All that is painted fits in one level, so no two cells wrap to the same key. */
function keyOf(column: number, row: number): number {
  return wrap(row, LEVEL_LIMITS.rows) * LEVEL_LIMITS.columns + wrap(column, LEVEL_LIMITS.columns);
}
