// Leaves, rain, petals and snow. A flurry's place follows from the clock, so there is no state.

import type { District } from '../../../core/level/districts';
import { wrap } from '../../../core/physics/numbers';
import { hash, Random } from '../../../core/rules/random';
import type { Atlas } from '../atlas';
import { PixelCanvas } from './pixel-canvas';
import type { Weather } from './theme';
import { themeOf } from './themes';

export const MAX_FLURRIES = 13;

const FLURRY_SIZE = 44;
/** Keeps a flake inside its flurry's square. */
const FLAKE_ROOM = 9;
const FLURRY_KINDS = 5;
const FRAMES = 4;
const FRAMES_PER_SECOND = 4;
/** Steps of this share of a height leave no clumps, however many are taken. */
const GOLDEN_SHARE = 0.618;
/** The share of the world's scroll that the slowest flurry follows. */
const PARALLAX = 0.45;

/** The frames of each kind in turn. Several flakes fall for the price of one draw call. */
export type Flurries = readonly HTMLCanvasElement[];

/** Each frame has a canvas to itself, since a whole picture is drawn faster than a part of one. */
export function paintFlurries(atlas: Atlas, district: District): Flurries {
  const { flakes } = themeOf(district).weather;
  const flurries = [];
  for (let kind = 0; kind < FLURRY_KINDS; kind++) {
    for (let frame = 0; frame < FRAMES; frame++) {
      const { canvas, context } = new PixelCanvas(FLURRY_SIZE, FLURRY_SIZE);
      const random = new Random(kind);
      for (let flake = 0; flake < flakes; flake++) {
        const x = random.between(0, FLURRY_SIZE - FLAKE_ROOM);
        const y = random.between(0, FLURRY_SIZE - FLAKE_ROOM);
        atlas.draw(context, `${district}-weather`, x, y, frame + flake + kind);
      }
      flurries.push(canvas);
    }
  }
  return flurries;
}

export function drawFlurry(
  context: CanvasRenderingContext2D,
  flurries: Flurries,
  weather: Weather,
  index: number,
  screen: { readonly width: number; readonly height: number },
  view: { readonly scrollX: number; readonly seconds: number },
): void {
  const across = screen.width + FLURRY_SIZE;
  const down = screen.height + FLURRY_SIZE;
  const pace = 1 + index / MAX_FLURRIES / 2;
  const fallen =
    Math.floor(view.seconds * weather.fall * pace) + Math.floor(index * down * GOLDEN_SHARE);
  // Each fall starts from a new column, so that the pattern never comes round again.
  const start = hash(index, Math.floor(fallen / down)) % across;
  const blown = (view.scrollX * PARALLAX + view.seconds * weather.wind) * pace;
  const left = Math.floor(start + blown + Math.sin(view.seconds * pace + index) * weather.sway);
  const frame = Math.floor(view.seconds * FRAMES_PER_SECOND * pace) % FRAMES;
  context.drawImage(
    flurries[(index % FLURRY_KINDS) * FRAMES + frame] as HTMLCanvasElement,
    screen.width - wrap(left, across),
    (fallen % down) - FLURRY_SIZE,
  );
}
