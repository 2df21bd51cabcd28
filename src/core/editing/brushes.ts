// What touching a cell with each brush does to a sketch.

import { LEVEL_LIMITS } from '../level/limits';
import { symbolAt, type AreaSketch, type Cell, type Sketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { asOneLine } from '../level/write-level';
import {
  canReach,
  floorFor,
  heightened,
  labelAt,
  STANDING,
  widened,
  widthOf,
  withColumnRepeated,
  withGap,
  withOnly,
  withoutColumn,
  withRoof,
  withSymbol,
} from './area-edits';
import { blankArea } from './blanks';
import { freeRoomName, withArea } from './doors';

/** These change a whole column. */
export type ColumnBrush = 'roof' | 'gap' | 'stretch' | 'shrink';
/** Any other brush paints one symbol of the map, and air erases. */
export type Brush = ColumnBrush | { readonly symbol: string };

/** A cell counted up from the map's bottom row, which stays put as the map grows taller. */
export interface Site {
  readonly column: number;
  readonly storey: number;
}

const NEW_HINT = 'Jump!';
const ROOM_COLUMNS = 24;
/** Room is kept past the finish for the cat's house. */
const COLUMNS_PAST_FINISH = 4;

export function cellOf({ rows }: AreaSketch, { column, storey }: Site): Cell {
  return { column, row: rows.length - 1 - storey };
}

export function siteOf({ rows }: AreaSketch, { column, row }: Cell): Site {
  return { column, storey: rows.length - 1 - row };
}

/** Gives the very same sketch if nothing changes. The map grows right and up as needed. */
export function paint(sketch: Sketch, areaIndex: number, brush: Brush, site: Site): Sketch {
  const area = sketch.areas[areaIndex];
  if (!area || !canReach(area.rows.length, cellOf(area, site))) return sketch;
  if (typeof brush === 'string') return withArea(sketch, area, paintColumn(area, brush, site));
  if (brush.symbol === SYMBOLS.door) return areaIndex === 0 ? withDoor(sketch, site) : sketch;
  return withArea(sketch, area, paintSymbol(area, brush.symbol, site));
}

/** Words that come to nothing take the hint away. */
export function withHintWords(
  sketch: Sketch,
  areaIndex: number,
  site: Site,
  words: string,
): Sketch {
  const area = sketch.areas[areaIndex];
  if (!area) return sketch;
  const text = asOneLine(words);
  const symbol = text ? SYMBOLS.hint : SYMBOLS.air;
  return withArea(sketch, area, withSymbol(area, cellOf(area, site), symbol, text));
}

/** The index of the area behind the door on the floor at a site of the main area, or -1. */
export function areaBehind({ areas }: Sketch, site: Site): number {
  const [main] = areas;
  const touched = cellOf(main, site);
  const cell = floorFor(main, touched) ?? touched;
  const label = symbolAt(main, cell) === SYMBOLS.door ? labelAt(main, cell) : undefined;
  return areas.findIndex(({ name }) => name === label?.text);
}

/** The map with a cell at the site, and with sky over it where the limit allows. */
function grownTo(area: AreaSketch, { column, storey }: Site): AreaSketch {
  const rows = Math.min(storey + 2, LEVEL_LIMITS.rows);
  return heightened(widened(area, column + 1), rows - area.rows.length);
}

function paintColumn(area: AreaSketch, brush: ColumnBrush, site: Site): AreaSketch {
  const { column } = site;
  if (brush === 'stretch' || brush === 'shrink') {
    if (column >= widthOf(area)) return area;
    return (brush === 'stretch' ? withColumnRepeated : withoutColumn)(area, column);
  }
  // The last column's floor goes on for ever, so one more is kept as it was.
  const wide = widened(area, column + 2);
  const grown = brush === 'roof' ? grownTo(wide, site) : wide;
  const painted = (brush === 'roof' ? withRoof : withGap)(grown, cellOf(grown, site));
  return painted === grown ? area : painted;
}

/** The cell that a symbol goes in when a site is touched, in a map grown to hold it. */
function roomFor(area: AreaSketch, symbol: string, touched: Site): [grown: AreaSketch, cell: Cell] {
  const spare = symbol === SYMBOLS.finish ? COLUMNS_PAST_FINISH : 1;
  const wide = widened(area, touched.column + 1 + spare);
  const site = STANDING.has(symbol) ? floorSite(wide, touched) : touched;
  const grown = grownTo(wide, site);
  return [grown, cellOf(grown, site)];
}

function paintSymbol(area: AreaSketch, symbol: string, touched: Site): AreaSketch {
  const [grown, cell] = roomFor(area, symbol, touched);
  const old = symbolAt(grown, cell);
  // A door holds a whole area, which only the eraser takes away.
  if (old === symbol || (old === SYMBOLS.door && symbol !== SYMBOLS.air)) return area;
  if (symbol === SYMBOLS.start || symbol === SYMBOLS.finish) return withOnly(grown, cell, symbol);
  return withSymbol(grown, cell, symbol, symbol === SYMBOLS.hint ? NEW_HINT : '');
}

function floorSite(area: AreaSketch, site: Site): Site {
  const floor = floorFor(area, cellOf(area, site));
  return floor && canReach(area.rows.length, floor) ? siteOf(area, floor) : site;
}

function withDoor(sketch: Sketch, touched: Site): Sketch {
  const [main, ...others] = sketch.areas;
  const [grown, cell] = roomFor(main, SYMBOLS.door, touched);
  if (sketch.areas.length >= LEVEL_LIMITS.areas || symbolAt(grown, cell) === SYMBOLS.door)
    return sketch;
  const room = blankArea(freeRoomName(others), ROOM_COLUMNS);
  return { ...sketch, areas: [withSymbol(grown, cell, SYMBOLS.door, room.name), ...others, room] };
}
