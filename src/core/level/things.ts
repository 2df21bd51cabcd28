// Makes the things of a level: from their fields, and from the spikes in its grid.

import { rowOfSpikes } from '../content/spikes';
import type { Placing } from '../content/thing-type';
import type { Thing, ThingKind } from '../content/things';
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

export function spikeRowsOf(grid: TileGrid): Thing[] {
  const rows: Thing[] = [];
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const tile = grid.tileAt(column, row);
      if (tile !== Tile.Spikes && tile !== Tile.HangingSpikes) continue;
      const first = column;
      while (grid.tileAt(column + 1, row) === tile) column++;
      rows.push(spikeRow(first, row, column - first + 1, tile === Tile.HangingSpikes));
    }
  }
  return rows;
}
