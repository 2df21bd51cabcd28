// What touches, keys and gamepads can ask for. What each means on each screen is the session's.

import type { KeyBindings } from '../../core/progress/settings';
import type { Steer } from '../../core/sim/input';

/** Whatever is pressing: a pointer's id, a key's code or a gamepad's name. */
export type Finger = number | string;

export interface Commands {
  readonly keys: KeyBindings;
  /** Whether a run is on, as opposed to a menu. */
  readonly isPlaying: boolean;
  readonly isSteering: boolean;
  /** Where the player is steering. */
  readonly direction: Steer;
  jumpDown(finger: Finger): void;
  jumpUp(finger: Finger): void;
  /** Told on every screen, so that a direction already held counts when play begins. */
  steer(finger: Finger, direction: Steer): void;
  /** Pauses a run, resumes a paused one, or leaves the open menu. */
  escape(): void;
  /** The player can no longer be playing: a run is paused. */
  interrupt(): void;
}

export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'confirm';
