// Makes the things of a level: from their fields, and from the spikes in its grid.

import { rowOfSpikes } from '../content/spikes';
import type { Placing } from '../content/thing-type';
import type { Thing, ThingKind } from '../content/things';
import { CABLE } from '../rules/toys';
import { TILE } from '../rules/units';
import type { TileGrid } from './tile-grid';
import { Tile } from './tiles';

export type { HazardKind, Thing, ThingKind } from '../content/things';

export function makeThing(
  kind: ThingKind,
  x: number,
  y: number,
  { from = 0, to = 0, vertical = false, offset = 0, text = '' }: Partial<Thing> = {},
): Thing {
  return { kind, x, y, from, to, vertical, offset, text };
}

export function thingAt(kind: ThingKind, placing: Placing): Thing {
  return makeThing(kind, placing.x, placing.y, placing);
}

export function spikeRow(column: number, row: number, length: number, hanging: boolean): Thing {
  const base = (hanging ? row : row + 1) * TILE;
  return thingAt('spikes', rowOfSpikes(column * TILE, base, length, hanging));
}

function hangsFromCable(grid: TileGrid, column: number, row: number): boolean {
  const isHanging = grid.tileAt(column, row) === Tile.HangingSpikes;
  return isHanging && grid.tileAt(column, row - 1) === Tile.Cable;
}

export function spikeRowsOf(grid: TileGrid): Thing[] {
  const rows: Thing[] = [];
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const tile = grid.tileAt(column, row);
      if (tile !== Tile.Spikes && tile !== Tile.HangingSpikes) continue;
      const first = column;
      const isOnCable = hangsFromCable(grid, column, row);
      const goesOnTo = (next: number): boolean =>
        grid.tileAt(next, row) === tile && hangsFromCable(grid, next, row) === isOnCable;
      while (goesOnTo(column + 1)) column++;
      const spikes = spikeRow(first, row, column - first + 1, tile === Tile.HangingSpikes);
      // The wire lies along the top of its own cell.
      rows.push(isOnCable ? { ...spikes, y: spikes.y - TILE + CABLE.thickness } : spikes);
    }
  }
  return rows;
}
