// Turns the map of one area into its grid, things, start and finish.

import type { MapCell } from '../content/thing-type';
import { THING_KINDS, THINGS } from '../content/things';
import { quote } from '../files/quote';
import type { Point } from '../physics/box';
import { RULES, type Rules } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Area } from './level';
import { LevelError, type Place, type Value } from './level-error';
import type { AreaText } from './level-text';
import { LEVEL_LIMITS } from './limits';
import { readMap } from './read-map';
import { placeOfCell } from './read-row';
import type { Cell, Label } from './sketch';
import { SYMBOLS, THING_SYMBOLS, TILE_SYMBOLS, type EndName } from './symbols';
import { spikeRowsOf, thingAt, type Thing } from './things';
import { TileGrid } from './tile-grid';
import { isFooting, isMedium, Tile } from './tiles';

/** Stands for the tile of a cell that holds a thing, until its neighbours have been asked. */
const UNDER_THING = 255;

const BY_SYMBOL = new Map(THING_SYMBOLS.map((entry) => [entry.symbol, entry]));

/** @param mostCells What the earlier areas have left of the level's limit. */
export function readArea(
  text: AreaText,
  mostCells: number = LEVEL_LIMITS.cells,
  { rules = RULES }: { readonly rules?: Rules } = {},
): Area {
  return new AreaReader(text, mostCells, rules).read();
}

class AreaReader {
  private readonly mapAt: Place;
  private readonly symbols: readonly string[];
  private readonly drawnTiles: readonly Uint8Array[];
  private readonly grid: TileGrid;
  /** In the order in which `read` meets their cells. */
  private readonly labels: Iterator<Label, undefined>;
  private readonly things: Thing[] = [];
  private readonly ends: Partial<Record<EndName, Point>> = {};

  constructor(
    private readonly text: AreaText,
    mostCells: number,
    private readonly rules: Rules,
  ) {
    const { mapAt, rows, columns, labels } = readMap(text, mostCells);
    this.mapAt = mapAt;
    this.symbols = rows;
    this.labels = labels.values();
    this.drawnTiles = this.symbols.map((row) =>
      new Uint8Array(row.length).map((_, x) => TILE_SYMBOLS.get(row.charAt(x)) ?? UNDER_THING),
    );
    this.grid = new TileGrid(columns, this.symbols.length, (x, y) => this.tileOf(x, y));
  }

  read(): Area {
    const { grid, things } = this;
    const spikes = spikeRowsOf(grid);
    const surplus = spikes[LEVEL_LIMITS.things];
    if (surplus) {
      const row = Math.ceil(surplus.y / TILE) - (surplus.vertical ? 0 : 1);
      throw this.tooMuch({ column: (surplus.x + surplus.from) / TILE, row });
    }
    const room = LEVEL_LIMITS.things - spikes.length;
    for (let column = 0; column < grid.columns; column++) {
      for (let row = 0; row < grid.rows; row++) {
        this.readCell({ column, row });
        if (things.length > room) throw this.tooMuch({ column, row });
      }
    }

    this.checkLimits();

    const { start, finish } = this.ends;
    if (!start || !finish) {
      const end = start ? 'finish' : 'start';
      throw new LevelError(
        this.mapAt,
        `The map has no ${end}.`,
        `Put "${SYMBOLS[end]}" on a roof.`,
      );
    }
    if (finish.x <= start.x) {
      throw this.mistake(
        cellAt(finish),
        'The finish is not past the start.',
        'Move it further right.',
      );
    }
    return { name: this.text.name.text, grid, things, start, finish };
  }

  private symbolAt(column: number, row: number): string {
    return this.symbols[row]?.[column] ?? SYMBOLS.air;
  }

  /** A cell that holds a thing is water or wind when there is that on both sides, or above. */
  private tileOf(column: number, row: number): Tile {
    const own = this.drawnTiles[row]?.[column] ?? Tile.Empty;
    if (own !== UNDER_THING) return own;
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
      const tile = this.drawnTiles[row + dy * steps]?.[column + dx * steps] ?? Tile.Empty;
      if (tile !== UNDER_THING) return tile;
    }
    return Tile.Empty;
  }

  private readCell(place: Cell): void {
    const entry = BY_SYMBOL.get(this.symbolAt(place.column, place.row));
    if (!entry) return;
    const { name, kind, symbol, needsFooting } = entry;
    const cell = this.mapCell(place);
    const isOverRoof = place.row + 1 < this.grid.rows && isFooting(cell.tileAt(0, 1) as Tile);
    if (needsFooting && !isOverRoof)
      throw cell.mistake(`${quote(symbol)} has nothing to stand on.`, 'Put a "#" right under it.');

    if (name === 'start' || name === 'finish') {
      if (this.ends[name])
        throw cell.mistake(`The map has a second ${name}.`, 'Remove one of them.');
      this.ends[name] = cell.base;
    } else {
      const placing = entry.read?.(cell);
      if (kind && placing) this.things.push(thingAt(kind, placing));
    }
  }

  private mapCell({ column, row }: Cell): MapCell {
    const { grid, rules } = this;
    const base = { x: column * TILE + TILE / 2, y: (row + 1) * TILE };
    const isInside = (at: number): boolean => at >= 0 && at < grid.columns;
    return {
      rules,
      column,
      row,
      base,
      middle: { x: base.x, y: base.y - TILE / 2 },
      tileAt: (across, down) =>
        isInside(column + across) ? grid.tileAt(column + across, row + down) : null,
      symbolAt: (across, down) => this.symbolAt(column + across, row + down),
      find: (symbol, columns) => this.find(symbol, column, column + columns),
      label: () => this.labels.next().value?.text ?? '',
      mistake: (problem, remedy) => this.mistake({ column, row }, problem, remedy),
    };
  }

  private find(symbol: string, firstColumn: number, endColumn: number): Point | undefined {
    for (const [row, symbols] of this.symbols.entries()) {
      const across = symbols.slice(firstColumn, endColumn).indexOf(symbol);
      if (across >= 0) return this.mapCell({ column: firstColumn + across, row }).middle;
    }
    return undefined;
  }

  private checkLimits(): void {
    for (const kind of THING_KINDS) {
      const { limit } = THINGS[kind];
      const surplus = limit && this.things.filter((thing) => thing.kind === kind)[limit.most];
      if (!limit || !surplus) continue;
      const problem = `The map has too many ${limit.plural}.`;
      throw this.mistake(cellAt(surplus), problem, `Keep to ${limit.most}.`);
    }
  }

  private tooMuch(cell: Cell): LevelError {
    const remedy = `Keep to ${LEVEL_LIMITS.things} foes, fish, triggers and rows of spikes.`;
    return this.mistake(cell, 'The map holds too much.', remedy);
  }

  private mistake({ column, row }: Cell, problem: string, remedy: string): LevelError {
    return new LevelError(placeOfCell(this.text.rows[row] as Value, column), problem, remedy);
  }
}

/** The cell whose middle or floor a point is. */
function cellAt({ x, y }: Point): Cell {
  return { column: Math.floor(x / TILE), row: Math.ceil(y / TILE) - 1 };
}
