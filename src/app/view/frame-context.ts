// What every part of the picture is told about the frame being drawn.

import { PIXEL } from '../../core/rules/units';
import type { PlacedThing } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';

/** Late art is fetched and painted from this many pixels before it is seen: 20 s at top speed. */
export const PREPARING_DISTANCE = 3750;

/** The edges of the screen, in whole pixels. */
export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Places are in the world. One object is reused for all the frames of a run. */
export interface FrameContext extends Edges {
  readonly run: Run;
  /** The middle of the hero's feet, in whole pixels. */
  heroX: number;
  heroY: number;
  /** The animation clock, in whole ticks and exactly. Unlike the run's, it goes on after the end. */
  tick: number;
  time: number;
  /** How far the picture is behind the run's present state, in ticks. */
  lag: number;
  reducedMotion: boolean;
  /** The waiting cat is drawn facing the window that is shutting on it. */
  isLookingBack?: boolean;
}

/** Subpixels as whole pixels. */
export function toPixels(subpixels: number): number {
  return Math.floor(subpixels / PIXEL);
}

/** The whole number that lies `share` of the way from one to another. */
export function between(from: number, to: number, share: number): number {
  return from + Math.round((to - from) * share);
}

/** A lift's top in the world's pixels, between two ticks just as a hero that stands on it is. */
export function shownTopOf({ run: { world }, lag }: FrameContext, lift: PlacedThing): number {
  const progress = world.progressOn(world.current);
  const before = world.topOf(lift, progress - world.speed);
  return toPixels(between(before, world.topOf(lift, progress), 1 - lag));
}

/** Counts up by one every so many ticks of the animation clock. */
export function frameEvery({ tick }: FrameContext, ticks: number): number {
  return Math.floor(tick / ticks);
}
