// What a cell of a level's grid can hold.

export enum Tile {
  Empty,
  Solid,
  /** Bears the hero from above, and lets it through from every other side. */
  OneWay,
  Spikes,
  HangingSpikes,
  /** A solid block that launches whatever stands on it. */
  Spring,
  /** A row of these is one slab, which falls shortly after it is stepped on. */
  Crumbling,
  /** Bears a soft landing. A hard one, a head or a shoulder breaks it. */
  Glass,
  Water,
  /** Solid, and slippery when the hero is steered. */
  Ice,
  /** Animated and harmless. */
  Decoration,
}

/** Anything that can say which tile lies at a cell, for any cell. */
export interface TileSource {
  tileAt(column: number, row: number): Tile;
}
