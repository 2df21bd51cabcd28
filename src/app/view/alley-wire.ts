// The string of lights that may hang across the alley after a platform. It is only scenery.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { Tile } from '../../core/level/tiles';
import { VerletChain } from '../../core/physics/verlet';
import { hash } from '../../core/rules/random';
import { TILE, TILE_PIXELS } from '../../core/rules/units';
import type { Platform, PlatformPlan } from '../../core/sim/platform';
import { toPixels, type FrameContext } from './frame-context';
import type { PlatformView } from './platform-view';
import { ripple } from './ripple';
import { seedOf } from './scenery/buildings';
import { SHADE } from './scenery/themes';

/** One alley in so many has none. */
const BARE_ODDS = 3;
/** Well under the lower roof, and dim, so that it cannot be taken for a way across. */
const DEPTH = 2.5 * TILE_PIXELS;
const BULB_COLOUR = '#b9739a';
const SLACK = 1.03;
/** The cat's wake pushes the wire down as it passes over, and a breeze stirs it all the time. */
const WAKE = { reach: 20, push: 0.5 };
const BREEZE = { push: 0.025, rate: 0.07, perBody: 1 };
const CHAIN = { bodies: 9, gravity: 0.06, friction: 0.02, passes: 2 };

export class AlleyWire extends DisplayObject {
  private readonly chain = new VerletChain(CHAIN);
  private plan: PlatformPlan | undefined;
  private isStrung = false;
  private steppedAt = 0;

  update(frame: FrameContext, view: PlatformView, platform: Platform): void {
    const { chain } = this;
    const left = toPixels(platform.right) - view.x;
    this.visible = false;
    // Where a fall is caught, the alley has a washing line instead.
    if (frame.run.world.rules.rescue) return;
    if (left > view.screen.right || view.end < view.screen.left) return;
    if (this.plan !== platform.plan) this.isStrung = this.string(view, platform, left);
    this.plan = platform.plan;
    this.visible = this.isStrung;
    if (!this.isStrung || frame.reducedMotion || this.steppedAt === frame.tick) return;
    this.steppedAt = frame.tick;
    ripple(chain, BREEZE, frame.tick);
    for (const body of chain.bodies) {
      const isUnderCat = Math.abs(view.x + body.column - frame.heroX) < WAKE.reach;
      if (isUnderCat && !body.pinned) body.y += WAKE.push;
    }
    chain.step();
  }

  /** In level runs of whole pixels, since a stroked line would be smoothed. */
  override draw(context: CanvasRenderingContext2D): boolean {
    const { bodies } = this.chain;
    context.fillStyle = SHADE;
    context.beginPath();
    bodies.reduce((from, to) => {
      const width = to.column - from.column;
      const drop = to.row - from.row;
      const runs = Math.max(1, Math.abs(drop));
      for (let run = 0; run < runs; run++) {
        const start = Math.floor((width * run) / runs);
        const end = Math.floor((width * (run + 1)) / runs);
        context.rect(
          from.column + start,
          from.row + Math.sign(drop) * run,
          Math.max(1, end - start),
          1,
        );
      }
      return to;
    });
    context.fill();
    context.fillStyle = BULB_COLOUR;
    context.beginPath();
    for (const { column, row } of bodies.slice(1, -1)) context.rect(column - 1, row + 1, 2, 2);
    context.fill();
    return true;
  }

  /** Returns false for a bare alley, or where either side has no wall to hang it from. */
  private string(view: PlatformView, from: Platform, left: number): boolean {
    const to = view.next?.platform;
    if (!to || hash(seedOf(from.plan), 2) % BARE_ODDS === 0) return false;
    const fromRoof = roofOf(from, from.plan.endColumn - 1);
    const toRoof = roofOf(to, to.plan.firstColumn);
    if (fromRoof === null || toRoof === null) return false;
    const span = view.end - left;
    const y = Math.max(fromRoof, toRoof) + DEPTH - view.y;
    const last = CHAIN.bodies - 1;
    this.chain.linkLength = (span / last) * SLACK;
    for (let body = 0; body <= last; body++) {
      const sag = Math.sin((Math.PI * body) / last) * span * Math.sqrt(SLACK - 1) * (2 / Math.PI);
      this.chain.place(body, left + (span * body) / last, y + sag, body === 0 || body === last);
    }
    return true;
  }
}

function roofOf(platform: Platform, column: number): number | null {
  for (let row = 0; row < platform.plan.grid.rows; row++) {
    if (platform.tileAt(column, row) === Tile.Solid) return toPixels(platform.plan.y + row * TILE);
  }
  return null;
}
