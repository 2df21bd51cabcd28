// A list of presses is all the input of a running hero.

import { Jump } from './input';

/** The jump is down from the step taken at tick `down` until just before the one at tick `up`. */
export type Press = readonly [down: number, up: number];

/** Puts presses in order, and merges those that overlap. */
export function mergePresses(presses: readonly Press[]): Press[] {
  const merged: [number, number][] = [];
  for (const [down, up] of [...presses].sort((a, b) => a[0] - b[0])) {
    const last = merged[merged.length - 1];
    if (last && down < last[1]) last[1] = Math.max(last[1], up);
    else merged.push([down, up]);
  }
  return merged;
}

export function delayPresses(presses: readonly Press[], ticks: number): Press[] {
  return presses.map(([down, up]) => [down + ticks, up + ticks]);
}

/** Plays presses that are in order and apart, which may be endless. */
export class PressPlayer {
  private readonly presses: Iterator<Press>;
  private current: Press | undefined;

  constructor(presses: Iterable<Press>) {
    this.presses = presses[Symbol.iterator]();
    this.current = this.next();
  }

  /** Ticks must be asked for in rising order. */
  jumpAt(tick: number): Jump {
    while (this.current && this.current[1] <= tick) this.current = this.next();
    if (!this.current || tick < this.current[0]) return Jump.Released;
    return tick === this.current[0] ? Jump.Pressed : Jump.Held;
  }

  private next(): Press | undefined {
    const result = this.presses.next();
    return result.done ? undefined : result.value;
  }
}
