// Turns frames of any length into whole ticks, so that the game is the same at any refresh rate.

import type { FrameTime } from '../view/scene';

/**
 * A frame this little past a tick shows that tick. Without it, a 60 Hz screen's jitter would give
 * some frames two ticks and others none.
 */
const TOLERANCE = 0.15;

export class TickClock implements FrameTime {
  elapsed = 0;
  blend = 1;
  /** Time that has passed, less the ticks given out. */
  private owed = 0;
  private frozen = 0;

  /** Lets `elapsed` ticks' worth of time pass. */
  advance(elapsed: number): void {
    const thawed = Math.min(elapsed, this.frozen);
    this.frozen -= thawed;
    this.elapsed = elapsed - thawed;
    this.owed += this.elapsed;
  }

  /**
   * Whether another tick is due. The run is stepped to just past the present and drawn a little
   * back, rather than the other way round, so that a touch shows on the very next frame.
   */
  takeTick(): boolean {
    const isDue = this.owed > TOLERANCE;
    if (isDue) this.owed--;
    this.blend = Math.min(1, 1 + this.owed);
    return isDue;
  }

  /** Holds the picture still for a moment. The run loses no tick; it only gets them later. */
  freeze(ticks: number): void {
    this.frozen = ticks;
  }
}
