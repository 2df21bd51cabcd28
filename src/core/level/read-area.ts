// Turns the map of one area into its grid, things, start and finish.

import type { Point } from '../physics/box';
import { hash } from '../rules/random';
import { RULES } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Area } from './level';
import { LevelError, quote, type Place } from './level-error';
import { LEVEL_LIMITS } from './limits';
import { ALL_SYMBOLS, SYMBOLS, TILE_SYMBOLS } from './symbols';
import { makeThing, spikeRowsOf, type Thing } from './things';
import { TileGrid } from './tile-grid';
import { isFooting, isMedium, Tile } from './tiles';

/** A piece of the level's text, and where it stands. */
export interface Value extends Place {
  readonly text: string;
}

export interface AreaText {
  readonly name: Value;
  mapAt: Place | null;
  readonly rows: Value[];
  readonly hints: Value[];
  readonly doors: Value[];
}

interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A vent this far ahead in its cycle stopped half its firing time before the hero arrives. */
const SPENT_VENT_OFFSET = RULES.vent.fireTicks;

export function readArea(text: AreaText): Area {
  return new AreaReader(text).read();
}

class AreaReader {
  private readonly mapAt: Place;
  private readonly symbols: readonly string[];
  private readonly grid: TileGrid;
  private readonly unusedHints: Value[];
  private readonly unusedDoors: Value[];
  private readonly things: Thing[] = [];
  private start: Point | undefined;
  private finish: Point | undefined;

  constructor(private readonly text: AreaText) {
    if (!text.mapAt || text.rows.length === 0) {
      const remedy = 'Add a line "map", and rows of tiles under it.';
      throw new LevelError(text.mapAt ?? text.name, 'The map is missing.', remedy);
    }
    this.mapAt = text.mapAt;
    this.symbols = text.rows.map(readRow);
    this.unusedHints = [...text.hints];
    this.unusedDoors = [...text.doors];
    const columns = Math.max(...this.symbols.map((row) => row.length));
    this.grid = new TileGrid(columns, this.symbols.length, (x, y) => this.tileOf(x, y));
  }

  read(): Area {
    const { grid, things } = this;
    const room = LEVEL_LIMITS.things - spikeRowsOf(grid).length;
    for (let column = 0; column < grid.columns; column++) {
      for (let row = 0; row < grid.rows; row++) {
        const thing = this.thingOf({ column, row });
        if (thing) things.push(thing);
        if (things.length > room) {
          const remedy = `Keep to ${LEVEL_LIMITS.things} foes, fish, triggers and rows of spikes.`;
          throw this.mistake({ column, row }, 'The map holds too much.', remedy);
        }
      }
    }
    this.checkAllUsed(this.unusedHints, SYMBOLS.hint);
    this.checkAllUsed(this.unusedDoors, SYMBOLS.door);

    const { start, finish } = this;
    if (!start || !finish) {
      const end = start ? 'finish' : 'start';
      throw new LevelError(
        this.mapAt,
        `The map has no ${end}.`,
        `Put "${SYMBOLS[end]}" on a roof.`,
      );
    }
    if (finish.x <= start.x) {
      const cell = { column: Math.floor(finish.x / TILE), row: finish.y / TILE - 1 };
      throw this.mistake(cell, 'The finish is not past the start.', 'Move it further right.');
    }
    return { name: this.text.name.text, grid, things, start, finish };
  }

  private symbolAt(column: number, row: number): string {
    return this.symbols[row]?.[column] ?? '.';
  }

  /** A cell that holds a thing is water or wind when there is that on both sides, or above. */
  private tileOf(column: number, row: number): Tile {
    const own = TILE_SYMBOLS.get(this.symbolAt(column, row));
    if (own !== undefined) return own;
    const left = this.nearestTile(column, row, -1, 0);
    if (isMedium(left) && left === this.nearestTile(column, row, 1, 0)) return left;
    const above = this.nearestTile(column, row, 0, -1);
    if (above === Tile.Water) return above;
    return isMedium(above) && above === this.nearestTile(column, row, 0, 1) ? above : Tile.Empty;
  }

  private nearestTile(column: number, row: number, dx: number, dy: number): Tile {
    // The bound keeps a map made of nothing but things quick to read.
    const farthest = 16;
    for (let steps = 1; steps <= farthest; steps++) {
      const tile = TILE_SYMBOLS.get(this.symbolAt(column + dx * steps, row + dy * steps));
      if (tile !== undefined) return tile;
    }
    return Tile.Empty;
  }

  private thingOf(cell: Cell): Thing | undefined {
    const symbol = this.symbolAt(cell.column, cell.row);
    const x = cell.column * TILE + TILE / 2;
    const base = (cell.row + 1) * TILE;
    const middle = base - TILE / 2;
    switch (symbol) {
      case SYMBOLS.start:
        this.start = this.onlyOne(this.start, 'start', cell, { x, y: this.floorUnder(cell) });
        return undefined;
      case SYMBOLS.finish:
        this.finish = this.onlyOne(this.finish, 'finish', cell, { x, y: base });
        return undefined;
      case SYMBOLS.fish:
        return makeThing('fish', x, middle);
      case SYMBOLS.rat:
        return makeThing('rat', x, this.floorUnder(cell), this.patrolOf(cell));
      case SYMBOLS.drone:
        return makeThing('drone', x, middle, this.pathOf(cell));
      case SYMBOLS.crow: {
        const { jitter } = RULES.crow;
        const offset = (hash(cell.column, cell.row) % (2 * jitter + 1)) - jitter;
        return makeThing('crow', x, base, { offset });
      }
      case SYMBOLS.vent:
        return makeThing('vent', x, this.floorUnder(cell));
      case SYMBOLS.spentVent:
        return makeThing('vent', x, this.floorUnder(cell), { offset: SPENT_VENT_OFFSET });
      case SYMBOLS.checkpoint:
        return makeThing('checkpoint', x, this.floorUnder(cell));
      case SYMBOLS.hint:
        return makeThing('hint', x, base, { text: this.take(this.unusedHints, 'hint', cell) });
      case SYMBOLS.door: {
        const text = this.take(this.unusedDoors, 'door', cell);
        return makeThing('door', x, this.floorUnder(cell), { text });
      }
      default:
        return undefined;
    }
  }

