// Gives an area one start and one finish: the map's own where they will do, and otherwise new ones.

import { inReadingOrder, type Cell } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { range } from '../physics/numbers';
import { placeOf, type AreaGrid } from './area-grid';
import type { Mark } from './canvas';
import type { Notes } from './notes';
import { nameOfSymbol } from './palette';
import { isVacant, landingOf, roomFor } from './place-things';
import { isStandingPlace, standingPlaces } from './standing-places';
import { bears } from './symbol-kinds';
import type { Bounds } from './tiled-map';

/** A new start has this many level, dry cells to run on, if they are within `reach` of the left. */
const RUN_UP = { cells: 4, reach: 8 };

export function isEnd({ meaning }: Mark): boolean {
  return meaning === SYMBOLS.start || meaning === SYMBOLS.finish;
}

function surestFirst(marks: Mark[]): Mark[] {
  return marks.sort((a, b) => (b.sureness ?? 0) - (a.sureness ?? 0));
}

export class Ends {
  private start: Cell | undefined;
  private finish: Cell | undefined;

  /** @param drawn Around what the map has in it. */
  constructor(
    private readonly grid: AreaGrid,
    private readonly drawn: Bounds,
    private readonly notes: Notes,
  ) {}

  /**
   * Of the surest, takes the leftmost start and the rightmost finish. It goes first, so that they
   * keep their cells.
   */
  placeOwn(marks: readonly Mark[]): void {
    const { grid, notes } = this;
    const sorted = [...marks].sort(inReadingOrder);
    const leaveOut = (reason: string, mark: Mark): void =>
      notes.add(`Left out, ${reason}`, `${nameOfSymbol(mark.meaning)} at ${placeOf(mark)}`);
    const finishes = surestFirst(
      sorted.filter(({ meaning }) => meaning === SYMBOLS.finish).reverse(),
    );
    // The cat runs only to the right, so a start by the right edge is that of a level run leftward.
    const lastColumn = Math.max(
      this.drawn.right - 1 - RUN_UP.cells,
      (finishes[0]?.column ?? -Infinity) - 1,
    );

    for (const mark of surestFirst(sorted.filter(({ meaning }) => meaning === SYMBOLS.start))) {
      const landing = landingOf(grid, mark);
      if (this.start) leaveOut('as one is enough', mark);
      else if (!landing) leaveOut('for want of footing', mark);
      else if (mark.column > lastColumn) leaveOut('for want of room to run right', mark);
      else {
        grid.set((this.start = landing), SYMBOLS.start);
        if (landing.row !== mark.row) notes.add('Moved onto footing', `start at ${placeOf(mark)}`);
      }
    }
    const firstColumn = this.start?.column ?? this.drawn.left;
    for (const mark of finishes) {
      const cell = roomFor(grid, mark);
      if (this.finish) leaveOut('as one is enough', mark);
      else if (mark.column <= firstColumn) leaveOut('as it is not right of the start', mark);
      else if (!cell) leaveOut('for want of a free cell', mark);
      else grid.set((this.finish = cell), SYMBOLS.finish);
    }
  }

  /** It goes last, so that a new start keeps clear of foes. */
  addMissing(): void {
    const start = this.start ?? this.add(SYMBOLS.start, this.findStart());
    if (!this.finish) this.add(SYMBOLS.finish, this.findFinish(start));
  }

  private add(symbol: string, cell: Cell): Cell {
    this.grid.set(cell, symbol);
    this.notes.say(`Added a ${nameOfSymbol(symbol)} at ${placeOf(cell)}.`);
    return cell;
  }

  private findStart(): Cell {
    const { grid, drawn, finish } = this;
    const search = (): Cell[] =>
      standingPlaces(grid, drawn).filter(({ column }) => !finish || column < finish.column);
    let places = search();
    if (places.length === 0) {
      grid.addRowAbove();
      places = search();
    }
    const [first] = places;
    if (!first) return this.buildStart();
    if (first.row < drawn.top && first.row === grid.bounds.top && this.isFilled()) {
      this.notes.say(
        'The solid cells leave no room, so the run is along the top. If a backdrop was taken as solid, name the solid layers.',
      );
    }
    const hasRunUp = ({ column, row }: Cell): boolean =>
      range(column, column + RUN_UP.cells - 1).every(
        (x) => isStandingPlace(grid, x, row) && grid.at(x, row) !== SYMBOLS.water,
      );
    return (
      places.find((place) => place.column <= first.column + RUN_UP.reach && hasRunUp(place)) ??
      first
    );
  }

  private isFilled(): boolean {
    const { left, right, top, bottom } = this.drawn;
    return (
      bottom - top > RUN_UP.cells &&
      range(left, right - 1).every((x) => bears(this.grid.at(x, top)))
    );
  }

  /** With nowhere at all to stand, a roof is built above the map's top left corner. */
  private buildStart(): Cell {
    const { grid } = this;
    grid.addRowAbove();
    const { left, right, top } = grid.bounds;
    for (const column of range(left, Math.min(right, left + RUN_UP.cells) - 1)) {
      grid.set({ column, row: top + 1 }, SYMBOLS.building);
    }
    this.notes.say('Added a roof to start on, as the map has nowhere to stand.');
    return { column: left, row: top };
  }

  private findFinish(start: Cell): Cell {
    const { grid } = this;
    const last = standingPlaces(grid, this.drawn, start).pop();
    if (last && last.column > start.column) return last;
    const column = grid.bounds.right - 1;
    if (column > start.column && isVacant(grid.at(column, start.row)))
      return { column, row: start.row };
    grid.addColumn();
    return { column: column + 1, row: start.row };
  }
}
