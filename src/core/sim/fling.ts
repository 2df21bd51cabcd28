// The arc on which a fallen hero is flung back up. It passes through whatever is in the way.

import type { Point } from '../physics/box';
import { clamp } from '../physics/numbers';
import type { RescueRules } from '../rules/loop-rules';
import type { Spot } from './course';

export interface Fling {
  readonly from: Readonly<Point>;
  readonly to: Spot;
  readonly startTick: number;
  readonly ticks: number;
}

/** It goes at about the running speed, so that the view scrolls on as before. */
export function flingTicks(rules: RescueRules, from: Point, to: Spot): number {
  const running = Math.ceil(Math.abs(to.x - from.x) / to.speed);
  return clamp(running, rules.leastTicks, rules.mostTicks);
}

export function pointOnFling({ lift }: RescueRules, fling: Fling, tick: number): Point {
  const { from, to, ticks } = fling;
  const gone = tick - fling.startTick;
  // A parabola over the straight line, which is highest half-way.
  const height = lift + Math.floor(Math.abs(to.y - from.y) / 2);
  const arc = Math.floor((4 * height * gone * (ticks - gone)) / (ticks * ticks));
  return {
    x: from.x + Math.floor(((to.x - from.x) * gone) / ticks),
    y: from.y + Math.floor(((to.y - from.y) * gone) / ticks) - arc,
  };
}
