// The downs and ups of a line being searched, as a list that lines with the same past share.

import type { Press } from '../sim/presses';

export interface Edge {
  readonly tick: number;
  readonly earlier: Edge | null;
}

/** The ticks of the edges after `since`, oldest first. */
export function edgeTicks(last: Edge | null, since: Edge | null = null): number[] {
  const ticks: number[] = [];
  for (let edge = last; edge && edge !== since; edge = edge.earlier) ticks.push(edge.tick);
  return ticks.reverse();
}

/** A press still down at the end is given `lastUp`. */
export function pressesOf(last: Edge | null, lastUp: number): Press[] {
  const ticks = edgeTicks(last);
  return ticks.flatMap((down, index): Press[] =>
    index % 2 === 0 ? [[down, ticks[index + 1] ?? lastUp]] : [],
  );
}
