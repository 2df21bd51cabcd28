// Changes to the map of one area. Each gives a new area, which shares its unchanged rows.

import { SET_PIECES } from '../content/set-pieces';
import { TILES } from '../content/tiles';
import { LEVEL_LIMITS } from '../level/limits';
import { cellsWith } from '../level/read-map';
import { symbolAt, type AreaSketch, type Cell, type Label } from '../level/sketch';
import { FOOTED_SYMBOLS, SYMBOLS, TILE_SYMBOLS } from '../level/symbols';
import { isFooting, isMasonry, Tile, tileBeyondEdge } from '../level/tiles';
import { range } from '../physics/numbers';

const { air, building } = SYMBOLS;

/** What belongs on a floor, and so drops to one when it is placed. */
export const STANDING: ReadonlySet<string> = new Set([...FOOTED_SYMBOLS, SYMBOLS.finish]);

/** Things that are drawn as a row of cells, which must stay unbroken. */
export const LONG: ReadonlySet<string> = new Set(
  (['sidewaysPath', 'lift', 'oneTripLift', ...SET_PIECES] as const).map((name) => SYMBOLS[name]),
);

export function widthOf({ rows }: AreaSketch): number {
  return rows[0]?.length ?? 0;
}

export function tileAt(area: AreaSketch, cell: Cell): Tile {
  return TILE_SYMBOLS.get(symbolAt(area, cell) ?? air) ?? Tile.Empty;
}

export function labelAt(area: AreaSketch, { column, row }: Cell): Label | undefined {
  // A stroke asks this of every cell, and an area may have thousands of labels.
  const symbol = symbolAt(area, { column, row });
  if (symbol !== SYMBOLS.hint && symbol !== SYMBOLS.door) return undefined;
  return area.labels.find((label) => label.column === column && label.row === row);
}

/** What the game shows to the right of a row's last cell. */
export function symbolAfter(row: string): string {
  const last = row.slice(-1);
  const tile = tileBeyondEdge(TILE_SYMBOLS.get(last) ?? Tile.Empty, true);
  return tile === Tile.Empty ? air : isMasonry(tile) ? building : last;
}

/** What the game shows under a map's last row. */
export function rowUnder(rows: readonly string[]): string {
  return Array.from(rows[rows.length - 1] ?? '', symbolUnder).join('');
}

function symbolUnder(symbol: string): string {
  return TILES[tileBeyondEdge(TILE_SYMBOLS.get(symbol) ?? Tile.Empty, false)].symbol;
}

/** What the game shows at a cell, inside the map or beyond any of its edges. */
export function symbolAround({ rows }: AreaSketch, { column, row }: Cell): string {
  const symbols = rows[Math.min(row, rows.length - 1)];
  if (!symbols) return air;
  const symbol = symbols[column] ?? symbolAfter(column < 0 ? symbols.charAt(0) : symbols);
  return row < rows.length ? symbol : symbolUnder(symbol);
}

/** Whether a map of this height has a cell there, or can grow right and up until it does. */
export function canReach(height: number, { column, row }: Cell): boolean {
  const isAcross = column >= 0 && column < LEVEL_LIMITS.columns;
  return isAcross && row < height && height - row <= LEVEL_LIMITS.rows;
}

/** Adds sky on top, which moves every cell down by as many rows. */
export function heightened(area: AreaSketch, rows: number): AreaSketch {
  if (rows <= 0) return area;
  return {
    ...area,
    rows: [...Array<string>(rows).fill(air.repeat(widthOf(area))), ...area.rows],
    labels: area.labels.map((label) => ({ ...label, row: label.row + rows })),
  };
}

/** Carries the last column's floors on to the right, as far as the limit allows. */
export function widened(area: AreaSketch, wanted: number): AreaSketch {
  const columns = Math.min(wanted, LEVEL_LIMITS.columns);
  if (columns <= widthOf(area)) return area;
  return { ...area, rows: area.rows.map((row) => row.padEnd(columns, symbolAfter(row))) };
}

/** @param text The words of a hint, or the area behind a door. */
export function withSymbol(area: AreaSketch, cell: Cell, symbol: string, text = ''): AreaSketch {
  const { column, row } = cell;
  const old = labelAt(area, cell);
  if (symbolAt(area, cell) === symbol && (old?.text ?? '') === text) return area;
  const others = old ? area.labels.filter((label) => label !== old) : area.labels;
  return {
    ...area,
    rows: area.rows.map((symbols, at) =>
      at === row ? symbols.slice(0, column) + symbol + symbols.slice(column + 1) : symbols,
    ),
    labels: text ? [...others, { column, row, text }] : others,
  };
}

