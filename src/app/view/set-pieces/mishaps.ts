// For what the hero sets off as it nears: how long ago that was, and where the pieces have flown.

import type { Point } from '../../../core/physics/box';
import { range } from '../../../core/physics/numbers';
import { seconds } from '../../../core/rules/units';
import type { Staging } from './art';
import { luck } from './shapes';

/** By then everything has come to rest. */
const LONG_AGO = seconds(60);
/** In pixels a tick: about the hero's speed, and the pull on what is thrown. */
const PACE = 2.5;
const GRAVITY = 0.11;

const passings = new WeakMap<Staging, Map<number, number>>();

/** The ticks since the hero passed `x`, or -1. Under reduced motion it is at once long ago. */
export function sincePassing(staging: Staging, x: number): number {
  const { hero, time, reducedMotion } = staging;
  const times = passings.get(staging) ?? new Map<number, number>();
  passings.set(staging, times);
  if (hero.x < x) {
    times.delete(x);
    return -1;
  }
  if (reducedMotion) return LONG_AGO;
  const passed = times.get(x) ?? time - (hero.x - x) / PACE;
  times.set(x, passed);
  return time - passed;
}

export interface Burst {
  readonly count: number;
  /** In pixels a tick: the fastest rise, the drift that all share, and how far they differ. */
  readonly rise: number;
  readonly drift: number;
  readonly spread: number;
}

/** Where the pieces are, `age` ticks after they were thrown. Each place throws in its own way. */
export function thrown(from: Point, age: number, { count, rise, drift, spread }: Burst): Point[] {
  if (age < 0) return [];
  return range(1, count).map((piece) => ({
    x: from.x + age * (drift + spread * (2 * luck(from.x, piece) - 1)),
    y: from.y + age * ((GRAVITY * age) / 2 - rise * (1 - luck(piece, from.x) / 2)),
  }));
}
