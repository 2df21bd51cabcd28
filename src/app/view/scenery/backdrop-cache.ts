// The cached pictures of one district at one screen size, painted a little at a time.

import type { District } from '../../../core/level/districts';
import { flush, PixelCanvas } from './pixel-canvas';
import { paintDrift, paintSky, placeMoon } from './sky';
import { paintSkyline } from './skyline';
import type { Strip } from './strip';
import type { Painting, Theme } from './theme';
import { themeOf } from './themes';
import type { Flurries } from './weather';

export interface ScreenSize {
  readonly width: number;
  readonly height: number;
  readonly groundY: number;
}

/** A strip one screen wider than its period, so that any stretch of it is a single draw call. */
export interface ParallaxLayer {
  readonly image: HTMLCanvasElement;
  readonly top: number;
  readonly period: number;
  /** Its share of the camera's movement. */
  readonly parallax: number;
  /** Pixels a second that it moves by itself. */
  readonly drift: number;
  /** Made by the backdrop when it first scrolls the layer. */
  strip?: Strip;
}

/** The most that a layer is moved up or down, at a parallax of 1. */
export const MAX_RISE = 60;

/**
 * Far, middle and near. `lots` differ so that the layers never repeat together. A roofline lies
 * `raise` pixels above the hero's roofs, less `sink` as a share of the screen below them.
 * `headroom` is the tallest building and `base` where the last gap closes, in a skyline builder's units.
 */
const DEPTHS = [
  { parallax: 0.09, scale: 0.72, lots: 53, raise: 34, sink: 0, headroom: 170, base: 16 },
  { parallax: 0.19, scale: 0.92, lots: 43, raise: -4, sink: 0.02, headroom: 116, base: 42 },
  { parallax: 0.36, scale: 1.2, lots: 41, raise: -36, sink: 0.24, headroom: 60, base: 50 },
] as const;
const LOT_WIDTH = 29;
/** Clouds and the like lie between two shares of the sky's height. */
const DRIFT = { period: 1050, parallax: 0.03, drift: 2, top: 0.15, bottom: 0.47 };
/** The city stands taller where there is more sky: by 1 at this ground row, and within limits. */
const STATURE = { groundY: 260, min: 0.85, max: 1.3 };

/** Under 1, the horizon's glow reaches higher, and the tallest landmarks stand out against it. */
const GLOW = 0.85;

export class BackdropCache {
  readonly theme: Theme;
  /** From back to front. */
  readonly layers: ParallaxLayer[] = [];
  /** Painted by the backdrop, since they need the atlas and the layers do not. */
  flurries?: Flurries;
  /** The layer being painted, whose strokes the browser may not have carried out yet. */
  private unflushed?: HTMLCanvasElement;
  private isDone = false;
  private readonly painting: Painting;

  constructor(
    readonly district: District,
    screen: ScreenSize,
  ) {
    this.theme = themeOf(district);
    this.painting = this.paintAll(screen);
  }

  /** Does at most so many steps of painting, and says whether the backdrop is finished. */
  paint(steps: number): boolean {
    for (let step = 0; step < steps && !this.isDone; step++) {
      this.isDone = this.painting.next().done === true;
    }
    this.flushLayer();
    return this.isDone;
  }

  /** Paints until one more layer is finished, and gives all that are. */
  paintLayer(): readonly ParallaxLayer[] {
    const begun = Math.max(1, this.layers.length);
    while (!this.isDone && this.layers.length <= begun) {
      this.isDone = this.painting.next().done === true;
    }
    return this.layers.slice(0, begun);
  }

  private flushLayer(): void {
    if (!this.unflushed) return;
    flush(this.unflushed);
    if (this.isDone) this.unflushed = undefined;
  }

  private *paintAll({ width, height, groundY }: ScreenSize): Painting {
    const { theme } = this;
    const addLayer = (
      top: number,
      bottom: number,
      period = 1,
      parallax = 0,
      drift = 0,
    ): PixelCanvas => {
      this.flushLayer();
      const isSky = this.layers.length === 0;
      const picture = new PixelCanvas(period + width, bottom - top, isSky);
      this.layers.push({ image: (this.unflushed = picture.canvas), top, period, parallax, drift });
      return picture;
    };
    const stature = Math.max(STATURE.min, Math.min(STATURE.max, groundY / STATURE.groundY));
    const plans = DEPTHS.map(({ raise, sink, headroom, base, ...depth }) => {
      const scale = depth.scale * stature;
      const roofline = Math.round(groundY - raise * stature + (height - groundY) * sink);
      const solidFrom = Math.round(roofline + base * scale);
      const top = Math.round(roofline - headroom * scale);
      return { ...depth, scale, roofline, solidFrom, top, lotWidth: Math.round(LOT_WIDTH * scale) };
    });
    // A layer ends where the one in front hides it, however far the camera's height moves the two.
    const hiddenBy = (index: number): number => {
      const { solidFrom, parallax } = plans[index] ?? {
        solidFrom: height,
        parallax: DEPTHS[2].parallax,
      };
      return Math.min(height, solidFrom) + Math.ceil(MAX_RISE * parallax);
    };

    const moon = placeMoon(width, height);
    const horizon = Math.round(groundY - DEPTHS[0].raise * stature);
    const skyAt = (y: number): number => (y / horizon) ** GLOW;
    yield* paintSky(addLayer(0, hiddenBy(0)), theme, skyAt, moon);

    const driftTop = Math.round(groundY * DRIFT.top);
    const driftBottom = Math.round(groundY * DRIFT.bottom);
    const drift = addLayer(driftTop, driftBottom, DRIFT.period, DRIFT.parallax, DRIFT.drift);
    yield* paintDrift(drift, theme, DRIFT.period, skyAt((driftTop + driftBottom) / 2));

    for (const [index, plan] of plans.entries()) {
      const { top, lotWidth, lots, parallax } = plan;
      const picture = addLayer(top, hiddenBy(index + 1), lotWidth * lots, parallax);
      yield* paintSkyline(picture, theme, theme.skylines[index as 0 | 1 | 2], {
        ...plan,
        roofline: plan.roofline - top,
        solidFrom: plan.solidFrom - top,
      });
    }
  }
}
