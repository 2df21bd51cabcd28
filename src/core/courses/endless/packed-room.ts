// Unpacks a room's map from the form in which the build stores it. Rooms are packed so that the
// first load does without the reader of level text.

import type { Area, Level, Pace } from '../../level/level';
import { makeThing } from '../../level/things';
import { TileGrid } from '../../level/tile-grid';
import { Tile } from '../../level/tiles';
import { TILE } from '../../rules/units';
import type { PackedOutline, PackedRoom, PackedThing } from '../../rulesets/ruleset';

export type { PackedOutline, PackedThing };

/** A tile is one digit in this base. */
export const TILE_BASE = 36;

/** Rounding changes no value, but keeps the engine's arithmetic in integers, which is faster. */
function subpixels(tiles: number): number {
  return Math.round(tiles * TILE);
}

/** An older set's room at another pace and other speeds, with the proofs that those add. */
export function borrowRoom(
  room: PackedRoom,
  pace: Pace,
  tiers: Level['tiers'],
  waits?: PackedRoom['waits'],
): PackedRoom {
  const [, , ...ends] = room.outline;
  return { ...room, outline: [pace, tiers, ...ends], waits: { ...room.waits, ...waits } };
}

export function unpackArea(
  [, , startX, startY, finishX, finishY]: PackedOutline,
  rows: readonly string[],
  things: readonly PackedThing[],
): Area {
  const columns = Math.max(...rows.map((row) => row.length));
  let x = 0;
  return {
    name: 'main',
    grid: new TileGrid(columns, rows.length, (column, row) => {
      const digit = rows[row]?.[column];
      return digit ? parseInt(digit, TILE_BASE) : Tile.Empty;
    }),
    things: things.map(([kind, across, y, more]) =>
      makeThing(kind, (x += subpixels(across)), subpixels(y), more),
    ),
    start: { x: subpixels(startX), y: subpixels(startY) },
    finish: { x: subpixels(finishX), y: subpixels(finishY) },
  };
}
