// Puts things into an area's grid, where the level format will have them.

import { liftMistake } from '../content/lift';
import { TILES } from '../content/tiles';
import { LEVEL_LIMITS } from '../level/limits';
import type { Cell } from '../level/sketch';
import { FOOTED_SYMBOLS, SYMBOLS, TILE_SYMBOLS } from '../level/symbols';
import { Tile } from '../level/tiles';
import { asOneLine } from '../level/write-level';
import { placeOf, type AreaGrid } from './area-grid';
import type { Mark } from './canvas';
import type { Notes } from './notes';
import { nameOfSymbol } from './palette';
import { bears, isLift, isPath, isSpikes, tileOf } from './symbol-kinds';
import { FOE, type Meaning } from './vocabulary';

/** How many cells a thing is lifted out of the ground, or a foe dropped to become a rat. */
const NUDGE = 2;

export function needsFooting(meaning: Meaning): boolean {
  return meaning === FOE || FOOTED_SYMBOLS.includes(meaning);
}

/** Whether a thing may take the cell. */
export function isVacant(symbol: string | undefined): boolean {
  if (symbol === undefined || bears(symbol) || isSpikes(symbol)) return false;
  return TILE_SYMBOLS.has(symbol) || isPath(symbol);
}

/** The cell itself, or the first above it if it is a little way into the ground. */
function liftedOut(grid: AreaGrid, { column, row }: Cell): Cell | undefined {
  let top = row;
  while (row - top < NUDGE && bears(grid.at(column, top))) top--;
  return isVacant(grid.at(column, top)) ? { column, row: top } : undefined;
}

/** Where something let go at a cell comes to stand. */
export function landingOf(grid: AreaGrid, cell: Cell, farthest = Infinity): Cell | undefined {
  const { column, row: from } = liftedOut(grid, cell) ?? cell;
  for (let row = from; row - from <= farthest && isVacant(grid.at(column, row)); row++) {
    if (bears(grid.at(column, row + 1))) return { column, row };
  }
  return undefined;
}

/** Gives whether there was a place for it. */
export function placeThing(grid: AreaGrid, mark: Mark, notes: Notes): boolean {
  const { meaning } = mark;
  const subject = `${nameOfSymbol(meaning)} at ${placeOf(mark)}`;
  const text = asOneLine(mark.text);
  if (meaning === SYMBOLS.hint && text === '') {
    notes.add('Left out for want of words, which only an object can hold', subject);
    return false;
  }
  const landing = needsFooting(meaning)
    ? landingOf(grid, mark, meaning === FOE ? NUDGE : Infinity)
    : undefined;
  const cell =
    needsFooting(meaning) && meaning !== FOE ? landing : (landing ?? roomFor(grid, mark));
  if (!cell) {
    notes.add('Left out for want of a free cell or of footing', subject);
    return false;
  }
  grid.set(cell, meaning === FOE ? (landing ? SYMBOLS.rat : SYMBOLS.drone) : meaning);
  if (meaning !== FOE && landing && cell.row !== mark.row) notes.add('Moved onto footing', subject);
  if (meaning === SYMBOLS.hint || meaning === SYMBOLS.door) grid.labels.push({ ...cell, text });
  if (meaning === SYMBOLS.hint && [...mark.text].length > LEVEL_LIMITS.textLength) {
    notes.add(`Shortened to ${LEVEL_LIMITS.textLength} characters`, subject);
  }
  return true;
}

/** Of a hint, a crow or a finish only the column matters, so any free cell in it will do. */
export function roomFor(grid: AreaGrid, mark: Mark): Cell | undefined {
  const { column, meaning } = mark;
  if (meaning === SYMBOLS.fish) return isVacant(grid.at(column, mark.row)) ? mark : undefined;
  const near = liftedOut(grid, mark);
  const byColumn: readonly Meaning[] = [SYMBOLS.hint, SYMBOLS.crow, SYMBOLS.finish];
  if (near || !byColumn.includes(meaning)) return near;
  for (let row = grid.bounds.top; row < grid.bounds.bottom; row++) {
    if (isVacant(grid.at(column, row))) return { column, row };
  }
  return undefined;
}

/** A drone can follow only one path. Where two meet at it, the sideways one stays. */
export function untanglePaths(grid: AreaGrid, notes: Notes): void {
  const { left, top, right, bottom } = grid.bounds;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      if (grid.at(column, row) !== SYMBOLS.drone) continue;
      if (![-1, 1].some((step) => grid.at(column + step, row) === SYMBOLS.sidewaysPath)) continue;
      const crossing = [row - 1, row + 1].filter((y) => grid.at(column, y) === SYMBOLS.upDownPath);
      for (const y of crossing) grid.set({ column, row: y }, SYMBOLS.air);
      if (crossing.length > 0)
        notes.add('Kept only the sideways path of the drone at', placeOf({ column, row }));
    }
  }
}

/** A lift that could not run where it is drawn stays there, as a ledge. */
export function stopFaultyLifts(grid: AreaGrid, notes: Notes): void {
  const { left, top, right, bottom } = grid.bounds;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const symbol = grid.at(column, row);
      if (!isLift(symbol) || grid.at(column - 1, row) === symbol) continue;
      const symbolAt = (across: number, down: number): string =>
        grid.at(column + across, row + down) ?? SYMBOLS.air;
      const tileAt = (across: number, down: number): Tile => tileOf(symbolAt(across, down));
      if (!liftMistake({ symbolAt, tileAt })) continue;
      for (let at = column; grid.at(at, row) === symbol; at++)
        grid.set({ column: at, row }, TILES[Tile.OneWay].symbol);
      const subject = `lift at ${placeOf({ column, row })}`;
      notes.add('Made a ledge, for want of one path with room over it', subject);
    }
  }
}
