// Every number that decides a run under rules 1. Lengths are in subpixels, times in ticks, speeds
// in subpixels a tick, and accelerations in subpixels a tick per tick.

import type { Size } from '../../physics/box';
import { ms, PIXEL, px, seconds, TICKS_PER_SECOND, TILE } from '../../rules/units';

/**
 * Every vertical speed is a multiple of this. Different jumps then pass through the very same
 * states, which keeps the prover's search of every tick small enough to finish.
 */
const NOTCH = 48;

function pixelsPerSecond(speed: number): number {
  return Math.round((speed * PIXEL) / TICKS_PER_SECOND);
}

function size(width: number, height: number): Size {
  return { width: px(width), height: px(height) };
}

export const RULES = {
  /** Named by whatever is stored about a run. Rules that have been released never change. */
  id: 1,

  /** The running speed of each tier, slowest first. */
  tierSpeeds: [120, 146.25, 168.75, 187.5].map(pixelsPerSecond),
  /** The distance over which one tier's speed becomes the next. */
  speedEaseDistance: 8 * TILE,

  /**
   * Drive pushes in proportion to the wanted speed and drag in proportion to the actual one, so
   * each tick closes 1/inertia of the difference between them.
   */
  inertia: { running: 4, roof: 4, air: 9, ice: 36 },

  gravity: 2 * NOTCH,
  terminalSpeed: 29 * NOTCH,
  /** Slower than `apexSpeed` either way, a held jump hangs under this gravity. */
  apexGravity: NOTCH,
  apexSpeed: 5 * NOTCH,

  jumpSpeed: 19 * NOTCH,
  /** Even the shortest tap keeps the jump's speed for this long. */
  tapTicks: ms(50),
  /** Holding keeps it for up to this long. */
  holdTicks: ms(200),
  airHoldTicks: ms(150),
  airJumps: 1,
  /** Coyote time: a press this long after leaving a ledge still jumps from it. */
  graceTicks: ms(100),
  /** The jump buffer: a press this long before the ground is back waits for it. */
  bufferTicks: ms(120),
  cornerForgiveness: px(4),

  /** What meets the terrain. Its bottom edge is the feet. */
  body: size(12, 12),
  /** What hazards damage: two thirds of the cat's width and half its height. */
  hurtBox: size(14, 8),
  /** What hazards are grazed with: the cat plus 6 px on every side. */
  grazeBox: size(34, 26),
  /** The height above the feet at which those two are centred. */
  chestHeight: px(7),

  hearts: 3,
  stunTicks: ms(200),
  invulnerableTicks: seconds(1.5),
  knockBack: px(4),
  hitPopSpeed: 27 * NOTCH,
  hitSpeedPercent: 70,
  /** A running hero that gets no further for this long, stun aside, is out. */
  stallTicks: seconds(1),
  /** How far under the bottom of a platform's grid a fall ends the run. */
  fallDepth: 3 * TILE,

  springSpeed: 47 * NOTCH,
  stompSpeed: 30 * NOTCH,
  crumbleTicks: ms(400),
  /** When steering, a fallen slab comes back, so that no place is cut off for good. */
  regrowTicks: seconds(3),
  /** Water divides vertical movement by `drag`. */
  water: { drag: 2, terminalSpeed: 10 * NOTCH },
  wind: { lift: 3 * NOTCH, topRiseSpeed: 16 * NOTCH, press: 2 * NOTCH, drift: pixelsPerSecond(60) },

  fish: size(14, 14),
  spikes: { height: px(6), inset: px(3) },
  rat: { box: size(12, 8), speed: pixelsPerSecond(30), range: 2 * TILE },
  drone: { box: size(10, 10), speed: pixelsPerSecond(30), bob: px(3) },
  crow: {
    box: size(14, 8),
    speed: pixelsPerSecond(90),
    warningTicks: seconds(1.5),
    /** Of its middle, above the hero's last ledge. */
    height: px(9),
    jitter: px(3),
  },
  vent: {
    box: size(10, 36),
    restTicks: seconds(1),
    warningTicks: seconds(1),
    fireTicks: seconds(1),
  },

  score: {
    ticksPerPoint: 6,
    fish: 10,
    stomp: 50,
    /** For each tick of a graze. */
    graze: 3,
    topMultiplier: 8,
    /** The multiplier drops one step after this long without a graze. */
    multiplierTicks: seconds(8),
  },
};
