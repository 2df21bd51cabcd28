// What one tile or one object means, given the part that its layer plays.

import { SYMBOLS } from '../level/symbols';
import { propertyOf } from './fields';
import { PALETTE } from './palette';
import { bears, isTerrain } from './symbol-kinds';
import type { Layer, MapObject, MapTile, TiledMap } from './tiled-map';
import { ID_MASK } from './tilesets';
import {
  FOE,
  meaningOfName,
  meaningOfTraits,
  namesPlayer,
  saysItCollides,
  SCENERY,
  unlessDenied,
  type Meaning,
} from './vocabulary';

/** Of one of this game's own tiles, or of an object that is called the player. */
const SUREST = 2;

export interface Role {
  readonly layer: Layer;
  /** What its tiles and objects are, unless they say otherwise. */
  readonly meaning: Meaning | undefined;
  /** When the solid layers were named: whether this is one of them. */
  readonly isChosen?: boolean;
}

/** Whether the layer or one of its groups has a property such as `collides=false`. */
export function isSaidToBeOpen(layer: Layer): boolean {
  return [layer, ...layer.groups].some((part) => unlessDenied(part, SYMBOLS.building) === SCENERY);
}

/** How surely an object is what it was taken for. One that only its layer speaks for has 0. */
export function surenessOf(object: MapObject): number {
  const { name, className, template, properties, tile } = object;
  const names = [name, className, template, propertyOf(properties, 'type'), tile?.className];
  if (tile?.symbol || names.some((each) => namesPlayer(each ?? ''))) return SUREST;
  return ownMeaningOf(object) ? 1 : 0;
}

function ownMeaningOf(object: MapObject): Meaning | undefined {
  return (
    meaningOfTraits(object) ??
    unlessDenied(object, meaningOfName(object.name) ?? meaningOfName(object.template)) ??
    (object.tile && unlessDenied(object, meaningOfTraits(object.tile)))
  );
}

function meaningOfTile(tile: MapTile, role: Role): Meaning | undefined {
  if (tile.symbol) return allowed(tile.symbol, role);
  if (role.isChosen) return role.meaning;
  if (role.meaning === SCENERY) {
    const collides = saysItCollides(tile) && !isSaidToBeOpen(role.layer);
    return collides ? allowed(meaningOfTraits(tile), role) : SCENERY;
  }
  const own = meaningOfTraits(tile);
  // In a layer of spikes, a tile that "collides" is still spikes.
  const isVague = own === undefined || own === SYMBOLS.building;
  return allowed(isVague ? unlessDenied(tile, role.meaning ?? own) : own, role);
}

export function meaningOfObject(object: MapObject, role: Role, map: TiledMap): Meaning | undefined {
  const { tile, text } = object;
  const ours = tile?.symbol ?? (map.isOurs ? ourSymbolFor(object) : undefined);
  if (ours) return allowed(ours, role);
  if (text !== undefined) return SCENERY;

  const own = ownMeaningOf(object);
  const isThing = (meaning: Meaning | undefined): boolean =>
    meaning !== undefined && meaning !== SCENERY && !isTerrain(meaning);
  if (role.isChosen && !isThing(own)) return object.shape === 'point' ? undefined : role.meaning;
  // A "spawn" among the enemies is an enemy's.
  const isAmongOthers = role.meaning === FOE || role.meaning === SYMBOLS.fish;
  if (own === SYMBOLS.start && isAmongOthers && surenessOf(object) < SUREST) return role.meaning;
  // An image's name is a weak sign: a "wall" may be only a picture of one.
  const pictured = meaningOfName(tile?.name ?? '');
  const guess = unlessDenied(object, role.meaning ?? (bears(pictured) ? undefined : pictured));
  const meaning = own ?? (tile ? unlessDenied(tile, guess) : guess);
  return meaning === SYMBOLS.building && object.shape === 'point'
    ? undefined
    : allowed(meaning, role);
}

/** Visits the filled cells of a tile layer. */
export function forEachTile(
  { chunks }: Layer,
  visit: (id: number, column: number, row: number) => void,
): void {
  for (const { bounds, ids } of chunks) {
    const width = bounds.right - bounds.left;
    for (let index = 0; index < ids.length; index++) {
      const id = ids[index] ?? 0;
      if (id & ID_MASK)
        visit(id, bounds.left + (index % width), bounds.top + Math.floor(index / width));
    }
  }
}

/** Gives the meaning of each tile id in a layer, working it out only once for each tile. */
export function tileMeanings(map: TiledMap, role: Role): (id: number) => Meaning | undefined {
  const known = new Map<MapTile, Meaning | undefined>();
  return (id) => {
    const tile = map.tileOf(id);
    if (!known.has(tile)) known.set(tile, meaningOfTile(tile, role));
    return known.get(tile);
  };
}

/** In a map made for this game, a text is a hint, and a class may be the name of a tile. */
function ourSymbolFor({ text, className }: MapObject): string | undefined {
  if (text !== undefined) return SYMBOLS.hint;
  return PALETTE.find(([name]) => name === className.toLowerCase())?.[1];
}

function allowed(meaning: Meaning | undefined, { isChosen }: Role): Meaning | undefined {
  return isChosen === false && bears(meaning) ? undefined : meaning;
}
