// A set of heroes at one x: for each past and motion, the bands of heights that their feet are in.

import { px } from '../../rules/units';
import type { Motion } from './motion';
import type { Past } from './past';

/** Bands this close are joined, which adds heroes and loses none. Nothing deadly is so thin. */
const JOINING_GAP = px(4);

/** Several times as many as there are. */
const MOTION_IDS = 1 << 15;

export interface Lane {
  readonly past: Past;
  readonly motion: Motion;
  /** The top and bottom of each band in turn, from the top down. */
  readonly ends: number[];
}

export class Bands {
  readonly lanes: Lane[] = [];
  private readonly byKey = new Map<number, Lane>();

  add(past: Past, motion: Motion, top: number, bottom: number): void {
    const key = past.id * MOTION_IDS + motion.id;
    const known = this.byKey.get(key);
    if (known) return join(known.ends, top, bottom);
    const lane = { past, motion, ends: [top, bottom] };
    this.lanes.push(lane);
    this.byKey.set(key, lane);
  }

  hasAny(top: number, bottom: number): boolean {
    return this.lanes.some(({ ends }) =>
      ends.some((end, at) => at % 2 === 0 && end <= bottom && (ends[at + 1] as number) >= top),
    );
  }
}

function join(ends: number[], top: number, bottom: number): void {
  let first = 0;
  while (first < ends.length && (ends[first + 1] as number) + JOINING_GAP < top) first += 2;
  let end = first;
  while (end < ends.length && (ends[end] as number) - JOINING_GAP <= bottom) end += 2;
  if (end === first) {
    ends.splice(first, 0, top, bottom);
    return;
  }
  ends[first] = Math.min(ends[first] as number, top);
  ends[first + 1] = Math.max(ends[end - 1] as number, bottom);
  if (end > first + 2) ends.splice(first + 2, end - first - 2);
}
