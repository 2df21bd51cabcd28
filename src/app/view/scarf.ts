// The scarf: its length is the multiplier, and it is bright and broad while there is an air jump.

import { VerletChain, type VerletBody } from '../../core/physics/verlet';
import { RULES } from '../../core/rules/rules';
import type { Shot } from './shot';

const LINK_PIXELS = 2;
const SHORTEST_LINKS = 11;
const LINKS_PER_MULTIPLIER = 2;
const CHAIN = {
  bodies: 1 + SHORTEST_LINKS + LINKS_PER_MULTIPLIER * (RULES.score.topMultiplier - 1),
  gravity: 0.3,
  friction: 0.35,
  passes: 1,
};
/** A breeze from ahead, and a ripple that runs down the scarf. In pixels, ticks and radians. */
const BREEZE = { push: 0.45, ripple: 0.38, rate: 0.3, perLink: 0.55 };
/** At a run, the air off the cat's shoulders lifts the first links clear of its back. */
const SLIPSTREAM = { links: 6, lift: 1.15 };
const READY = { colour: '#5ee6d0', thickness: 2 };
const SPENT = { colour: '#3b8f96', thickness: 1 };
/** After a long frame, the scarf catches up by no more than this. */
const MOST_STEPS = 4;

export class Scarf {
  private readonly chain = new VerletChain(CHAIN);
  private collarX = 0;
  private collarY = 0;
  /** The tick of the last step, or -1 before the first. */
  private steppedAt = -1;

  constructor() {
    this.chain.linkLength = LINK_PIXELS;
  }

  reset(): void {
    this.steppedAt = -1;
  }

  follow(shot: Shot, collarX: number, collarY: number): void {
    const { chain } = this;
    const { facing, vx } = shot.run.state.hero;
    this.collarX = collarX;
    this.collarY = collarY;
    if (this.steppedAt < 0) {
      for (let link = 0; link < CHAIN.bodies; link++) {
        chain.place(link, collarX - facing * link * LINK_PIXELS, collarY, link === 0);
      }
      this.steppedAt = shot.tick;
    }
    for (let tick = Math.max(this.steppedAt, shot.tick - MOST_STEPS); tick < shot.tick; tick++) {
      chain.place(0, collarX, collarY, true);
      for (let link = 1; link < CHAIN.bodies; link++) {
        const body = chain.bodies[link] as VerletBody;
        body.x -= facing * BREEZE.push;
        body.y += BREEZE.ripple * Math.sin(tick * BREEZE.rate - link * BREEZE.perLink);
        if (vx !== 0) body.y -= link <= SLIPSTREAM.links ? SLIPSTREAM.lift : CHAIN.gravity;
      }
      chain.step();
    }
    this.steppedAt = shot.tick;
  }

  draw(context: CanvasRenderingContext2D, shot: Shot): void {
    const { hero, tally } = shot.run.state;
    const { bodies } = this.chain;
    const { colour, thickness } = hero.airJumps > 0 ? READY : SPENT;
    const links = SHORTEST_LINKS + LINKS_PER_MULTIPLIER * ((tally?.multiplier ?? 1) - 1);
    // Drawn from where the collar is now, which between steps is ahead of the chain's first body.
    const first = bodies[0] as VerletBody;
    context.fillStyle = colour;
    context.beginPath();
    for (let link = 0; link <= links; link++) {
      const body = bodies[link] as VerletBody;
      const x = this.collarX + Math.round(body.x - first.x) - shot.originX;
      const y = this.collarY + Math.round(body.y - first.y);
      context.rect(x - 1, y - 1, LINK_PIXELS, link === links ? 1 : thickness);
    }
    context.fill();
  }
}
