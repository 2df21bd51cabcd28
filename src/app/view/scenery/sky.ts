// Paints a district's sky, and the clouds that drift across it.

import { Random } from '../../../core/rules/random';
import { ditheredRamp, mix, translucent, type PixelCanvas } from './pixel-canvas';
import type { Painting, Theme } from './theme';

export interface Moon {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The most columns that one step of painting fills. */
export const FILL_WIDTH = 128;

const SKY_STEPS = 20;
const PIXELS_PER_STAR = 700;
const PIXELS_PER_STREAK = 11000;
/** Just under the HUD, at a share of the screen's width. */
const MOON = {
  upright: { radius: 19, share: 0.84, y: 66 },
  sideways: { radius: 14, share: 0.12, y: 46 },
};
/** Each sea's x, y and radius, in moon radii. */
const MOON_SEAS = [
  [-0.35, -0.3, 0.3],
  [-0.05, -0.48, 0.2],
  [0.35, 0.1, 0.26],
  [0.2, 0.34, 0.17],
  [-0.4, 0.42, 0.13],
  [0.52, -0.42, 0.1],
] as const;
/** Divides the drifting strip's period. */
const CLOUD_SPACING = 105;

/** The moon keeps out of the action: upright it is above it, and sideways behind the cat. */
export function placeMoon(width: number, height: number): Moon {
  const { radius, share, y } = height >= width ? MOON.upright : MOON.sideways;
  return { x: Math.round(width * share), y, radius };
}

/** The sky's colour, `share` of the way from the zenith to the horizon. */
function skyColour({ sky }: Theme, share: number): string {
  const place = Math.max(0, Math.min(1, share)) * (sky.length - 1);
  return mix(sky[Math.floor(place)] ?? '', sky[Math.ceil(place)] ?? '', place % 1);
}

function seedOf(theme: Theme): number {
  return parseInt(theme.moon.slice(1), 16);
}

function paintMoon(picture: PixelCanvas, theme: Theme, { x, y, radius }: Moon, sky: string): void {
  picture.ink(translucent(theme.moon, 0.03));
  for (const halo of [2.5, 1.9, 1.45, 1.18]) picture.oval(x, y, radius * halo);
  picture.ink(mix(theme.moon, sky, 0.25)).oval(x, y, radius);
  picture.ink(theme.moon).oval(x + 1, y - 1, radius - 2);
  picture.ink(mix(theme.moon, sky, 0.15));
  for (const [right, down, size] of MOON_SEAS) {
    picture.oval(x + right * radius, y + down * radius, size * radius);
  }
  picture.ink(translucent(mix(sky, theme.moon, 0.14), 0.93));
  for (let row = -radius; row < radius; row++) {
    const half = Math.round(Math.sqrt(radius ** 2 - (row + 0.5) ** 2));
    picture.rect(x - half, y + row, half * 2 * theme.moonShadow);
  }
}

/** A heap of puffs, tallest in the middle, lit along their upper right. */
function* paintCloud(
  picture: PixelCanvas,
  seed: number,
  x: number,
  y: number,
  size: number,
  colours: readonly string[],
): Painting {
  for (const [coat, colour] of colours.entries()) {
    yield;
    const random = new Random(seed);
    picture.ink(colour);
    for (let along = -1; along <= 1; along += 0.2) {
      const puff = size * (1.15 - Math.abs(along)) * (random.between(40, 125) / 100);
      const top = y - puff * 0.6 + coat * coat + coat / 2;
      picture.oval(x + along * size * 4 - coat * 2, top, puff + 3, puff * 0.75);
      picture.oval(x + along * size * 5, y + random.between(-1, 4) + coat, size * 1.6, 1);
    }
  }
}

/** `skyAt` says how far a row lies from the zenith to the horizon, from 0 to 1. */
export function* paintSky(
  picture: PixelCanvas,
  theme: Theme,
  skyAt: (y: number) => number,
  moon: Moon,
): Painting {
  const { width, height } = picture.canvas;
  const random = new Random(seedOf(theme));
  const ramp = ditheredRamp(height, SKY_STEPS, (share) => skyColour(theme, skyAt(share * height)));
  for (let x = 0; x < width; x += FILL_WIDTH) {
    yield;
    picture.ink(ramp).rect(x, 0, FILL_WIDTH, height);
  }

  yield;
  for (let star = (width * height * theme.stars) / PIXELS_PER_STAR; star > 0; star--) {
    const [x, y] = [random.between(0, width), random.between(0, height)];
    const opacity = Math.max(0, 1 - skyAt(y)) * (random.between(2, 9) / 10);
    picture.ink(translucent(theme.moon, opacity)).rect(x, y);
    if (opacity > 0.6 && random.chance(30)) {
      picture
        .ink(translucent(theme.moon, 0.25))
        .rect(x - 1, y, 3)
        .rect(x, y - 1, 1, 3);
    }
  }
  yield;
  paintMoon(picture, theme, moon, skyColour(theme, skyAt(moon.y)));

  yield;
  // Streaks of cloud too far off to move, each only a shade lighter than the sky behind it.
  for (let streak = 0; streak < (width * height) / PIXELS_PER_STREAK; streak++) {
    const [x, y] = [random.between(0, width), (height * random.between(50, 86)) / 100];
    picture.ink(translucent(skyColour(theme, skyAt(y) + 0.14), 0.5));
    for (let wisp = 0; wisp < 3; wisp++) {
      picture.oval(x + random.between(-30, 30), y + wisp * 3, random.between(16, 54), 2);
    }
  }
}

/** Fills a strip whose picture repeats every `period` columns. `skyShare` says how low it hangs. */
export function* paintDrift(
  picture: PixelCanvas,
  theme: Theme,
  period: number,
  skyShare: number,
): Painting {
  if (theme.drift) return yield* theme.drift(picture, period);
  const { width, height } = picture.canvas;
  const count = Math.round(period / CLOUD_SPACING);
  const tones = [0.4, 0.22, 0.12].map((shift) => skyColour(theme, skyShare + shift));
  for (let cloud = -1; (cloud - 1) * CLOUD_SPACING < width; cloud++) {
    const seed = (cloud + count) % count;
    const random = new Random(seed + seedOf(theme));
    const size = random.between(4, 5 + Math.floor(height / 16));
    const x = cloud * CLOUD_SPACING + random.between(-40, 40);
    yield* paintCloud(picture, seed, x, random.between(size * 2, height - 10), size, tones);
  }
}
