// A set piece is a stretch that is built round one large, animated thing. It decides nothing: all
// that the hero meets in it is ordinary tiles and things, which its art only dresses.
//
// In a map it is a row of its digit, as long as the stretch, and a landmark somewhere in those
// columns. The landmark is the thing's position: the art hangs from it, and the climax comes there.

import { TILE } from '../rules/units';
import { extent } from './geometry';
import type { MapCell, MapSymbol, Placing, TriggerType } from './thing-type';

export const SET_PIECES = [
  'clock-tower',
  'crane',
  'restaurant',
  'airship',
  'chase',
  'demolition',
] as const;

export type SetPiece = (typeof SET_PIECES)[number];

/** Its name is its text. */
export function setPieceAmong(
  things: readonly { kind: string; text: string }[],
): SetPiece | undefined {
  return things.find(({ kind }) => kind === 'setPiece')?.text as SetPiece | undefined;
}

const LANDMARK = '$';
const LANDMARK_TILE = 32;

/** Without a landmark, the middle of its row stands in. */
function read(cell: MapCell, text: SetPiece): Placing | null {
  const symbol = cell.symbolAt(0, 0);
  if (cell.symbolAt(-1, 0) === symbol) return null;
  const width = TILE + extent((across) => cell.symbolAt(across, 0) === symbol);
  const left = cell.column * TILE;
  const { x, y } = cell.find(LANDMARK, width / TILE) ?? { x: left + width / 2, y: cell.middle.y };
  return { x, y, from: left - x, to: left + width - x, text };
}

const rows = Object.fromEntries(
  SET_PIECES.map((name, index): [SetPiece, MapSymbol] => [
    name,
    {
      symbol: String(index + 1),
      format: 2,
      tiled: [LANDMARK_TILE + 1 + index, name.replace('-', ' ')],
      read: (cell) => read(cell, name),
    },
  ]),
) as Record<SetPiece, MapSymbol>;

export const setPiece = {
  role: 'trigger',
  symbols: {
    ...rows,
    landmark: { symbol: LANDMARK, format: 2, tiled: [LANDMARK_TILE, 'landmark'] },
  },
  // Each has large pictures of its own.
  limit: { most: 16, plural: 'set pieces' },
  reach: (_rules, { x, from, to }) => [x + from, x + to],
} satisfies TriggerType;
