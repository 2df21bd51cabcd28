// Latches presses between ticks, so that even a tap that falls between two frames counts.

import { Jump, type Input, type Steer } from '../../core/sim/input';
import type { Finger } from './commands';

/** A jump and an air jump. More than that within one tick is a palm, not a player. */
const MOST_WAITING_PRESSES = 2;
/** Holds a jump that was under way at a pause, for a finger that had to leave it. */
const STAND_IN = 'stand-in';

export class Controls {
  /** Whether a press stays down until the next, which makes every jump a full one. */
  autoHold = false;
  /** While an umbrella is open, a tap under `autoHold` is a release, which shuts it. */
  isGliding = false;
  /** Where the latest finger that is steering points. */
  direction: Steer = 0;
  /** Only the latest finger holds the jump, so a resting thumb or a lost release cannot stick. */
  private holder: Finger | null = null;
  private waitingPresses = 0;
  /** In the order that they began. */
  private readonly steerers = new Map<Finger, Steer>();
  private steering = false;
  private isSuspended = false;

  /** Begins a run. Unless it is `steering`, the hero is steered to the right for good. */
  reset(steering: boolean): void {
    this.steering = steering;
    this.holder = null;
    this.waitingPresses = 0;
    this.isSuspended = false;
  }

  press(finger: Finger): void {
    if (this.autoHold && this.isGliding && this.holder !== null) {
      this.holder = null;
      return;
    }
    this.holder = finger;
    this.waitingPresses = Math.min(this.waitingPresses + 1, MOST_WAITING_PRESSES);
  }

  release(finger: Finger): void {
    // A finger that held on through the countdown has taken the jump over from the stand-in.
    const isHolding = this.holder === finger || (this.holder === STAND_IN && !this.isSuspended);
    if (isHolding && !this.autoHold) this.holder = null;
  }

  /** The latest finger that is steering decides. */
  steer(finger: Finger, direction: Steer): void {
    this.steerers.delete(finger);
    if (direction !== 0) this.steerers.set(finger, direction);
    this.direction = [...this.steerers.values()].pop() ?? 0;
  }

  /** The run stops for a while. A jump that `isHeld` goes on afterwards as if it had not. */
  suspend(isHeld: boolean): void {
    this.holder = isHeld ? STAND_IN : null;
    this.waitingPresses = 0;
    this.isSuspended = true;
  }

  resume(): void {
    this.isSuspended = false;
  }

  /** Holding no longer does anything, so the stand-in may let go. */
  endJump(): void {
    if (this.holder === STAND_IN && !this.autoHold) this.holder = null;
  }

  /** For when releases may go unheard. */
  stopSteering(): void {
    for (const finger of this.steerers.keys()) this.steer(finger, 0);
  }

  /** The input for the next tick. */
  take(): Input {
    const steer = this.steering ? this.direction : 1;
    if (this.waitingPresses > 0) {
      this.waitingPresses--;
      return { jump: Jump.Pressed, steer };
    }
    return { jump: this.holder === null ? Jump.Released : Jump.Held, steer };
  }
}
