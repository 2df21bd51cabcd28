// What a level holds besides tiles: foes, traps, pickups and triggers.

import { TILE } from '../rules/units';
import type { TileGrid } from './tile-grid';
import { Tile } from './tiles';

export type HazardKind = 'spikes' | 'rat' | 'drone' | 'crow' | 'vent';
export type ThingKind =
  HazardKind | 'fish' | 'keepsake' | 'hint' | 'lesson' | 'checkpoint' | 'door';

/** One shape for every kind, which keeps the loops that run on each tick fast. */
export interface Thing {
  readonly kind: ThingKind;
  /**
   * In subpixels. For a pickup or a drone this is its middle; for the rest, the middle of its base.
   * Whatever moves is here at the moment when a running hero reaches `x`.
   */
  readonly x: number;
  readonly y: number;
  /** The ends of a rat's or a drone's path, or of a row of spikes, as offsets from the position. */
  readonly from: number;
  readonly to: number;
  /** A drone's path runs up and down; spikes hang. */
  readonly vertical: boolean;
  /** How many ticks ahead of the usual a vent's cycle is, or a crow's jitter in subpixels. */
  readonly offset: number;
  /** A hint's words, a lesson's name, or the area that a door leads to. */
  readonly text: string;
}

export function makeThing(
  kind: ThingKind,
  x: number,
  y: number,
  { from = 0, to = 0, vertical = false, offset = 0, text = '' }: Partial<Thing> = {},
): Thing {
  return { kind, x, y, from, to, vertical, offset, text };
}

/** A row of spike tiles is one hazard, and so one graze. */
export function spikeRow(column: number, row: number, length: number, hanging: boolean): Thing {
  const half = (length * TILE) / 2;
  const base = (hanging ? row : row + 1) * TILE;
  return makeThing('spikes', column * TILE + half, base, {
    from: -half,
    to: half,
    vertical: hanging,
  });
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
