// Packs the rooms and their stored proofs into one module, for the endless run.

import { TILE_BASE } from '../../../src/core/courses/endless/packed-room';
import type { Level } from '../../../src/core/level/level';
import { makeThing, type Thing } from '../../../src/core/level/things';
import type { TileGrid } from '../../../src/core/level/tile-grid';
import { range } from '../../../src/core/physics/numbers';
import { TILE } from '../../../src/core/rules/units';
import type { PackedOutline, PackedRoom, PackedThing } from '../../../src/core/rulesets/ruleset';
import type { Press } from '../../../src/core/sim/presses';
import { readProofs, readRoom, roomFiles } from '../../rooms/room-files';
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

export function build(): void {
  const entries = roomFiles().map((file): PackedRoom => {
    const level = readRoom(file);
    const proofs = readProofs(file);
    const unproved = level.tiers.find((tier) => !proofs[tier]);
    if (unproved) {
      throw new AssetError(
        `${file.path}: it has no proof at speed ${unproved}. Run "npm run proofs".`,
      );
    }
    const waits = Object.entries(proofs).map(
      ([tier, presses]) => [tier, waitsOf(presses)] as const,
    );
    const [{ grid, things }] = level.areas;
    return {
      name: file.name,
      outline: outlineOf(level),
      rows: rowsOf(grid),
      things: things.map(packThing),
      waits: Object.fromEntries(waits),
    };
  });
  writeGeneratedModule(
    'rooms.ts',
    `import type { PackedRoom } from '../core/rulesets/ruleset';

export const ROOMS: readonly PackedRoom[] = [
${entries.map((entry) => `  ${JSON.stringify(entry)},`).join('\n')}
];

export const ROOMS_2 = ROOMS;`,
  );
}