  private floorUnder(cell: Cell): number {
    if (isFooting(this.grid.tileAt(cell.column, cell.row + 1)) && cell.row + 1 < this.grid.rows) {
      return (cell.row + 1) * TILE;
    }
    const symbol = quote(this.symbolAt(cell.column, cell.row));
    throw this.mistake(cell, `${symbol} has nothing to stand on.`, 'Put a "#" right under it.');
  }

  /** A rat turns round at an edge, a wall or spikes, or at the end of its range. */
  private patrolOf(cell: Cell): Partial<Thing> {
    const { grid } = this;
    const isOpen = (column: number): boolean => {
      const tile = grid.tileAt(column, cell.row);
      const isFree = !isFooting(tile) && tile !== Tile.Spikes;
      const isInside = column >= 0 && column < grid.columns;
      return isInside && isFree && isFooting(grid.tileAt(column, cell.row + 1));
    };
    const reach = (direction: number): number =>
      Math.min(
        RULES.rat.range,
        extent((steps) => isOpen(cell.column + direction * steps)),
      );
    return { from: 0 - reach(-1), to: reach(1) };
  }

  /** A drone follows the path drawn through it, or else bobs in place. */
  private pathOf({ column, row }: Cell): Partial<Thing> {
    const reach = (dx: number, dy: number): number => {
      const symbol = dx === 0 ? SYMBOLS.upDownPath : SYMBOLS.sidewaysPath;
      return extent((steps) => this.symbolAt(column + dx * steps, row + dy * steps) === symbol);
    };
    const [left, right, up, down] = [reach(-1, 0), reach(1, 0), reach(0, -1), reach(0, 1)];
    if (left + right > 0 && up + down > 0) {
      const remedy = `Keep either its "${SYMBOLS.upDownPath}" or its "${SYMBOLS.sidewaysPath}".`;
      throw this.mistake({ column, row }, 'This drone has two paths.', remedy);
    }
    if (left + right > 0) return { from: 0 - left, to: right };
    if (up + down > 0) return { from: 0 - up, to: down, vertical: true };
    return { from: -RULES.drone.bob, to: RULES.drone.bob, vertical: true };
  }

  private onlyOne(earlier: Point | undefined, name: string, cell: Cell, point: Point): Point {
    if (earlier) throw this.mistake(cell, `The map has a second ${name}.`, 'Remove one of them.');
    return point;
  }

  private take(unused: Value[], keyword: string, cell: Cell): string {
    const value = unused.shift();
    if (value) return value.text;
    const remedy = `Add a "${keyword}" line for each one, in order from left to right.`;
    throw this.mistake(cell, `This ${keyword} has no line of its own.`, remedy);
  }

  private checkAllUsed([unused]: readonly Value[], symbol: string): void {
    if (!unused) return;
    const remedy = `Put a "${symbol}" in the map for it, or remove the line.`;
    throw new LevelError(unused, `${quote(unused.text)} has no place in the map.`, remedy);
  }

  private mistake({ column, row }: Cell, problem: string, remedy: string): LevelError {
    const { line } = this.text.rows[row] ?? this.mapAt;
    return new LevelError({ line, column: column + 1 }, problem, remedy);
  }
}

/** The length of the unbroken run of cells, 1, 2, 3 and more steps away, that pass a test. */
function extent(passes: (steps: number) => boolean): number {
  let steps = 0;
  while (passes(steps + 1)) steps++;
  return steps * TILE;
}

function readRow({ text, line }: Value, row: number): string {
  if (row >= LEVEL_LIMITS.rows) {
    const remedy = `Keep to ${LEVEL_LIMITS.rows} rows.`;
    throw new LevelError({ line, column: 1 }, 'The map is too tall.', remedy);
  }
  if (text.length > LEVEL_LIMITS.columns) {
    const remedy = `Keep to ${LEVEL_LIMITS.columns} columns.`;
    throw new LevelError(
      { line, column: LEVEL_LIMITS.columns + 1 },
      'The map is too wide.',
      remedy,
    );
  }
  // Word processors and chat apps put no-break spaces and ellipses for spaces and three dots.
  const symbols = text.replaceAll('\u00a0', ' ').replaceAll('…', '...').toLowerCase();
  let column = 0;
  for (const symbol of symbols) {
    column++;
    if (ALL_SYMBOLS.has(symbol)) continue;
    if (symbol === '\t') {
      throw new LevelError(
        { line, column },
        'A tab has no fixed width.',
        'Use "." for empty cells.',
      );
    }
    const remedy = `Use one of ${[...ALL_SYMBOLS].join('').replace(' ', '')}`;
    throw new LevelError({ line, column }, `${quote(symbol)} is not a map symbol.`, remedy);
  }
  return symbols;
}
