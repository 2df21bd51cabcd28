// Relates the cells of a sketch to a run's spots and to the lines of its text.

import type { LevelCourse } from '../courses/level-course';
import type { Place } from '../level/level-error';
import { sortLines } from '../level/level-text';
import { cellsWith } from '../level/read-map';
import type { AreaSketch, Cell, Sketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { isFooting, Tile } from '../level/tiles';
import { clamp, range } from '../physics/numbers';
import { TICKS_PER_SECOND, TILE } from '../rules/units';
import { NEWEST_RULESET } from '../rulesets/look-up';
import type { Spot } from '../sim/course';
import { floorFor, tileAt, widthOf } from './area-edits';
import { cellOf, type Site } from './brushes';

const PLAIN_COLUMN = new RegExp(`^[${SYMBOLS.air}]+[${SYMBOLS.building}]+$`);

/** Columns, from the first to just before the end. */
export interface Stretch {
  readonly first: number;
  readonly end: number;
}

/** Where a run that is begun at a site stands: on the nearest floor at or before it. */
export function spotAt(sketch: Sketch, course: LevelCourse, area: number, site: Site): Spot {
  const drawn = sketch.areas[area] ?? sketch.areas[0];
  const { start, finishX } = course.areas[area] ?? course.areas[0];
  const { row } = cellOf(drawn, { ...site, storey: Math.max(0, site.storey) });
  for (let column = Math.min(site.column, Math.floor(finishX / TILE) - 1); column >= 0; column--) {
    const floor = floorFor(drawn, { column, row });
    if (floor) return { ...start, x: column * TILE + TILE / 2, y: (floor.row + 1) * TILE };
  }
  return start;
}

/** The storey in which a cat stands on the lowest dry floor at a column, or the last before it. */
export function groundAt(area: AreaSketch, wanted: number): number {
  for (let column = clamp(wanted, 0, widthOf(area) - 1); column >= 0; column--) {
    const tileOn = (storey: number): Tile => tileAt(area, cellOf(area, { column, storey }));
    for (let storey = 1; storey <= area.rows.length; storey++) {
      const tile = tileOn(storey);
      if (isFooting(tileOn(storey - 1)) && !isFooting(tile) && tile !== Tile.Water) return storey;
    }
  }
  return 1;
}

/** The nearest column with plain, level roof on both sides, where a map can be opened unharmed. */
export function seamNear(area: AreaSketch, wanted: number, reach: number): number {
  const symbolsIn = (column: number): string => area.rows.map((row) => row[column]).join('');
  const isSeam = (column: number): boolean =>
    PLAIN_COLUMN.test(symbolsIn(column)) && symbolsIn(column - 1) === symbolsIn(column);
  const columns = range(0, reach).flatMap((away) => [wanted + away, wanted - away]);
  return columns.find(isSeam) ?? wanted;
}

/** The stretch of so many columns in which the most cells differ from the one before them. */
export function busiestStretch(area: AreaSketch, columns: number): Stretch {
  const changes = range(0, widthOf(area) - 1).map(
    (column) => area.rows.filter((row) => row[column] !== (row[column - 1] ?? row[0])).length,
  );
  let [sum, most, first] = [0, 0, 0];
  for (const [column, count] of changes.entries()) {
    sum += count - (changes[column - columns] ?? 0);
    if (sum > most) [most, first] = [sum, Math.max(0, column + 1 - columns)];
  }
  return { first, end: first + columns };
}

/** How long so many columns take at a speed tier. */
export function secondsFor(columns: number, tier: number): number {
  const speed = NEWEST_RULESET.rules.tierSpeeds[tier - 1] as number;
  return (columns * TILE) / speed / TICKS_PER_SECOND;
}

/** How long the way from an area's start to its finish takes. Null unless it has both, in order. */
export function secondsAcross({ rows }: AreaSketch, tier: number): number | null {
  const [[start], [finish]] = [cellsWith(SYMBOLS.start, rows), cellsWith(SYMBOLS.finish, rows)];
  if (!start || !finish || finish.column <= start.column) return null;
  return secondsFor(finish.column - start.column, tier);
}

/** The cell at a place in a text that `writeLevel` wrote. Null outside the maps. */
export function cellAtPlace(text: string, place: Place): (Cell & { area: number }) | null {
  for (const [area, { rows }] of sortLines(text).areas.entries()) {
    const row = rows.findIndex(({ line }) => line === place.line);
    if (row >= 0) return { area, column: place.column - 1, row };
  }
  return null;
}
