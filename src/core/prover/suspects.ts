// What could be to blame where a line is lost, and how a maker would mend each by so many tiles.

import { extent } from '../content/geometry';
import { THINGS, type HazardKind } from '../content/things';
import { isSolid } from '../content/tiles';
import type { LevelCourse } from '../courses/level-course';
import type { Area } from '../level/level';
import { TileGrid } from '../level/tile-grid';
import { isFooting, Tile } from '../level/tiles';
import { clamp, range } from '../physics/numbers';
import { TILE } from '../rules/units';
import type { Spot } from '../sim/course';
import type { Trouble } from './line-finder';
import type { Cells, Reason } from './reason';

export interface Mend {
  readonly area: Area;
  readonly reason: Reason;
}

export interface Suspect {
  /** The sizes that its mend can have. */
  readonly least: number;
  readonly most: number;
  readonly mendBy: (tiles: number) => Mend;
}

/** In cells: how far from the trouble a hazard can be, and how far up a jump notices things. */
const NEAR = 2;
const JUMP_ROWS = 5;
const MOST_FOES = 3;
/** Taking a foe away counts for as much as a mend of this many tiles. */
const FOE_SIZE = 2;

/** The cell that a hero with its feet at a point is in. */
export function cellAt({ area, x, y }: Pick<Spot, 'area' | 'x' | 'y'>): Cells {
  const [column, row] = [Math.floor(x / TILE), Math.max(0, Math.floor((y - 1) / TILE))];
  return { area, column, row, columns: 1, rows: 1 };
}

export function suspectsOf(course: LevelCourse, trouble: Trouble): Suspect[] {
  const scene = new Scene(course, trouble);
  const terrain = [scene.wall(), scene.gap(), scene.spikes(), scene.slab(), scene.ceiling()];
  return [...scene.foes(), ...terrain.filter((suspect) => suspect !== null)];
}

class Scene {
  private readonly area: Area;
  private readonly grid: TileGrid;
  /** The cell that the furthest hero got to, and the row of the last ledge. */
  private readonly at: Cells;
  private readonly ledge: number;

  constructor(
    course: LevelCourse,
    private readonly trouble: Trouble,
  ) {
    const { furthest, stood } = trouble;
    this.area = course.level.areas[furthest.area] as Area;
    this.grid = this.area.grid;
    const cell = cellAt(furthest);
    this.at = { ...cell, row: Math.min(cell.row, this.grid.rows - 1) };
    this.ledge = Math.round((stood.area === furthest.area ? stood : this.area.start).y / TILE);
  }

  foes(): Suspect[] {
    const { area, trouble } = this;
    const { x, y } = trouble.furthest;
    return area.things
      .filter(({ kind }) => THINGS[kind].role === 'hazard')
      .filter((foe) => Math.abs(foe.x - x) <= NEAR * TILE + (foe.vertical ? 0 : foe.to - foe.from))
      .sort((a, b) => Math.abs(a.x - x) + Math.abs(a.y - y) - Math.abs(b.x - x) - Math.abs(b.y - y))
      .slice(0, MOST_FOES)
      .map((foe) => {
        const cells = cellAt({ ...foe, area: this.at.area });
        const mend = {
          area: { ...area, things: area.things.filter((other) => other !== foe) },
          reason: { ...cells, kind: foe.kind as HazardKind, tiles: null },
        };
        return { least: FOE_SIZE, most: FOE_SIZE, mendBy: () => mend };
      });
  }

  wall(): Suspect | null {
    const { at, ledge } = this;
    const column = at.column + 1;
    const hit = [at.row, at.row - 1].find((row) => this.isSolid(column, row));
    if (hit === undefined) return null;
    const top = hit - this.count((steps) => this.isSolid(column, hit - steps));
    const columns = 1 + this.count((steps) => this.isSolid(column + steps, top));
    return {
      least: 1,
      most: ledge - top,
      mendBy: (rows) =>
        this.mend('wall', rows, { column, row: top, columns, rows }, () => Tile.Empty),
    };
  }

  /** It is narrowed from its far side, so that the run-up stays as it is. */
  gap(): Suspect | null {
    const { at, grid } = this;
    const isOpen = (column: number): boolean =>
      column >= 0 && column < grid.columns && this.landingIn(column) === undefined;
    const inside = [at.column, at.column - 1].find(isOpen);
    if (inside === undefined) return null;
    const first = inside - this.count((steps) => isOpen(inside - steps));
    const end = inside + 1 + this.count((steps) => isOpen(inside + steps));
    const row = clamp(this.landingIn(end) ?? this.ledge, 0, grid.rows - 1);
    const rows =
      1 + this.count((steps) => row + steps < grid.rows && this.isSolid(end, row + steps));
    return {
      least: 1,
      most: end - first,
      mendBy: (columns) =>
        this.mend('gap', columns, { column: end - columns, row, columns, rows }, () => Tile.Solid),
    };
  }

