// Packs the rooms and their stored proofs into one module, for the endless run.

import { TILE_BASE } from '../../../src/core/courses/endless/packed-room';
import type { Level } from '../../../src/core/level/level';
import { makeThing, type Thing } from '../../../src/core/level/things';
import type { TileGrid } from '../../../src/core/level/tile-grid';
import { range } from '../../../src/core/physics/numbers';
import { TILE } from '../../../src/core/rules/units';
import type { PackedOutline, PackedRoom, PackedThing } from '../../../src/core/rulesets/ruleset';
import type { Press } from '../../../src/core/sim/presses';
import {
  highKey,
  readOwnProofs,
  readProofs,
  readRoom,
  roomFiles,
  roomFiles2,
  type RoomFile,
} from '../../rooms/room-files';
import { hasHighRoad } from '../../rooms/room-rules';
import { AssetError, writeGeneratedModule } from '../source';

/** Each press and release as the ticks since the last: small numbers that repeat compress well. */
function waitsOf(presses: readonly Press[]): number[] {
  return presses.flat().map((tick, index, ticks) => tick - (ticks[index - 1] ?? 0));
}

function outlineOf({ pace, tiers, areas: [{ start, finish }] }: Level): PackedOutline {
  return [pace, tiers, start.x / TILE, start.y / TILE, finish.x / TILE, finish.y / TILE];
}

function rowsOf(grid: TileGrid): string[] {
  const rows = range(0, grid.rows - 1).map((row) =>
    range(0, grid.columns - 1)
      .map((column) => grid.tileAt(column, row).toString(TILE_BASE))
      .join(''),
  );
  return rows.map((row, index) => (index === rows.length - 1 ? row : row.replace(/0+$/, '')));
}

function packThing(thing: Thing, index: number, things: readonly Thing[]): PackedThing {
  const { kind, x, y } = thing;
  const plain = makeThing(kind, x, y);
  const more = Object.entries(thing).filter(([key, value]) => plain[key as keyof Thing] !== value);
  const placed = [kind, (x - (things[index - 1]?.x ?? 0)) / TILE, y / TILE] as const;
  return more.length > 0 ? [...placed, Object.fromEntries(more)] : placed;
}

/** Only safe lines are shipped, since only they become part of a course's proof. */
function packProofs(file: RoomFile, level: Level): PackedRoom['waits'] {
  const proofs = readProofs(file);
  const unproved = level.tiers.find(
    (tier) => !proofs[tier] || (hasHighRoad(level) && !proofs[highKey(tier)]),
  );
  if (unproved) {
    throw new AssetError(
      `${file.path}: it has no proof at speed ${unproved}. Run "npm run proofs".`,
    );
  }
  const own = readOwnProofs(file);
  return Object.fromEntries(
    level.tiers.flatMap((tier) => (own[tier] ? [[tier, waitsOf(own[tier])]] : [])),
  );
}

/** The code for a room. One that is borrowed refers to its place in `ROOMS`. */
function codeOf(file: RoomFile, lenders: readonly RoomFile[]): string {
  const level = readRoom(file);
  const waits = packProofs(file, level);
  if (file.loan) {
    const index = lenders.findIndex(({ name }) => name === file.name);
    const terms = [level.pace, level.tiers, ...(Object.keys(waits).length > 0 ? [waits] : [])];
    return `borrowRoom(ROOMS[${index}]!, ${terms.map((term) => JSON.stringify(term)).join(', ')})`;
  }
  const [{ grid, things }] = level.areas;
  return JSON.stringify({
    name: file.name,
    outline: outlineOf(level),
    rows: rowsOf(grid),
    things: things.map(packThing),
    waits,
  } satisfies PackedRoom);
}

export function build(): void {
  const first = roomFiles();
  const listOf = (files: readonly RoomFile[]): string =>
    files.map((file) => `  ${codeOf(file, first)},`).join('\n');
  writeGeneratedModule(
    'rooms.ts',
    `import { borrowRoom } from '../core/courses/endless/packed-room';
import type { PackedRoom } from '../core/rulesets/ruleset';

export const ROOMS: readonly PackedRoom[] = [
${listOf(first)}
];

export const ROOMS_2: readonly PackedRoom[] = [
${listOf(roomFiles2())}
];`,
  );
}
