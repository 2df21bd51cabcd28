// The multiplier, riding behind the cat. Its ring drains until the next drop, or through Zoomies,
// and its disc fills towards the next step.

import Bitmap from '@createjs/easeljs/src/display/Bitmap';
import Container from '@createjs/easeljs/src/display/Container';
import { INKS } from '../content/inks';
import { circleOf, fillDisc, stamp } from './circles';
import { frameEvery, type FrameContext } from './frame-context';
import { Lettering } from './lettering';
import { PixelCanvas } from './scenery/pixel-canvas';
import { SHADE } from './scenery/themes';

/** From the hero's feet. */
const PLACE = { x: -25, y: -21 };
const RADIUS = 10;
const REACH = RADIUS + 2;
const FILL_INK = '#2a6f78';
const TRACK_INK = '#3a3460';
/** A new step flashes and hops. */
const POP = { ticks: 9, height: 3 };
/** Two and a half blinks a second, while Zoomies wind down. */
const BLINK_TICKS = 12;
/** The figure's bottom is this far under the middle. */
const FIGURE_DROP = 8;

export class MultiplierRing extends Container {
  private readonly figure = new Lettering();
  private shown = 1;
  private steppedAt = -Infinity;
  private readonly disc = new PixelCanvas(2 * REACH, 2 * REACH);
  private painted = '';

  constructor() {
    super();
    this.figure.y = FIGURE_DROP;
    const disc = Object.assign(new Bitmap(), { image: this.disc.canvas, x: -REACH, y: -REACH });
    this.addChild(disc, this.figure);
  }

  update(frame: FrameContext): void {
    const { state, world } = frame.run;
    const { nearMiss, zoomies, score } = world.rules;
    const { tally } = state;
    this.visible =
      Boolean(nearMiss && tally && tally.multiplier > 1) && state.outcome === 'running';
    if (!nearMiss || !tally) return;
    if (tally.multiplier > this.shown) this.steppedAt = frame.tick;
    this.shown = tally.multiplier;
    if (!this.visible) return;

    const isPopping = frame.tick - this.steppedAt < POP.ticks;
    const isZooming = zoomies && tally.zoomLeft > 0;
    const isBlinking =
      isZooming &&
      tally.zoomLeft < zoomies.warningTicks &&
      frameEvery(frame, BLINK_TICKS) % 2 === 0;
    const ink = isPopping || isBlinking ? INKS.cream : isZooming ? INKS.fish : INKS.graze;
    const drain = isZooming
      ? tally.zoomLeft / zoomies.ticks
      : tally.multiplierLeft / score.multiplierTicks;
    this.paint(ink, drain, tally.charge / (nearMiss.stepCharges[tally.multiplier - 1] ?? 1));
    this.figure.write(`×${tally.multiplier}`, ink);
    this.figure.x = -(this.figure.width >> 1);
    this.x = Math.max(frame.heroX + PLACE.x, frame.left + REACH);
    this.y = frame.heroY + PLACE.y - (isPopping && !frame.reducedMotion ? POP.height : 0);
  }

  /** Only when it has changed by a pixel, since shapes cost far more to draw than a picture. */
  private paint(ink: string, drain: number, fill: number): void {
    const ring = circleOf(RADIUS);
    const lit = Math.ceil(ring.length * drain);
    const look = [ink, lit, fill].join();
    if (look === this.painted) return;
    this.painted = look;
    const { context } = this.disc;
    context.setTransform(1, 0, 0, 1, REACH, REACH);
    context.clearRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
    fillDisc(context, RADIUS + 1, SHADE);
    fillDisc(context, RADIUS - 1, FILL_INK, fill);
    stamp(context, ring, TRACK_INK);
    stamp(context, ring.slice(0, lit), ink, 2);
  }
}