  spikes(): Suspect | null {
    const found = this.rowNear([Tile.Spikes, Tile.HangingSpikes]);
    if (!found) return null;
    const { column, row, length } = found;
    return {
      least: 1,
      most: length,
      mendBy: (columns) => {
        const cells = { column: column + length - columns, row, columns, rows: 1 };
        return this.mend('spikes', columns < length ? columns : null, cells, () => Tile.Empty);
      },
    };
  }

  slab(): Suspect | null {
    const found = this.rowNear([Tile.Crumbling], this.ledge);
    if (!found) return null;
    const { column, row, length } = found;
    return {
      least: 1,
      most: length,
      mendBy: (columns) => {
        const cells = { column: column + length - columns, row, columns, rows: 1 };
        return this.mend('slab', columns, cells, () => Tile.Solid);
      },
    };
  }

  /** Whatever hangs from it goes up with it. */
  ceiling(): Suspect | null {
    const { at, ledge, grid } = this;
    const under = Math.min(at.column, Math.floor(this.trouble.stood.x / TILE));
    for (const bottom of range(ledge - JUMP_ROWS, ledge - 2).reverse()) {
      const isOver = (column: number): boolean =>
        this.isSolid(column, bottom) && !this.isSolid(column, bottom + 1);
      const inside = range(under, at.column + 1)
        .reverse()
        .find(isOver);
      if (inside === undefined) continue;
      const column = inside - this.count((steps) => isOver(inside - steps));
      const columns = inside - column + 1 + this.count((steps) => isOver(inside + steps));
      const mendBy = (rows: number): Mend => {
        const cells = { column, row: bottom - rows + 1, columns, rows };
        const hangs = (x: number): boolean => grid.tileAt(x, bottom + 1) === Tile.HangingSpikes;
        const { area } = this.mend('ceiling', rows, { ...cells, rows: rows + 1 }, (x, y) => {
          if (y > bottom) return hangs(x) ? Tile.Empty : grid.tileAt(x, y);
          return y === cells.row && hangs(x) ? Tile.HangingSpikes : Tile.Empty;
        });
        return { area, reason: { kind: 'ceiling', tiles: rows, area: at.area, ...cells } };
      };
      return { least: 1, most: Math.min(bottom + 1, JUMP_ROWS), mendBy };
    }
    return null;
  }

  private mend(
    kind: Reason['kind'],
    tiles: number | null,
    cells: Omit<Cells, 'area'>,
    tileAt: (column: number, row: number) => Tile,
  ): Mend {
    const { area, grid } = this;
    const { column, row, columns, rows } = cells;
    const mended = new TileGrid(grid.columns, grid.rows, (x, y) =>
      x >= column && x < column + columns && y >= row && y < row + rows
        ? tileAt(x, y)
        : grid.tileAt(x, y),
    );
    return {
      area: { ...area, grid: mended },
      reason: { kind, tiles, area: this.at.area, ...cells },
    };
  }

  /** The row of the highest thing to land on in a column, or of the top of a wall that fills it. */
  private landingIn(column: number): number | undefined {
    const { grid, ledge } = this;
    const bears = (row: number): boolean => isFooting(grid.tileAt(column, row));
    if (bears(ledge) && grid.tileAt(column, ledge - 1) !== Tile.Spikes)
      return ledge - this.count((steps) => bears(ledge - steps));
    const x = column * TILE;
    const lift = this.area.things.find((it) => it.kind === 'lift' && it.x <= x && x < it.x + it.to);
    if (lift) return lift.y / TILE;
    return range(ledge - JUMP_ROWS, grid.rows - 1).find(
      (row) =>
        bears(row) &&
        !bears(row - 1) &&
        (row <= ledge || grid.tileAt(column, row - 1) !== Tile.Spikes),
    );
  }

  /** The unbroken row of one of these tiles that is nearest to the trouble. */
  private rowNear(
    tiles: readonly Tile[],
    around = this.at.row,
  ): { column: number; row: number; length: number } | undefined {
    const { at, grid } = this;
    const offsets = range(-NEAR, NEAR).sort((a, b) => Math.abs(a) - Math.abs(b));
    for (const row of offsets.map((down) => around + down)) {
      for (const near of offsets.map((across) => at.column + across)) {
        const tile = grid.tileAt(near, row);
        if (!tiles.includes(tile)) continue;
        const left = this.count((steps) => grid.tileAt(near - steps, row) === tile);
        const right = this.count((steps) => grid.tileAt(near + steps, row) === tile);
        return { column: near - left, row, length: left + 1 + right };
      }
    }
    return undefined;
  }

  private isSolid(column: number, row: number): boolean {
    const { grid } = this;
    return column >= 0 && column < grid.columns && isSolid(grid.tileAt(column, row));
  }

  /** How many cells in a row, 1, 2, 3 and more steps away, pass a test. */
  private count(passes: (steps: number) => boolean): number {
    return extent(passes) / TILE;
  }
}