/** For the start and the finish, of which an area has one each. */
export function withOnly(area: AreaSketch, cell: Cell, symbol: string): AreaSketch {
  const others = cellsWith(symbol, area.rows).filter(
    ({ column, row }) => column !== cell.column || row !== cell.row,
  );
  const cleared = others.reduce((rest, other) => withSymbol(rest, other, air), area);
  return withSymbol(cleared, cell, symbol);
}

/**
 * The open cell on the floor under a cell, or on top of the building that it is in. Its row is -1
 * on top of a building that reaches the top of the map. Null over a drop.
 */
export function floorFor(area: AreaSketch, { column, row }: Cell): Cell | null {
  const isFloor = (at: number): boolean => isFooting(tileAt(area, { column, row: at }));
  let floor = row;
  while (floor < area.rows.length && !isFloor(floor)) floor++;
  if (floor >= area.rows.length) return null;
  while (isFloor(floor - 1)) floor--;
  return { column, row: floor - 1 };
}

/**
 * Builds from a cell down to the building under it, or to the bottom. Whatever stood there is
 * lifted on to the new roof, so the map needs a row above the cell. A column is left as it is if
 * that would cost it a door, and so a whole room.
 */
export function withRoof(area: AreaSketch, { column, row }: Cell): AreaSketch {
  let built = area;
  for (let at = row; at < area.rows.length; at++) {
    const cell = { column, row: at };
    const symbol = symbolAt(area, cell) ?? air;
    if (isMasonry(tileAt(area, cell))) break;
    built = withSymbol(built, cell, building);
    if (STANDING.has(symbol) && row > 0)
      built = withSymbol(built, { column, row: row - 1 }, symbol, labelAt(area, cell)?.text);
  }
  return doorsIn(built, column) < doorsIn(area, column) ? area : built;
}

function doorsIn({ rows }: AreaSketch, column: number): number {
  return rows.filter((symbols) => symbols[column] === SYMBOLS.door).length;
}

/** Makes a cell the top of the building that it is in. What stood on that comes down with it. */
export function withRoofLowered(area: AreaSketch, { column, row }: Cell): AreaSketch {
  let top = row;
  while (isMasonry(tileAt(area, { column, row: top - 1 }))) top--;
  if (top === row) return area;
  const cleared = range(top, row - 1).reduce(
    (rest, at) => withSymbol(rest, { column, row: at }, air),
    area,
  );
  const above = { column, row: top - 1 };
  const symbol = symbolAt(area, above) ?? air;
  if (!STANDING.has(symbol) && tileAt(area, above) !== Tile.Spikes) return cleared;
  const words = labelAt(area, above)?.text;
  return withSymbol(withSymbol(cleared, above, air), { column, row: row - 1 }, symbol, words);
}

/** Takes away every tile from the floor at a cell down to the bottom. Things are left. */
export function withGap(area: AreaSketch, cell: Cell): AreaSketch {
  const top = floorFor(area, cell)?.row ?? cell.row;
  return range(Math.max(0, top), area.rows.length - 1)
    .map((row) => ({ column: cell.column, row }))
    .filter((below) => tileAt(area, below) !== Tile.Empty)
    .reduce((rest, below) => withSymbol(rest, below, air), area);
}

/** Repeats a column's tiles, and moves all that is past it along. */
export function withColumnRepeated(area: AreaSketch, column: number): AreaSketch {
  if (widthOf(area) >= LEVEL_LIMITS.columns) return area;
  const repeat = (symbol: string): string =>
    TILE_SYMBOLS.has(symbol) || LONG.has(symbol) ? symbol : air;
  return {
    ...area,
    rows: area.rows.map(
      (row) => row.slice(0, column) + repeat(row.charAt(column)) + row.slice(column),
    ),
    labels: movedAlong(area.labels, column, 1),
  };
}

export function withoutColumn(area: AreaSketch, column: number): AreaSketch {
  if (widthOf(area) <= 1) return area;
  const kept = area.labels.filter((label) => label.column !== column);
  return {
    ...area,
    rows: area.rows.map((row) => row.slice(0, column) + row.slice(column + 1)),
    labels: movedAlong(kept, column, -1),
  };
}

function movedAlong(labels: readonly Label[], from: number, by: number): Label[] {
  return labels.map((label) =>
    label.column < from ? label : { ...label, column: label.column + by },
  );
}
