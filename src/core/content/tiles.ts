// What a cell of a level's grid can hold, and the one table of each tile's properties.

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
  WindUp,
  WindDown,
  /** Sideways winds push only a steered hero. */
  WindLeft,
  WindRight,
  /** The hero runs on top or hangs beneath, and a press swaps sides. */
  Cable,
}

/** A tile of the game's own tileset for the Tiled editor. Maps hold the id, so it never changes. */
export type TiledTile = readonly [id: number, name: string];

/**
 * - `masonry` is part of a building: solid from every side, and for good.
 * - `ledge` is solid from above.
 * - `weak` is solid until it breaks or falls.
 * - `medium` is moved through, and moves the hero.
 */
type Body = 'none' | 'masonry' | 'ledge' | 'weak' | 'medium';

function tile<Name extends string, Element extends string = never>(
  name: Name,
  symbol: string,
  body: Body,
  tiled: TiledTile | null,
  /** What a player has to learn about it, which an endless run introduces by that name. */
  element?: Element,
): { name: Name; symbol: string; body: Body; tiled: TiledTile | null; element?: NoInfer<Element> } {
  return { name, symbol, body, tiled, element };
}

export const TILES = {
  [Tile.Empty]: tile('air', '.', 'none', null),
  [Tile.Solid]: tile('building', '#', 'masonry', [0, 'building']),
  [Tile.OneWay]: tile('girder', '=', 'ledge', [1, 'girder'], 'girder'),
  [Tile.Spikes]: tile('spikes', '^', 'none', [2, 'spikes'], 'spikes'),
  [Tile.HangingSpikes]: tile('hangingSpikes', 'v', 'none', [3, 'hanging spikes'], 'spikes'),
  [Tile.Spring]: tile('spring', 's', 'masonry', [4, 'spring'], 'spring'),
  [Tile.Crumbling]: tile('crumbling', '%', 'weak', [5, 'crumbling'], 'crumbling'),
  [Tile.Glass]: tile('glass', 'g', 'weak', [6, 'glass'], 'glass'),
  [Tile.Water]: tile('water', '~', 'medium', [7, 'water'], 'water'),
  [Tile.Ice]: tile('ice', 'i', 'masonry', [8, 'ice']),
  [Tile.Decoration]: tile('decoration', '*', 'none', [9, 'decoration']),
  [Tile.WindUp]: tile('windUp', 'u', 'medium', [10, 'wind up'], 'updraught'),
  [Tile.WindDown]: tile('windDown', 'w', 'medium', [11, 'wind down'], 'downdraught'),
  [Tile.WindLeft]: tile('windLeft', '<', 'medium', [12, 'wind left']),
  [Tile.WindRight]: tile('windRight', '>', 'medium', [13, 'wind right']),
  [Tile.Cable]: { ...tile('cable', '_', 'ledge', [28, 'cable'], 'cable'), format: 2 },
} satisfies Record<Tile, unknown>;

export type TileName = (typeof TILES)[Tile]['name'];
export type TileElement = NonNullable<(typeof TILES)[Tile]['element']>;

export const ALL_TILES: readonly Tile[] = Object.keys(TILES).map(Number);

export function isMasonry(tile: Tile): boolean {
  return TILES[tile].body === 'masonry';
}

export function isWeak(tile: Tile): boolean {
  return TILES[tile].body === 'weak';
}

export function isMedium(tile: Tile): boolean {
  return TILES[tile].body === 'medium';
}

/** Whether it stops a head or a shoulder. */
export function isSolid(tile: Tile): boolean {
  return isMasonry(tile) || tile === Tile.Crumbling;
}

/** Whether a tile can be stood on, if only for a while. */
export function isFooting(tile: Tile): boolean {
  const { body } = TILES[tile];
  return body !== 'none' && body !== 'medium';
}
