// The pigeons of one platform, which peck at its roof and scatter as the cat nears. They are harmless.

import { hash } from '../../core/rules/random';
import { TILE } from '../../core/rules/units';
import { isHazard } from '../../core/sim/hazards';
import type { Platform, PlatformPlan } from '../../core/sim/platform';
import { frameEvery, toPixels, type FrameContext } from './frame-context';
import type { PlatformView } from './platform-view';
import { seedOf } from './scenery/buildings';

/** One roof in `odds` has a flock, and so does the first, `firstAt` subpixels into the course. */
const FLOCK = { odds: 2, fewest: 2, most: 4, spacing: 11, shyness: 56, firstAt: 8 * TILE };
/** In pixels and ticks. */
const FLIGHT = { ticks: 90, vx: 1.3, vy: -0.9, climb: -0.03 };
const TICKS_PER_FRAME = { peck: 16, flap: 4 };

export class Pigeons {
  private plan: PlatformPlan | undefined;
  private count = 0;
  /** Of the first bird, in the platform's view. */
  private x = 0;
  private y = 0;
  /** On the animation clock. */
  private startledAt = Infinity;

  update(frame: FrameContext, view: PlatformView, platform: Platform): void {
    if (view.left > view.screen.right) return;
    if (this.plan !== platform.plan) this.settle(view, platform);
    if (view.x + this.x - frame.heroX < FLOCK.shyness)
      this.startledAt = Math.min(this.startledAt, frame.tick);
    for (let bird = 0; bird < this.count; bird++) {
      const x = this.x + bird * FLOCK.spacing;
      // Each is a little later and a little faster than the one before.
      const flown = frame.tick - this.startledAt - bird * TICKS_PER_FRAME.flap;
      if (flown < 0) {
        const peck = frameEvery(frame, TICKS_PER_FRAME.peck + bird) + bird;
        view.show('scenery', 'pigeon', peck, x, this.y);
      } else if (flown < FLIGHT.ticks) {
        const across = Math.round(flown * FLIGHT.vx * (1 + bird / FLOCK.most));
        const down = Math.round(flown * FLIGHT.vy + FLIGHT.climb * flown * flown);
        const flap = frameEvery(frame, TICKS_PER_FRAME.flap) + bird;
        view.show('scenery', 'pigeon-fly', flap, x + across, this.y + down, true);
      }
    }
  }

  private settle(view: PlatformView, { plan, things, left, right }: Platform): void {
    const seed = seedOf(plan);
    // Only on a plain roof with nothing dangerous on it, so that a pigeon never needs a second look.
    const isPlain = view.next?.platform && plan.room === null && !things.some(isHazard);
    const isFirst = plan.serial === 0;
    const size = FLOCK.fewest + (hash(seed, 1) % (FLOCK.most - FLOCK.fewest + 1));
    this.count = isPlain && (isFirst || seed % FLOCK.odds === 0) ? size : 0;
    const middle = isFirst ? FLOCK.firstAt : (left + right) / 2;
    this.x = Math.min(toPixels(middle), toPixels(right) - this.count * FLOCK.spacing) - view.x;
    this.y = toPixels(plan.entry.y) - view.y;
    this.plan = plan;
    this.startledAt = Infinity;
  }
}
