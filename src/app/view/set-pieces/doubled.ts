// Figures that are drawn small, in rows of characters, and doubled with their corners rounded.

import { shade, type Picture } from './shapes';

/** The colour of each character. */
export type Inks = Readonly<Record<string, string>>;

const OUTLINE = '#120f24';

/** Doubles a drawing by the Scale2x rule, and outlines it. A `|` ends a row that is mirrored. */
export function paintDoubled(drawing: string, inks: Inks): Generator<void, Picture> {
  const rows = drawing
    .trim()
    .split(/\s+/)
    .map((row) => row.replace(/(.*)\|/, (_, half: string) => half + [...half].reverse().join('')));
  const inkAt = (x: number, y: number): string | undefined => {
    const cell = (across: number, down: number): string | undefined =>
      inks[rows[(y >> 1) + down]?.[(x >> 1) + across] ?? ''];
    const [across, down] = [x & 1 ? 1 : -1, y & 1 ? 1 : -1];
    const beside = cell(across, 0);
    const isCorner =
      beside === cell(0, down) && beside !== cell(-across, 0) && beside !== cell(0, -down);
    return isCorner ? beside : cell(0, 0);
  };
  const width = Math.max(...rows.map((row) => row.length));
  return shade(2 * width + 2, 2 * rows.length + 2, (x, y) => {
    const isEdge = inkAt(x - 2, y - 1) ?? inkAt(x, y - 1) ?? inkAt(x - 1, y - 2) ?? inkAt(x - 1, y);
    return inkAt(x - 1, y - 1) ?? (isEdge && OUTLINE);
  });
}
