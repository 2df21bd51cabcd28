// What a maker places with care, and so must never lose by accident: the start and the finish,
// checkpoints, and all that has words or a room of its own.

import { cellsWith } from '../level/read-map';
import { symbolAt, type AreaSketch, type Cell, type Sketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';
import { labelAt } from './area-edits';

const UNLABELLED = [SYMBOLS.start, SYMBOLS.finish, SYMBOLS.checkpoint];

function isPrecious(area: AreaSketch, cell: Cell): boolean {
  return UNLABELLED.includes(symbolAt(area, cell) ?? '') || labelAt(area, cell) !== undefined;
}

export function preciousInColumn(area: AreaSketch, column: number): string[] {
  return area.rows.flatMap((symbols, row) =>
    isPrecious(area, { column, row }) ? symbols.charAt(column) : [],
  );
}

/** The symbols of `before` that `after` lacks, each as often as it is missing. */
export function missingFrom(before: readonly string[], after: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const symbol of after) left.set(symbol, (left.get(symbol) ?? 0) + 1);
  return before.filter((symbol) => {
    const count = left.get(symbol) ?? 0;
    left.set(symbol, count - 1);
    return count <= 0;
  });
}

/** The precious symbols that an edit took away. A lost room counts only as its door. */
export function lossesBetween(before: Sketch, after: Sketch): string[] {
  return after.areas.flatMap((area) => {
    const old = before.areas.find(({ name }) => name === area.name);
    return old && old !== area ? missingFrom(preciousIn(old), preciousIn(area)) : [];
  });
}

function preciousIn(area: AreaSketch): string[] {
  const cells = [...area.labels, ...UNLABELLED.flatMap((symbol) => cellsWith(symbol, area.rows))];
  return cells.flatMap((cell) => symbolAt(area, cell) ?? []);
}
