// The bursts of particles that several cues share.

import type { RunState } from '../../core/sim/run-state';
import type { SpriteName } from '../../generated/sprites';

/** Lengths are pixels, and speeds pixels a tick. */
export interface Burst {
  readonly sprite: SpriteName;
  readonly ticks: number;
  readonly count?: number;
  /** How far above the event's place it appears. */
  readonly height?: number;
  readonly vx?: number;
  readonly vy?: number;
  /** Each particle's speed differs from that by up to this, either way. */
  readonly scatter?: number;
  /** Each particle's place differs by up to this, either way. */
  readonly spread?: number;
  readonly gravity?: number;
  /** Each particle shows one of the frames, instead of playing through them. */
  readonly assorted?: boolean;
  /** It keeps its place by the hero, or flies to the hero, instead of staying in the world. */
  readonly motion?: 'rides' | 'homes';
  /** For a burst that only some of its events have. */
  readonly when?: (value: number, state: RunState) => boolean;
}

export const SPARK: Burst = { sprite: 'spark', ticks: 16, vx: 0.4, scatter: 0.8, spread: 2 };
export const SPARKS: Burst = { ...SPARK, ticks: 22, count: 5, vx: 1.6, scatter: 1.2 };
export const RUBBLE: Burst = {
  sprite: 'rubble',
  ticks: 36,
  count: 4,
  scatter: 0.6,
  spread: 6,
  gravity: 0.2,
  assorted: true,
};
export const CONFETTI: Burst = {
  sprite: 'confetti',
  ticks: 80,
  count: 24,
  vy: -2.4,
  scatter: 1.7,
  gravity: 0.07,
  assorted: true,
};
