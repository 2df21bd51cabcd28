// The cues of graded near misses, Zoomies and flings. Each grade is louder in every way than the last.

import { ms } from '../../core/rules/units';
import { RUBBLE, SPARK, SPARKS } from './bursts';
import { GRAZE_POINTS } from './hero';
import { INKS } from './inks';
import type { Cues } from './presentation';

const SHOWER = { ...SPARKS, height: 8 };
const STREAKS = { sprite: 'streak', ticks: 30, count: 10, height: 10, vx: -1, spread: 20 } as const;

export const LOOP_CUES: Cues = {
  close: {
    callout: { text: 'Close', ink: INKS.faintGraze, ticks: 40 },
    bursts: [{ ...SPARK, count: 2, height: 8, vx: 1.4 }],
    vibrationMs: 8,
    climbsWithChain: true,
  },
  closer: {
    callout: { text: 'CLOSER!', ink: INKS.graze, ticks: 50 },
    bursts: [SHOWER],
    vibrationMs: 18,
    climbsWithChain: true,
  },
  whisker: {
    callout: { sprite: 'word-whisker', ink: INKS.graze, ticks: 60 },
    bursts: [{ ...SHOWER, count: 9, scatter: 1.8 }],
    ring: INKS.graze,
    holdTicks: ms(70),
    vibrationMs: 40,
    climbsWithChain: true,
  },
  airJumpBack: { bursts: [{ sprite: 'air-jump-back', ticks: 20, motion: 'rides' }] },
  claw: { bursts: [{ ...RUBBLE, count: 3, height: -2 }] },

  zoomies: {
    callout: { sprite: 'word-zoomies', ink: INKS.fish, ticks: 90, isFirm: true },
    bursts: [STREAKS],
    ring: INKS.fish,
    shake: 2,
    vibrationMs: 90,
  },
  zoomiesEnding: { callout: { text: 'Winding down', ink: INKS.fish, ticks: 60, isFirm: true } },
  smash: {
    bursts: [
      { sprite: 'hit-burst', ticks: 12 },
      { ...RUBBLE, count: 7, vx: 2.6, vy: -1.6, scatter: 1.4 },
    ],
    points: GRAZE_POINTS,
    shake: 2,
    vibrationMs: 25,
  },

  fling: {
    bursts: [
      { sprite: 'washing', ticks: 50, count: 3, vy: -2, scatter: 1, gravity: 0.1, assorted: true },
    ],
  },
};
