// How each character of a level's map is presented, gathered from the tables of tiles and things.

import { ALL_TILES, TILES } from '../../core/content/tiles';
import { SYMBOLS, type SymbolName } from '../../core/level/symbols';
import { END_SYMBOLS } from './hero';
import type { SymbolPresentation } from './presentation';
import { THING_PRESENTATIONS } from './things';
import { TILE_PRESENTATIONS } from './tiles';

export const SYMBOL_PRESENTATIONS: ReadonlyMap<string, SymbolPresentation> = new Map([
  ...ALL_TILES.map(
    (tile) => [TILES[tile].symbol, { ...TILE_PRESENTATIONS[tile], trails: true }] as const,
  ),
  ...[END_SYMBOLS, ...Object.values(THING_PRESENTATIONS).map(({ symbols }) => symbols)]
    .flatMap((symbols) => Object.entries<SymbolPresentation>(symbols))
    .map(([name, presentation]) => [SYMBOLS[name as SymbolName], presentation] as const),
]);
