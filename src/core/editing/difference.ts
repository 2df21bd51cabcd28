// Finds where two versions of a level differ, so that Undo can show what it did.

import type { AreaSketch, Sketch } from '../level/sketch';
import { range } from '../physics/numbers';
import { symbolAround, widthOf } from './area-edits';
import { cellOf, siteOf, type Site } from './brushes';
import { NO_SHIFT, shifted } from './growing';
import type { Stretch } from './places';

/** A box of an area's cells. Its storeys go from the bottom to just under the top. */
export interface Patch extends Stretch {
  readonly area: number;
  readonly bottom: number;
  readonly top: number;
}

/**
 * Where `after` differs, or null if only its settings do.
 * @param shift How far the cells of the changed area have moved from `before`.
 */
export function differenceOf(before: Sketch, after: Sketch, shift: Site): Patch | null {
  for (const [area, now] of after.areas.entries()) {
    const old = before.areas.find(({ name }) => name === now.name);
    if (old && !isSame(old, now)) return { area, ...boxOf(old, now, shift) };
  }
  return null;
}

function isSame(one: AreaSketch, other: AreaSketch): boolean {
  const [these, those] = [one, other].map(({ rows, labels }) =>
    [...rows, ...labels.map(({ column, row, text }) => `${column} ${row} ${text}`).sort()].join(),
  );
  return these === those;
}

function boxOf(old: AreaSketch, now: AreaSketch, shift: Site): Omit<Patch, 'area'> {
  const oldWidth = widthOf(old) + shift.column;
  const height = Math.max(now.rows.length, old.rows.length + shift.storey);
  const storeys = range(Math.min(0, shift.storey), height - 1);
  const [oldAt, nowAt] = [readerOf(old, shift), readerOf(now, NO_SHIFT)];
  const changesIn = (column: number, oldColumn = column): number[] =>
    storeys.filter((storey) => nowAt(column, storey) !== oldAt(oldColumn, storey));

  const columns = range(Math.min(0, shift.column), Math.max(oldWidth, widthOf(now)) - 1);
  const changes = columns
    .map((column) => ({ column, storeys: changesIn(column) }))
    .filter((change) => change.storeys.length > 0);
  const first = changes[0]?.column ?? widthOf(now) - 1;
  const last = changes[changes.length - 1]?.column ?? first;

  // If columns came or went, all that is past them has only moved along, and is no news.
  const added = widthOf(now) - oldWidth;
  if (added !== 0 && first < Math.min(oldWidth, widthOf(now))) {
    let end = widthOf(now);
    while (end > first + Math.max(1, added) && changesIn(end - 1, end - 1 - added).length === 0)
      end--;
    if (end <= last) return { first, end, bottom: 0, top: now.rows.length };
  }
  const changed = [...new Set(changes.flatMap((change) => change.storeys))];
  if (changed.length === 0) return { first, end: last + 1, bottom: 0, top: now.rows.length };
  return { first, end: last + 1, bottom: Math.min(...changed), top: Math.max(...changed) + 1 };
}

/** What a map shows at a site, with its words, once its cells have moved by `shift`. */
function readerOf(area: AreaSketch, shift: Site): (column: number, storey: number) => string {
  const words = new Map<number, Map<number, string>>();
  for (const label of area.labels) {
    const { column, storey } = shifted(siteOf(area, label), shift);
    words.set(column, (words.get(column) ?? new Map<number, string>()).set(storey, label.text));
  }
  return (column, storey) =>
    symbolAround(area, cellOf(area, shifted({ column, storey }, shift, -1))) +
    (words.get(column)?.get(storey) ?? '');
}
