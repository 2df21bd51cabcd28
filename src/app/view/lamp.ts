// A power cut: the city is dark, but for a pool of light that grows with the multiplier. Loaded late.

import { clamp } from '../../core/physics/numbers';
import type { LampRules } from '../../core/rules/loop-rules';
import { Batch } from './batch';
import { toPixels, type FrameContext } from './frame-context';
import { PixelCanvas, translucent } from './scenery/pixel-canvas';

const DARK = '#06040f';
/** Of the night outside the light, and of what dims the sky and the far windows inside it too. */
const OPACITY = { night: 0.96, sky: 0.6 };
/** Past its reach, the light fails in bands. Each takes this share of the dark that is left. */
const FRINGE = { bands: 4, width: 7, share: 0.4 };
const FADE_TICKS = 40;
const PIXELS_PER_TICK = 2;
const CHEST_HEIGHT = 8;

export class Lamp {
  /** These go on the stage: behind the world, and before it. */
  readonly behind = new Batch((context) => this.dimSky(context));
  readonly before = new Batch((context) => this.darken(context));
  private reach: number;
  private pool: { readonly reach: number; readonly canvas: HTMLCanvasElement } | undefined;

  constructor(
    private readonly rules: LampRules,
    private readonly frame: FrameContext,
  ) {
    this.reach = toPixels(rules.reach);
    this.before.alpha = this.behind.alpha = 0;
  }

  /** The lights come back at home, and for the coach. */
  update(elapsed: number): void {
    const { outcome, tally } = this.frame.run.state;
    const isDark = outcome === 'running' && !tally?.nights;
    const fade = (isDark ? elapsed : -elapsed) / FADE_TICKS;
    this.before.alpha = this.behind.alpha = clamp(this.before.alpha + fade, 0, 1);

    const { reach, reachPerStep } = this.rules;
    const wanted = toPixels(reach + ((tally?.multiplier ?? 1) - 1) * reachPerStep);
    const most = elapsed * PIXELS_PER_TICK;
    this.reach += clamp(wanted - this.reach, -most, most);
  }

  private dimSky(context: CanvasRenderingContext2D): void {
    context.fillStyle = translucent(DARK, OPACITY.sky);
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  }

  private darken(context: CanvasRenderingContext2D): void {
    const { heroX, heroY, left, top } = this.frame;
    const reach = Math.round(this.reach);
    if (this.pool?.reach !== reach) this.pool = { reach, canvas: paintPool(reach) };
    const size = this.pool.canvas.width;
    const [x, y] = [heroX - left - size / 2, heroY - CHEST_HEIGHT - top - size / 2];
    context.drawImage(this.pool.canvas, x, y);

    // The rest of the screen, around that square.
    context.fillStyle = translucent(DARK, OPACITY.night);
    const { width, height } = context.canvas;
    context.fillRect(0, 0, width, Math.max(0, y));
    context.fillRect(0, y + size, width, height);
    context.fillRect(0, y, Math.max(0, x), size);
    context.fillRect(x + size, y, width, size);
  }
}

function paintPool(reach: number): HTMLCanvasElement {
  const radius = reach + FRINGE.bands * FRINGE.width;
  const pool = new PixelCanvas(2 * radius, 2 * radius);
  pool.ink(translucent(DARK, OPACITY.night)).rect(0, 0, 2 * radius, 2 * radius);
  pool.context.globalCompositeOperation = 'destination-out';
  for (let band = FRINGE.bands; band >= 0; band--) {
    pool.ink(band > 0 ? translucent(DARK, FRINGE.share) : DARK);
    pool.oval(radius, radius, reach + band * FRINGE.width);
  }
  return pool.canvas;
}
