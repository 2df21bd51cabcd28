// The cues of what the hero itself does, and the symbols of where it starts and finishes.

import type { EndName } from '../../core/level/symbols';
import { PIXEL } from '../../core/rules/units';
import { CONFETTI, RUBBLE, SPARK, SPARKS, type Burst } from './bursts';
import { INKS } from './inks';
import type { Cues, PointsStyle, SymbolPresentation } from './presentation';
import { standing } from './stills';

const DUST: Burst = { sprite: 'dust', ticks: 16, height: 2, vx: -0.3, vy: -0.2, scatter: 0.15 };
const LANDING_DUST: Burst = { ...DUST, count: 3, vx: 0.3, scatter: 0.35, spread: 2 };
const SHARDS: Burst = { ...RUBBLE, sprite: 'shard', count: 9, vx: 1.8, vy: -1, scatter: 1.8 };
/** A landing slower than this raises one puff instead of three. */
const HARD_LANDING = 4.6 * PIXEL;
const TICKS_BETWEEN_SPARKS = 2;

/** Above the cat. */
export const GRAZE_POINTS: PointsStyle = {
  plus: 'plus-graze',
  digits: 'digits-graze',
  at: { x: 6, y: -32 },
};

export const HERO_CUES: Cues = {
  jump: { bursts: [DUST] },
  airJump: { bursts: [{ sprite: 'air-ring', ticks: 16, vy: 0.3 }] },
  land: {
    bursts: [
      { ...DUST, when: (speed) => speed < HARD_LANDING },
      { ...LANDING_DUST, when: (speed) => speed >= HARD_LANDING },
    ],
  },
  bump: { bursts: [{ ...RUBBLE, count: 2, height: 12 }] },
  spring: { bursts: [LANDING_DUST], vibrationMs: 15 },
  splash: { bursts: [{ sprite: 'splash', ticks: 20, height: 6 }] },
  swim: { bursts: [{ ...DUST, vy: -0.4, height: 6 }] },
  swing: { bursts: [{ ...DUST, height: 6 }], vibrationMs: 8 },
  glide: { bursts: [{ sprite: 'air-ring', ticks: 16, height: 26, vy: -0.2 }] },
  shatter: { bursts: [{ ...SHARDS, spread: 10, height: 8 }], shake: 2, vibrationMs: 20 },
  crumble: { bursts: [{ ...RUBBLE, height: -6 }] },
  grazing: {
    bursts: [{ ...SPARK, when: (_value, { tick }) => tick % TICKS_BETWEEN_SPARKS === 0 }],
  },
  graze: {
    bursts: [{ ...SPARKS, height: 8 }],
    points: GRAZE_POINTS,
    vibrationMs: 12,
    climbsWithMultiplier: true,
  },
  hit: { bursts: [{ sprite: 'hit-burst', ticks: 16, height: 8 }], shake: 4, vibrationMs: 70 },
  speedUp: {
    bursts: [{ sprite: 'streak', ticks: 30, count: 10, height: 16, vx: -1, spread: 24 }],
    headline: 'Faster!',
  },
  dead: { shake: 4, vibrationMs: 140 },
  finish: { bursts: [{ ...CONFETTI, height: 16 }] },
};

/** For a record passed on the run, so it keeps up with the hero. */
export const CELEBRATION: Burst = { ...CONFETTI, height: 16, vx: 2.2 };

export const END_SYMBOLS: Readonly<Record<EndName, SymbolPresentation>> = {
  start: {
    name: 'Start',
    help: 'Where the cat sets off',
    place: 170,
    picture: [standing('cat-stand')],
    ink: INKS.graze,
  },
  finish: {
    name: 'Finish',
    help: 'Put it further right for a longer level',
    place: 160,
    picture: [standing('finish')],
    ink: INKS.graze,
  },
};
