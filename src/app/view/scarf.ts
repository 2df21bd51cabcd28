// The scarf: its length is the multiplier, and it is bright and broad while there is an air jump.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { clamp } from '../../core/physics/numbers';
import { VerletChain, type VerletBody } from '../../core/physics/verlet';
import type { Rules } from '../../core/rules/rules';
import { INKS } from '../content/inks';
import { ripple } from './ripple';
import { SHADE } from './scenery/themes';
import type { FrameContext } from './frame-context';

const LINK_PIXELS = 2;
const SHORTEST_LINKS = 12;
const LINKS_PER_MULTIPLIER = 2;
const CHAIN = { gravity: 0.3, friction: 0.35, passes: 1 };
/** From ahead, in pixels a tick. */
const BREEZE = 0.7;
/** The air off the cat's shoulders lifts the first links clear of its back, and bears the rest. */
const SHOULDER_LINKS = 6;
const MOVING = { shoulderLift: 1.7, lift: 0.33, wave: { push: 0.38, rate: 0.3, perBody: -0.55 } };
const AT_REST = {
  shoulderLift: 0.6,
  lift: -0.08,
  wave: { push: 0.14, rate: 0.11, perBody: -0.55 },
};
/** The colours of the look that is in the atlas itself. */
export const FIRST_SCARF = { ready: INKS.graze, spent: '#8d9bb5' };
const THICKNESS = { ready: 2, spent: 1 };
const OUTLINE = { colour: SHADE, thickness: 1 };
/** After a long frame, the scarf catches up by no more than this. */
const MOST_STEPS = 4;

function linksAt(multiplier: number): number {
  return SHORTEST_LINKS + LINKS_PER_MULTIPLIER * (multiplier - 1);
}

/** It lies at the cat's collar. Its chain is in the world, so that it trails as the cat moves. */
export class Scarf extends DisplayObject {
  colours = FIRST_SCARF;
  /** Made by `reset`, which comes before any drawing. */
  private chain!: VerletChain;
  /** The tick of the last step, or null before the first. */
  private steppedAt: number | null = null;
  private shownLinks = 0;
  private state: keyof typeof THICKNESS = 'spent';

  reset({ score }: Rules): void {
    this.chain = new VerletChain({ ...CHAIN, bodies: 1 + linksAt(score.topMultiplier) });
    this.chain.linkLength = LINK_PIXELS;
    this.steppedAt = null;
  }

  follow(frame: FrameContext, collarX: number, collarY: number): void {
    const { chain } = this;
    const { hero, outcome, tally } = frame.run.state;
    const { facing } = hero;
    const air = hero.vx !== 0 && outcome === 'running' ? MOVING : AT_REST;
    const isOnTop = hero.grounded && !hero.hanging && outcome !== 'dead';
    const floor = isOnTop ? frame.heroY - LINK_PIXELS : Infinity;
    if (this.steppedAt === null) {
      for (const link of chain.bodies.keys())
        chain.place(link, collarX - facing * link * LINK_PIXELS, collarY, link === 0);
      this.steppedAt = frame.tick;
    }
    for (let tick = Math.max(this.steppedAt, frame.tick - MOST_STEPS); tick < frame.tick; tick++) {
      chain.place(0, collarX, collarY, true);
      ripple(chain, air.wave, tick);
      chain.bodies.forEach((body, link) => {
        if (body.pinned) return;
        body.x -= facing * BREEZE;
        body.y = Math.min(floor, body.y - (link <= SHOULDER_LINKS ? air.shoulderLift : air.lift));
      });
      chain.step();
    }
    this.steppedAt = frame.tick;
    this.x = collarX;
    this.y = collarY;
    this.state = hero.airJumps > 0 ? 'ready' : 'spent';
    // On a narrow screen it stops growing where its tip would be out of sight.
    const room = Math.floor((frame.heroX - frame.left) / LINK_PIXELS);
    this.shownLinks = clamp(room, SHORTEST_LINKS, linksAt(tally?.multiplier ?? 1));
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    const thickness = THICKNESS[this.state];
    this.trace(context, OUTLINE.colour, thickness + 2 * OUTLINE.thickness);
    this.trace(context, this.colours[this.state], thickness);
    return true;
  }

  /** Stamps squares along the chain, close enough to join, since a stroke would be smoothed. */
  private trace(context: CanvasRenderingContext2D, colour: string, size: number): void {
    const bodyAt = (link: number): VerletBody => this.chain.bodies[link] as VerletBody;
    // From the first body, since between two steps the collar is ahead of it.
    const first = bodyAt(0);
    const inset = Math.floor(size / 2);
    context.fillStyle = colour;
    context.beginPath();
    for (let along = 0; along <= this.shownLinks; along += size < LINK_PIXELS ? 0.5 : 1) {
      const near = bodyAt(Math.floor(along));
      const far = bodyAt(Math.ceil(along));
      const x = Math.round((near.x + far.x) / 2 - first.x);
      const y = Math.round((near.y + far.y) / 2 - first.y);
      context.rect(x - inset, y - inset, size, size);
    }
    context.fill();
  }
}
