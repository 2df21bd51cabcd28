// Fits the game to a screen: a small canvas, scaled by a whole number of device pixels.

import { LOOK_AHEAD } from '../../core/rules/rules';
import { PIXEL, TILE_PIXELS } from '../../core/rules/units';

/** In logical pixels, but for the scale. */
export interface Viewport {
  /** Device pixels in one logical pixel. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  /** Where on the screen a running hero is, and the roof that it runs on. */
  readonly heroX: number;
  readonly groundY: number;
}

const AHEAD = LOOK_AHEAD / PIXEL;
/** Room behind the hero for its tail and some scarf. */
const LEAST_BEHIND = 30;
/** Less than the simulation keeps, so that no platform is seen to be recycled. */
const MOST_BEHIND = 320;
export const LEAST_HEIGHT = 13 * TILE_PIXELS;

/** Upright, the bottom quarter is left to the thumb. */
const UPRIGHT = { leastWidth: AHEAD + LEAST_BEHIND, heroShare: 0.15, groundShare: 0.6 };
const SIDEWAYS = { leastWidth: 23 * TILE_PIXELS, heroShare: 0.28, groundShare: 0.68 };

export function fitViewport(deviceWidth: number, deviceHeight: number): Viewport {
  const { leastWidth, heroShare, groundShare } = deviceHeight >= deviceWidth ? UPRIGHT : SIDEWAYS;
  const largest = Math.min(deviceWidth / leastWidth, deviceHeight / LEAST_HEIGHT);
  // A frame too small for even one device pixel each is shrunk, since seeing ahead matters more.
  const scale = largest < 1 ? largest : Math.floor(largest);
  // Rounding up overfills the screen by less than a pixel, where rounding down would leave a bar.
  const width = Math.ceil(deviceWidth / scale);
  const height = Math.ceil(deviceHeight / scale);
  const shown = Math.floor(deviceWidth / scale);
  const heroX = Math.min(Math.round(width * heroShare), shown - AHEAD, MOST_BEHIND);
  return { scale, width, height, heroX, groundY: Math.round(height * groundShare) };
}
