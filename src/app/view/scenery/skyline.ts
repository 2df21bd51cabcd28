// Paints one parallax layer of a district's buildings, as a strip whose picture repeats.

import { hash } from '../../../core/rules/random';
import { ditheredRamp, mix, translucent, type PixelCanvas } from './pixel-canvas';
import { SkylineBuilder, type Materials } from './skyline-builder';
import { FILL_WIDTH } from './sky';
import type { Painting, Skyline, Theme } from './theme';
import { SHADE } from './themes';

export interface SkylinePlan {
  /** Pixels to one of a skyline builder's units. */
  readonly scale: number;
  readonly lotWidth: number;
  /** How many lots pass before the picture repeats. */
  readonly lots: number;
  /** The strip's row around which roofs vary. */
  readonly roofline: number;
  /** The strip's row from which it hides everything behind it. */
  readonly solidFrom: number;
}

/** How many lots to either side a landmark may reach over. */
const LANDMARK_REACH = 6;
const FIRST_LANDMARK_LOT = 5;
/** Landmarks rise into darker sky, and need this much shade to stand out from it. */
const LANDMARK_SHADE = 0.24;
const MIST_STEPS = 16;
const MIST_OPACITY = 0.7;

export function* paintSkyline(
  picture: PixelCanvas,
  theme: Theme,
  { colour, common, landmarks }: Skyline,
  { scale, lotWidth, lots, roofline, solidFrom }: SkylinePlan,
): Painting {
  const { width, height } = picture.canvas;
  const materials = (body: string, brightness: number): Materials => ({
    body,
    lit: mix(body, theme.sky[theme.sky.length - 1] ?? body, 0.11),
    lights: theme.lights.map((light) => mix(body, light, brightness)),
    scale,
    roofline,
  });
  const behind = materials(mix(colour, SHADE, LANDMARK_SHADE), 0.55);
  const front = materials(colour, Math.min(0.42, scale * 0.36));
  const lotsPerLandmark = Math.ceil(lots / landmarks.length);

  picture.ink(colour).rect(0, solidFrom, width, height);
  // That first stroke also paid for the memory of the canvas.
  yield;
  for (const row of [behind, front]) {
    for (let lot = -LANDMARK_REACH; (lot - LANDMARK_REACH) * lotWidth < width; lot++) {
      const place = (lot - FIRST_LANDMARK_LOT + lots) % lots;
      const build = row === front ? common : landmarks[place / lotsPerLandmark];
      if (!build) continue;
      build(new SkylineBuilder(hash(place, lots), picture, lot * lotWidth, row));
      yield;
    }
  }

  const mist = ditheredRamp(height, MIST_STEPS, (share) => {
    const depth = (share * height - roofline) / (height - roofline);
    return translucent(theme.mist, Math.max(0, Math.min(1, depth)) * MIST_OPACITY);
  });
  picture.context.globalCompositeOperation = 'source-atop';
  for (let x = 0; x < width; x += FILL_WIDTH) {
    yield;
    picture.ink(mist).rect(x, roofline, FILL_WIDTH, height);
  }
}
