// The editor's tools, in the order of its palette.

import { LONG } from '../../core/editing/area-edits';
import type { Brush, ColumnBrush } from '../../core/editing/brushes';
import { SYMBOLS } from '../../core/level/symbols';
import { SYMBOL_PRESENTATIONS } from '../content/symbols';

export interface Tool {
  readonly name: string;
  readonly help: string;
  /** Null for a tool that paints nothing. */
  readonly brush: Brush | null;
  /** Whether a drag paints all that it crosses. Otherwise it carries one thing to its place. */
  readonly trails?: boolean;
  /** A drag stays in the storey or column that it began in, however the thumb wavers. */
  readonly keeps?: 'storey' | 'column';
}

export const MOVE: Tool = { name: 'Move', help: 'Drag to look around', brush: null };
export const SELECT: Tool = {
  name: 'Select',
  help: 'Drag across a stretch, or touch its two ends',
  brush: null,
};
export const PLAY_HERE: Tool = {
  name: 'Play from a spot',
  help: 'Touch where to begin',
  brush: null,
};

const PLACES_PER_GROUP = 100;

const COLUMN_TOOLS: readonly (Tool & { place: number; brush: ColumnBrush })[] = [
  { name: 'Roof', help: 'Drag to draw a skyline', place: 100, brush: 'roof', trails: true },
  { name: 'Gap', help: 'Cuts down to the street', place: 110, brush: 'gap', trails: true },
  { name: 'Stretch', help: 'Adds a column', place: 180, brush: 'stretch' },
  { name: 'Shrink', help: 'Takes a column out', place: 190, brush: 'shrink' },
];

function lineOf(symbol: string): Tool['keeps'] {
  if (symbol === SYMBOLS.upDownPath) return 'column';
  return LONG.has(symbol) || symbol === SYMBOLS.cable ? 'storey' : undefined;
}

/** The tools that change a whole column, and one for each symbol of a map. */
export const PALETTE: readonly (Tool & { readonly place: number })[] = [
  ...COLUMN_TOOLS,
  ...[...SYMBOL_PRESENTATIONS].map(([symbol, tool]) => ({
    ...tool,
    brush: { symbol },
    keeps: lineOf(symbol),
  })),
].sort((a, b) => a.place - b.place);

export const TOOL_GROUPS = ['Build', 'Danger', 'Toys', 'Extras'].map((name, index) => ({
  name,
  tools: PALETTE.filter(({ place }) => Math.floor(place / PLACES_PER_GROUP) === index + 1),
}));

export const ROOF = PALETTE.find(({ brush }) => brush === 'roof') as Tool;
export const ERASER = toolFor(SYMBOLS.air) as Tool;
export const HINT = toolFor(SYMBOLS.hint) as Tool;
export const DOOR = toolFor(SYMBOLS.door) as Tool;

export function toolFor(symbol: string): Tool | undefined {
  return PALETTE.find((tool) => symbolOf(tool) === symbol);
}

export function symbolOf({ brush }: Tool): string | undefined {
  return typeof brush === 'object' ? brush?.symbol : undefined;
}

/** A mistake's message speaks of a map's symbols, which the editor never shows. */
export function inToolNames(message: string): string {
  return message.replace(/"(.)"/g, (quoted, symbol: string) => toolFor(symbol)?.name ?? quoted);
}
