// The numbers of the cable, the lift and the umbrella. They are the same under every set of rules,
// since a level that holds a toy may be played under any.

import { ms, px, TILE } from './units';

const HANG = px(17);
const SWING_TICKS = ms(120);

export const CABLE = {
  /** Spikes beneath hang from this far under its top, so that running over them is only Close. */
  thickness: px(3),
  /** How far under its top the feet of a hanging hero are, which makes the other side as near. */
  hang: HANG,
  /** A hanging hero reaches this far under its feet, for what lies in the cell beneath. */
  dangle: px(4),
  swingTicks: SWING_TICKS,
  swingSpeed: Math.ceil(HANG / SWING_TICKS),
};

export const LIFT = {
  /** It is still for this much ground at each end of a trip, so that it meets a roof flush. */
  rest: TILE / 2,
  /** A trip takes at least this many times its height in ground, so a jump always outruns it. */
  groundPerRise: 2,
  /** For one that is drawn with no path. */
  usualRise: 2 * TILE,
};

export const UMBRELLA = {
  /** It is taken by a hero whose feet pass within this of its cell's floor. */
  reach: 1.5 * TILE,
  /** Open, it takes `brake` off a fall's speed on each tick, down to `glideSpeed`. */
  glideSpeed: px(9 / 16),
  brake: px(3 / 4),
};
