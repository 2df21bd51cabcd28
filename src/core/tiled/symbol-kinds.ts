// The kinds of symbol that the importer treats alike.

import { SYMBOLS, TILE_SYMBOLS } from '../level/symbols';
import { isFooting, isMasonry, Tile } from '../level/tiles';

/** Only to be looked at, or something that this game does not have. */
export const SCENERY = 'scenery';
/** A rat where it has footing, and otherwise a drone. */
export const FOE = 'foe';
/** Spikes that stand or hang, as their place suggests. */
export const HAZARD = 'hazard';

/** A level's symbol, or one of the three above. */
export type Meaning = string;

export function tileOf(meaning: Meaning | undefined): Tile {
  return TILE_SYMBOLS.get(meaning ?? '') ?? Tile.Empty;
}

/** Whether it can be stood on. */
export function bears(meaning: Meaning | undefined): boolean {
  return isFooting(tileOf(meaning));
}

/** Whether it is solid from every side. */
export function blocks(meaning: Meaning | undefined): boolean {
  return isMasonry(tileOf(meaning));
}

export function isSpikes(meaning: Meaning | undefined): boolean {
  return meaning === HAZARD || meaning === SYMBOLS.spikes || meaning === SYMBOLS.hangingSpikes;
}

export function isPath(meaning: Meaning | undefined): boolean {
  return meaning === SYMBOLS.sidewaysPath || meaning === SYMBOLS.upDownPath;
}

export function isLift(meaning: Meaning | undefined): boolean {
  return meaning === SYMBOLS.lift || meaning === SYMBOLS.oneTripLift;
}

/** Whether it fills every cell of a shape, where a thing would take just one. */
export function isTerrain(meaning: Meaning): boolean {
  return TILE_SYMBOLS.has(meaning) || meaning === HAZARD || isPath(meaning) || isLift(meaning);
}
