// Growing a map to the left or down. Unlike growing right or up, that gives every cell a new site.

import { LEVEL_LIMITS } from '../level/limits';
import type { AreaSketch, Sketch } from '../level/sketch';
import { rowUnder, symbolAfter, widthOf } from './area-edits';
import type { Site } from './brushes';

/** A sketch after an edit, and how far the edit moved the area's old cells by growing the map. */
export interface Change {
  readonly sketch: Sketch;
  readonly shift: Site;
}

export const NO_SHIFT: Site = { column: 0, storey: 0 };

export function shifted(site: Site, by: Site, sign = 1): Site {
  return { column: site.column + sign * by.column, storey: site.storey + sign * by.storey };
}

/** What lies at a map's edge goes on for ever, so one more column or row is kept as it was. */
export function shiftToHold({ column, storey }: Site): Site {
  return { column: column < 0 ? 1 - column : 0, storey: storey < 0 ? 1 - storey : 0 };
}

/**
 * Carries the first column's floors on to the left, and the last row's buildings on down. Null if
 * that would pass the limits.
 */
export function grownBy(area: AreaSketch, { column: left, storey: down }: Site): AreaSketch | null {
  if (left + down === 0) return area;
  if (widthOf(area) + left > LEVEL_LIMITS.columns || area.rows.length + down > LEVEL_LIMITS.rows)
    return null;
  const rows = area.rows.map((row) => symbolAfter(row.charAt(0)).repeat(left) + row);
  return {
    ...area,
    rows: [...rows, ...Array<string>(down).fill(rowUnder(rows))],
    labels: area.labels.map((label) => ({ ...label, column: label.column + left })),
  };
}
