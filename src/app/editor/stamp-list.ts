// The game's own rooms and set pieces, grouped for choosing one.

import { SET_PIECES } from '../../core/content/set-pieces';
import { stampOf } from '../../core/editing/stamps';
import type { Clip } from '../../core/editing/stretches';
import { titleOf } from '../../core/level/read-settings';
import { SYMBOLS, type SymbolName } from '../../core/level/symbols';
import { LEVEL_SOURCES } from '../../generated/levels';
import { SET_PIECE_NAMES } from '../content/set-piece';

export interface Stamp {
  readonly title: string;
  readonly clip: Clip;
  /** The speeds at which it is proven fair. */
  readonly tiers: readonly number[];
  readonly group: (typeof GROUPS)[number];
}

const GROUPS = ['Set pieces', 'With toys', 'Calm', 'Lively', 'Fierce'] as const;
const BY_PACE = { rest: 'Calm', build: 'Lively', peak: 'Fierce' } as const;
const TOYS: readonly SymbolName[] = ['cable', 'lift', 'oneTripLift', 'umbrella'];

const STAMPS = LEVEL_SOURCES.flatMap(({ text, room }): Stamp | [] => {
  if (!room) return [];
  const clip = stampOf(text);
  const holds = (name: SymbolName): boolean =>
    clip.map.rows.some((row) => row.includes(SYMBOLS[name]));
  const piece = SET_PIECES.find(holds);
  const group = piece ? 'Set pieces' : TOYS.some(holds) ? 'With toys' : BY_PACE[room.pace];
  const title = piece ? `${SET_PIECE_NAMES[piece]}: ${titleOf(text)}` : titleOf(text);
  return { title, clip, tiers: room.tiers, group };
}).sort((a, b) => a.title.localeCompare(b.title));

/** Rooms that are not proven at a level's speed come last. Set pieces always keep together. */
export function stampsFor(tier: number): { name: string; stamps: Stamp[] }[] {
  const suits = ({ tiers, group }: Stamp): boolean =>
    tiers.includes(tier) || group === 'Set pieces';
  return [
    ...GROUPS.map((name) => ({
      name,
      stamps: STAMPS.filter((stamp) => stamp.group === name && suits(stamp)),
    })),
    { name: 'Others', stamps: STAMPS.filter((stamp) => !suits(stamp)) },
  ].filter(({ stamps }) => stamps.length > 0);
}
