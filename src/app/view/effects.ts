// Shows the cue of each event of a run: dust, sparks, rising points and a short shake.

import type { RunEvent } from '../../core/sim/events';
import { CELEBRATION } from '../content/hero';
import { CUES, hitCueOf } from '../content/things';
import type { Atlas } from './atlas';
import { Callouts } from './callouts';
import type { FrameContext } from './frame-context';
import { Particles } from './particles';

/** A shake dies away over this long. */
const SHAKE_TICKS = 14;
/** In radians a tick. Unlike rates keep the shake from running along one line. */
const SHAKE_RATES = { across: 2.1, down: 2.9 };

export class Effects {
  readonly particles: Particles;
  readonly callouts: Callouts;
  shakeX = 0;
  shakeY = 0;
  private shakeSize = 0;
  private shakeTick = 0;

  constructor(atlas: Atlas) {
    this.particles = new Particles(atlas);
    this.callouts = new Callouts(atlas);
  }

  clear(): void {
    this.particles.clear();
    this.callouts.clear();
    this.shakeSize = 0;
  }

  /** @param x Where it happened, in pixels of the world. */
  react({ tick, run }: FrameContext, event: RunEvent, x: number, y: number, value: number): void {
    const cue = CUES[event] ?? {};
    const { bursts = [], points, shake } = cue;
    this.callouts.react(cue, value, tick);
    const hazardsOwn = (event === 'hit' && hitCueOf(run.state.lastHarm)?.bursts) || [];
    for (const burst of [...bursts, ...hazardsOwn]) {
      if (burst.when?.(value, run.state) ?? true) this.particles.emit(burst, x, y, tick);
    }
    if (points && value > 0) this.particles.addPoints(points, value, tick);
    if (shake) this.shake(shake, tick);
  }

  shake(size: number, tick: number): void {
    this.shakeSize = size;
    this.shakeTick = tick;
  }

  celebrate({ heroX, heroY, tick }: FrameContext): void {
    this.particles.emit(CELEBRATION, heroX, heroY, tick);
  }

  updateShake({ tick, reducedMotion }: FrameContext): void {
    const age = tick - this.shakeTick;
    const size = reducedMotion ? 0 : this.shakeSize * Math.max(0, 1 - age / SHAKE_TICKS);
    this.shakeX = Math.round(size * Math.sin(age * SHAKE_RATES.across));
    this.shakeY = Math.round(size * Math.cos(age * SHAKE_RATES.down));
  }
}
