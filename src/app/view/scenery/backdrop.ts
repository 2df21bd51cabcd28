// Draws what lies behind and before the world, and the cross-fade ("passage") between districts.

import { DISTRICTS, type District } from '../../../core/level/districts';
import { clamp, wrap } from '../../../core/physics/numbers';
import type { Atlas } from '../atlas';
import { flush, PixelCanvas, ditheredRamp, translucent } from './pixel-canvas';
import { Strip } from './strip';
import { SHADE } from './themes';
import { MAX_RISE, BackdropCache, type ParallaxLayer, type ScreenSize } from './backdrop-cache';
import { drawFlurry, MAX_FLURRIES, paintFlurries } from './weather';

export interface SceneryView {
  /** Whole world pixels. */
  scrollX: number;
  /** Whole pixels that the camera is above its neutral height. */
  lift: number;
  /** The animation clock. */
  seconds: number;
  reducedMotion: boolean;
  highContrast: boolean;
  /** With no clouds, weather or cross-fade. */
  isThin?: boolean;
}

export const PASSAGE_SECONDS = 2;

const PAINT_STEPS_PER_FRAME = 1;
/** When a district comes before it is painted, the cross-fade waits, and painting speeds up. */
const HURRIED_STEPS_PER_FRAME = 5;
/** The layers follow a climb or a plunge of up to 15 tiles. */
const RISE_PER_LIFT = 0.25;
const HIGH_CONTRAST_VEIL = '#020208d4';
/** The haze covers this share of the screen below the roofs. */
const HAZE_SHARE = 0.55;
const HAZE_STEPS = 10;
const HAZE_OPACITY = 0.85;
const PIXELS_PER_FLURRY = 14000;

export class Backdrop {
  private screen: ScreenSize = { width: 1, height: 1, groundY: 1 };
  private readonly caches = new Map<District, BackdropCache>();
  private haze?: HTMLCanvasElement;
  private arriving?: PixelCanvas;
  private district: District = DISTRICTS[0];
  /** The district being left, during a passage. */
  private leaving?: District;
  private passageStart = Infinity;
  /** From 0 to 1. */
  private passage = 1;

  constructor(private readonly atlas: Atlas) {}

  resize(width: number, height: number, groundY: number): void {
    const { screen } = this;
    if (width === screen.width && height === screen.height && groundY === screen.groundY) return;
    this.screen = { width, height, groundY };
    this.repaint();
  }

  /** Call it every frame: a district whose sprites are late blends in when they have come. */
  setDistrict(wanted: District, immediately: boolean): void {
    const district = this.atlas.drawable(wanted);
    if (immediately) {
      this.leaving = undefined;
    } else if (district !== this.district) {
      // If a passage is cut short, the next starts from whichever district shows more.
      if (!this.leaving || this.passage > 0.5) this.leaving = this.district;
      this.passageStart = Infinity;
      this.passage = 0;
    }
    this.district = district;
  }

  /** Paints a little of a district that will soon be shown. Call it every frame until then. */
  prepare(district: District): void {
    if (!this.atlas.pages[district]) return;
    const cache = this.cacheOf(district);
    if (!cache.paint(PAINT_STEPS_PER_FRAME) || cache.flurries) return;
    // A canvas costs most when it is first used, so the passage's are tried out, one a frame.
    const untried = cache.layers.find(({ period, strip }) => period > 1 && !strip);
    if (!untried) cache.flurries = paintFlurries(this.atlas, district);
    else if (this.arriving) this.stripOf(untried).draw(this.arriving.context, 0, 0);
    else this.arrivingPicture().rect(0, 0, this.screen.width, this.screen.height);
    flush(this.arrivingPicture().canvas);
  }

  /** Takes over a backdrop cache that was begun for a screen of the present size. */
  adopt(cache: BackdropCache): void {
    this.caches.set(cache.district, cache);
  }

  /** Forgets every cached picture. */
  repaint(): void {
    this.caches.clear();
    this.haze = this.arriving = undefined;
  }

