// Edits to a stretch of a map: some columns side by side, from the street to the sky.

import { LEVEL_LIMITS } from '../level/limits';
import { cellsWith } from '../level/read-map';
import type { AreaSketch, Sketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { clamp } from '../physics/numbers';
import { rowUnder, widened, widthOf, withSymbol } from './area-edits';
import type { Site } from './brushes';
import { doorsOf, freeRoomName, roomsBehind, withArea } from './doors';
import { NO_SHIFT, type Change } from './growing';
import { groundAt, type Stretch } from './places';

const { air, start, finish } = SYMBOLS;

/** A stretch that has been lifted out of its level, with no start or finish. */
export interface Clip {
  readonly map: AreaSketch;
  /** Those behind its doors. */
  readonly rooms: readonly AreaSketch[];
  /** The storeys at which the floor before it, and the floor after it, should lie. */
  readonly entry: number;
  readonly exit: number;
}

/** Where the stretch lies afterwards, unless it has gone. */
export interface StretchChange extends Change {
  readonly stretch: Stretch | null;
}

/** Why an edit cannot be made, in words for the maker. */
export type Refusal = string;

/** A part of a map, raised by so many storeys. */
type Part = readonly [map: AreaSketch, lift: number];

/** As much of it as is on the map. The two columns are its ends, in either order. */
export function stretchBetween(area: AreaSketch, one: number, other: number): Stretch {
  const onMap = (column: number): number => clamp(column, 0, widthOf(area) - 1);
  return { first: onMap(Math.min(one, other)), end: onMap(Math.max(one, other)) + 1 };
}

export function clipOf({ areas }: Sketch, area: AreaSketch, { first, end }: Stretch): Clip {
  const part = cut(widened(area, end), first, end);
  const ends = [start, finish].flatMap((symbol) => cellsWith(symbol, part.rows));
  const map = ends.reduce((rest, cell) => withSymbol(rest, cell, air), part);
  return { map, rooms: roomsBehind(map, areas), ...floorsOf(area, { first, end }) };
}

/**
 * Opens the map before a column, and puts the clip in at the height of the floor there. It always
 * goes between the start and the finish, where it will be played.
 */
export function withClip(
  sketch: Sketch,
  area: AreaSketch,
  clip: Clip,
  wanted: number,
): StretchChange | Refusal {
  const column = columnOnTheWay(area, wanted);
  const floor = Math.min(...groundsAround(area, column));
  return inserted(sketch, area, clip, column, floor - clip.entry);
}

export function withStretchRepeated(
  sketch: Sketch,
  area: AreaSketch,
  stretch: Stretch,
): StretchChange | Refusal {
  const clip = clipOf(sketch, area, stretch);
  return inserted(sketch, area, clip, columnOnTheWay(area, stretch.end), clip.exit - clip.entry);
}

/** The map closes up, and its floors meet. The columns of the start and the finish stay. */
export function withoutStretch(
  sketch: Sketch,
  area: AreaSketch,
  { first, end }: Stretch,
): StretchChange | Refusal {
  const spared = [columnOf(area, start), columnOf(area, finish)]
    .flatMap((column) => (column !== undefined && column >= first && column < end ? column : []))
    .sort((a, b) => a - b);
  const kept = [...new Set(spared)].map((column) => cut(area, column, column + 1));
  const parts = [cut(area, 0, first), ...kept, cut(area, end)];
  const width = parts.reduce((sum, part) => sum + widthOf(part), 0);
  if (width === 0) return 'A map needs at least one column.';
  if (width === widthOf(area))
    return kept.length > 0 ? 'The start and the finish stay.' : 'There is nothing there.';
  const drop = kept.length > 0 ? 0 : -riseOf(area, { first, end });
  const lifted = parts.map((part, index): Part => [part, index > 0 ? drop : 0]);
  return rebuilt(sketch, area, lifted, null);
}

/** It changes places with what it passes, so nothing is covered, and the floors still meet. */
export function withStretchMoved(
  sketch: Sketch,
  area: AreaSketch,
  stretch: Stretch,
  by: Site,
): StretchChange | Refusal {
  const { first, end } = stretch;
  const across = Math.max(-first, by.column);
  if (across === 0 && by.storey === 0) return { sketch, shift: NO_SHIFT, stretch };
  // The last column's floor goes on for ever, so it stays the last.
  const wide = widened(area, end + Math.max(0, across) + 1);
  const way = Math.sign(across);
  const other = way < 0 ? { first: first + across, end: first } : { first: end, end: end + across };
  const moved: Part = [cut(wide, first, end), by.storey + way * riseOf(wide, other)];
  const passed: Part = [cut(wide, other.first, other.end), -way * riseOf(wide, stretch)];
  const parts: Part[] = [
    [cut(wide, 0, Math.min(first, other.first)), 0],
    ...(way < 0 ? [moved, passed] : [passed, moved]),
    [cut(wide, Math.max(end, other.end)), 0],
  ];
  return rebuilt(sketch, area, parts, { first: first + across, end: end + across });
}

function inserted(
  sketch: Sketch,
  area: AreaSketch,
  clip: Clip,
  column: number,
  lift: number,
): StretchChange | Refusal {
  if (clip.rooms.length > 0 && area !== sketch.areas[0]) return 'A room cannot have doors.';
  const areas: [AreaSketch, ...AreaSketch[]] = [...sketch.areas];
  let { map } = clip;
  for (const door of doorsOf(clip.map)) {
    const room = clip.rooms.find(({ name }) => name === door.text) as AreaSketch;
    const name = areas.some((other) => other.name === room.name) ? freeRoomName(areas) : room.name;
    areas.push({ ...room, name });
    map = withSymbol(map, door, SYMBOLS.door, name);
  }
  if (areas.length > LEVEL_LIMITS.areas)
    return `A level has at most ${LEVEL_LIMITS.areas - 1} rooms.`;
  const parts: Part[] = [
    [cut(area, 0, column), 0],
    [map, lift],
    [cut(area, column), clip.exit - clip.entry],
  ];
  return rebuilt({ ...sketch, areas }, area, parts, { first: column, end: column + widthOf(map) });
}

/** Those of the columns on the two sides of a cut. */
function groundsAround(area: AreaSketch, column: number): number[] {
  return [groundAt(area, column - 1), groundAt(area, column)];
}

/** A step at either end is taken to be a wall or a drop, and no climb of the stretch's own. */
function floorsOf(area: AreaSketch, { first, end }: Stretch): Pick<Clip, 'entry' | 'exit'> {
  return groundsAround(area, first)
    .flatMap((entry) => groundsAround(area, end).map((exit) => ({ entry, exit })))
    .reduce((best, next) =>
      Math.abs(next.exit - next.entry) < Math.abs(best.exit - best.entry) ? next : best,
    );
}

function riseOf(area: AreaSketch, stretch: Stretch): number {
  const { entry, exit } = floorsOf(area, stretch);
  return exit - entry;
}

function columnOf({ rows }: AreaSketch, symbol: string): number | undefined {
  return cellsWith(symbol, rows)[0]?.column;
}

function columnOnTheWay(area: AreaSketch, column: number): number {
  const last = columnOf(area, finish) ?? widthOf(area);
  return clamp(column, (columnOf(area, start) ?? -1) + 1, last);
}

function cut(area: AreaSketch, first: number, end = Infinity): AreaSketch {
  return {
    ...area,
    rows: area.rows.map((row) => row.slice(first, end)),
    labels: area.labels
      .filter(({ column }) => column >= first && column < end)
      .map((label) => ({ ...label, column: label.column - first })),
  };
}

/** The storeys up to the highest thing in a map, and one of sky. */
function storeysUsed({ rows }: AreaSketch): number {
  const highest = rows.findIndex((row) => row !== air.repeat(row.length));
  return highest < 0 ? 0 : Math.min(rows.length, rows.length - highest + 1);
}

/** Puts parts side by side in place of an area's map. Buildings go on down to the new street. */
function rebuilt(
  sketch: Sketch,
  area: AreaSketch,
  allParts: readonly Part[],
  stretch: Stretch | null,
): StretchChange | Refusal {
  const parts = allParts.filter(([map]) => widthOf(map) > 0);
  const bottom = Math.min(0, ...parts.map(([, lift]) => lift));
  const top = Math.max(area.rows.length, ...parts.map(([map, lift]) => lift + storeysUsed(map)));
  if (top - bottom > LEVEL_LIMITS.rows) return `A map is at most ${LEVEL_LIMITS.rows} cells high.`;

  let joined: AreaSketch = { ...area, rows: Array<string>(top - bottom).fill(''), labels: [] };
  for (const [map, lift] of parts) {
    const [across, down] = [widthOf(joined), top - lift - map.rows.length];
    const [sky, base] = [air.repeat(widthOf(map)), rowUnder(map.rows)];
    const labels = map.labels.map(({ column, row, text }) => ({
      column: column + across,
      row: row + down,
      text,
    }));
    joined = {
      ...joined,
      rows: joined.rows.map((row, at) => row + (at < down ? sky : (map.rows[at - down] ?? base))),
      labels: [...joined.labels, ...labels],
    };
  }
  if (widthOf(joined) > LEVEL_LIMITS.columns)
    return `A map is at most ${LEVEL_LIMITS.columns} cells long.`;
  const shift = { column: 0, storey: Math.abs(bottom) };
  return { sketch: withArea(sketch, area, joined), shift, stretch };
}
