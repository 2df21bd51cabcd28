// This game's own tileset. Each tile and thing says which of its tiles it is.

import { TILES } from '../content/tiles';
import { THING_SYMBOLS } from '../level/symbols';

/** The tileset's name and file name, and the property that gives its version on it or on a map. */
export const PALETTE_NAME = 'by-a-whisker';
export const PALETTE_VERSION = 2;

/** The properties that hold a hint's words and the name of a door's area. */
export const HINT_PROPERTY = 'text';
export const DOOR_PROPERTY = 'area';

/** In the order of their ids. */
export const PALETTE: readonly (readonly [name: string, symbol: string])[] = [
  ...Object.values(TILES),
  ...THING_SYMBOLS,
]
  .flatMap(({ tiled, symbol }) => (tiled ? { id: tiled[0], name: tiled[1], symbol } : []))
  .sort((a, b) => a.id - b.id)
  .map(({ name, symbol }) => [name, symbol]);

export function nameOfSymbol(symbol: string): string {
  return PALETTE.find((entry) => entry[1] === symbol)?.[0] ?? symbol;
}