  /** Covers the whole canvas. */
  draw(context: CanvasRenderingContext2D, view: SceneryView): void {
    this.advancePassage(view);
    this.drawDistrict(context, this.leaving ?? this.district, view);
    if (this.leaving && this.passage > 0) {
      // Blended as one picture: layer by layer, each would show through the next.
      const arriving = this.arrivingPicture();
      this.drawDistrict(arriving.context, this.district, view);
      context.globalAlpha = this.passage;
      context.drawImage(arriving.canvas, 0, 0);
      context.globalAlpha = 1;
    }
    if (view.highContrast) {
      context.fillStyle = HIGH_CONTRAST_VEIL;
      context.fillRect(0, 0, this.screen.width, this.screen.height);
    }
  }

  /** Weather, and the haze that the buildings sink into. */
  drawFront(context: CanvasRenderingContext2D, view: SceneryView): void {
    const { screen } = this;
    if (!view.reducedMotion && !view.highContrast && !view.isThin) {
      const count = Math.min(
        MAX_FLURRIES,
        1 + Math.floor((screen.width * screen.height) / PIXELS_PER_FLURRY),
      );
      for (let index = 0; index < count; index++) {
        const isLate = index >= count * this.passage;
        const cache = this.cacheOf((isLate && this.leaving) || this.district);
        cache.flurries ??= paintFlurries(this.atlas, cache.district);
        drawFlurry(context, cache.flurries, cache.theme.weather, index, screen, view);
      }
    }
    this.haze ??= paintHaze(screen);
    context.drawImage(this.haze, 0, screen.height - this.haze.height);
  }

  private advancePassage({ seconds, isThin }: SceneryView): void {
    if (!this.leaving || !this.cacheOf(this.district).paint(HURRIED_STEPS_PER_FRAME)) return;
    this.passageStart = Math.min(this.passageStart, seconds);
    this.passage = isThin ? 1 : (seconds - this.passageStart) / PASSAGE_SECONDS;
    if (this.passage >= 1) this.leaving = undefined;
  }

  private drawDistrict(
    context: CanvasRenderingContext2D,
    district: District,
    view: SceneryView,
  ): void {
    const cache = this.cacheOf(district);
    cache.paint(Infinity);
    for (const layer of cache.layers) this.drawLayer(context, layer, view);
  }

  private drawLayer(
    context: CanvasRenderingContext2D,
    layer: ParallaxLayer,
    view: SceneryView,
  ): void {
    const { image, period, parallax } = layer;
    if (view.isThin && layer.drift > 0) return;
    if (period === 1) return context.drawImage(image, 0, layer.top);
    const lift = view.reducedMotion ? 0 : view.lift * RISE_PER_LIFT;
    const y = layer.top + Math.round(clamp(lift, -MAX_RISE, MAX_RISE) * parallax);
    const drifted = view.reducedMotion ? 0 : view.seconds * layer.drift;
    const moved = Math.floor(view.scrollX * parallax + drifted);
    this.stripOf(layer).draw(context, wrap(moved, period), y);
  }

  private stripOf(layer: ParallaxLayer): Strip {
    return (layer.strip ??= new Strip(layer.image, this.screen.width));
  }

  private arrivingPicture(): PixelCanvas {
    return (this.arriving ??= new PixelCanvas(this.screen.width, this.screen.height, true));
  }

  private cacheOf(district: District): BackdropCache {
    let cache = this.caches.get(district);
    if (!cache) this.caches.set(district, (cache = new BackdropCache(district, this.screen)));
    return cache;
  }
}

function paintHaze({ width, height, groundY }: ScreenSize): HTMLCanvasElement {
  const rows = Math.max(1, Math.round((height - groundY) * HAZE_SHARE));
  const ramp = ditheredRamp(rows, HAZE_STEPS, (share) => translucent(SHADE, share * HAZE_OPACITY));
  return new PixelCanvas(width, rows).ink(ramp).rect(0, 0, width, rows).canvas;
}
