// How tiles lie in a map: what goes on past its edges, and which water or wind fills a cell.

import { isMasonry, isMedium, Tile } from '../content/tiles';

export { isFooting, isMasonry, isMedium, Tile } from '../content/tiles';

/** What goes on from a tile at the edge of a map: beside it, or else under it. */
export function tileBeyondEdge(tile: Tile, isBeside: boolean): Tile {
  if (isMasonry(tile)) return Tile.Solid;
  return tile === Tile.Water || (tile === Tile.OneWay && isBeside) ? tile : Tile.Empty;
}

/** Anything that can say which tile lies at a cell, for any cell. */
export interface TileSource {
  tileAt(column: number, row: number): Tile;
}

/**
 * The water or wind at a cell, or Empty. Spikes, girders and the like fill only part of their
 * cell, and the rest holds whatever is on their open side.
 */
export function mediumAt(tiles: TileSource, column: number, row: number): Tile {
  const tile = tiles.tileAt(column, row);
  if (tile === Tile.Empty || isMedium(tile)) return tile;
  const beside = tiles.tileAt(column, tile === Tile.HangingSpikes ? row + 1 : row - 1);
  return isMedium(beside) && !isMasonry(tile) ? beside : Tile.Empty;
}
