// Why a level is not fair, as a place on its map and in the maker's words.

import type { HazardKind } from '../content/things';

/** A rectangle of an area's cells, counted from 0 at its top left. */
export interface Cells {
  readonly area: number;
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

/** `runUp` is a checkpoint too near to what follows, and `place` none of the others. */
export type ReasonKind = 'gap' | 'wall' | 'ceiling' | 'slab' | HazardKind | 'runUp' | 'place';

/** The cells are those to fill, for a gap or a slab, and those to clear, for anything else in the way. */
export interface Reason extends Cells {
  readonly kind: ReasonKind;
  /** By how much it is too wide, high, low or long to be fair. Null where it has to go whole. */
  readonly tiles: number | null;
}

export function reasonWords({ kind, tiles }: Pick<Reason, 'kind' | 'tiles'>): string {
  const much = tiles === 1 ? '1 tile' : `${tiles} tiles`;
  switch (kind) {
    case 'gap':
      return `This gap is ${much} too wide.`;
    case 'wall':
      return `This wall is ${much} too high.`;
    case 'ceiling':
      return `This ceiling is ${much} too low.`;
    case 'slab':
      return `This crumbling slab is ${much} too long.`;
    case 'spikes':
      return tiles ? `These spikes are ${much} too long.` : 'These spikes are in the way.';
    case 'runUp':
      return 'This checkpoint is too close to what follows.';
    case 'place':
      return 'The trouble is here.';
    default:
      return `This ${kind} is in the way.`;
  }
}
