// The characters of a level's map, gathered from the tables of tiles and things. Letters may be in
// either case.

import type { MapSymbol } from '../content/thing-type';
import { THING_KINDS, THINGS, type SymbolOf, type ThingKind } from '../content/things';
import { ALL_TILES, Tile, TILES, type TileName } from '../content/tiles';

/** Every area has one of each. */
const ENDS = {
  start: { symbol: '@', tiled: [14, 'start'], needsFooting: true },
  finish: { symbol: 'f', tiled: [15, 'finish'] },
} satisfies Record<string, MapSymbol>;

export type EndName = keyof typeof ENDS;
export type SymbolName = TileName | EndName | SymbolOf;

/** A symbol that is not a tile, with its name and the kind of thing that it belongs to. */
export interface ThingSymbol extends MapSymbol {
  readonly name: SymbolName;
  readonly kind: ThingKind | null;
}

function listed(
  symbols: Readonly<Record<string, MapSymbol>>,
  kind: ThingKind | null,
): ThingSymbol[] {
  return Object.entries(symbols).map(([name, entry]) => ({
    ...entry,
    name: name as SymbolName,
    kind,
  }));
}

export const THING_SYMBOLS: readonly ThingSymbol[] = [
  ...listed(ENDS, null),
  ...THING_KINDS.flatMap((kind) => listed(THINGS[kind].symbols, kind)),
];

export const SYMBOLS = Object.fromEntries(
  [...Object.values(TILES), ...THING_SYMBOLS].map(({ name, symbol }) => [name, symbol]),
) as Readonly<Record<SymbolName, string>>;

export const TILE_SYMBOLS: ReadonlyMap<string, Tile> = new Map([
  ...ALL_TILES.map((tile) => [TILES[tile].symbol, tile] as const),
  [' ', Tile.Empty],
]);

/** What the reader refuses unless there is footing right under it. */
export const FOOTED_SYMBOLS: readonly string[] = THING_SYMBOLS.filter(
  ({ needsFooting }) => needsFooting,
).map(({ symbol }) => symbol);

const LATER_FORMATS = new Map(
  [...Object.values(TILES), ...THING_SYMBOLS].flatMap((entry) =>
    'format' in entry && entry.format ? [[entry.symbol, entry.format] as const] : [],
  ),
);

/** The oldest level format that has every symbol in these rows. */
export function formatOf(rows: readonly string[]): number {
  const used = [...LATER_FORMATS].filter(([symbol]) => rows.some((row) => row.includes(symbol)));
  return Math.max(1, ...used.map(([, format]) => format));
}

export const ALL_SYMBOLS: ReadonlySet<string> = new Set([
  ...TILE_SYMBOLS.keys(),
  ...Object.values(SYMBOLS),
]);
