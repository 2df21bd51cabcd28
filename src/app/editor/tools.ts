// The editor's tools, in the order of its palette.

import type { Brush } from '../../core/editing/brushes';
import { SYMBOLS } from '../../core/level/symbols';
import { SYMBOL_PRESENTATIONS } from '../content/symbols';

export interface Tool {
  readonly name: string;
  readonly help: string;
  /** Null for a tool that changes nothing. */
  readonly brush: Brush | null;
  /** Whether a drag paints all that it crosses. Otherwise it carries one thing to its place. */
  readonly trails?: boolean;
}

export const MOVE: Tool = { name: 'Move', help: 'Drag to look around', brush: null };
export const PLAY_HERE: Tool = {
  name: 'Play from a spot',
  help: 'Touch where to begin',
  brush: null,
};

/** The tools that change a whole column, and one for each symbol of a map. */
export const PALETTE: readonly Tool[] = [
  { name: 'Roof', help: 'Draw a skyline.', place: 10, brush: 'roof', trails: true } as const,
  { name: 'Gap', help: 'Cuts down to the street', place: 20, brush: 'gap', trails: true } as const,
  { name: 'Stretch', help: 'Adds a column', place: 280, brush: 'stretch' } as const,
  { name: 'Shrink', help: 'Takes a column out', place: 290, brush: 'shrink' } as const,
  ...[...SYMBOL_PRESENTATIONS].map(([symbol, tool]) => ({ ...tool, brush: { symbol } })),
].sort((a, b) => a.place - b.place);

export const ROOF = PALETTE.find(({ brush }) => brush === 'roof') as Tool;
export const ERASER = toolFor(SYMBOLS.air) as Tool;
export const HINT = toolFor(SYMBOLS.hint) as Tool;
export const DOOR = toolFor(SYMBOLS.door) as Tool;

function toolFor(symbol: string): Tool | undefined {
  return PALETTE.find((tool) => symbolOf(tool) === symbol);
}

export function symbolOf({ brush }: Tool): string | undefined {
  return typeof brush === 'object' ? brush?.symbol : undefined;
}

/** A mistake's message speaks of a map's symbols, which the editor never shows. */
export function inToolNames(message: string): string {
  return message.replace(/"(.)"/g, (quoted, symbol: string) => toolFor(symbol)?.name ?? quoted);
}
