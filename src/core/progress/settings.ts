// What the player may choose about how the game looks, sounds and is controlled.

import { NO_ASSISTS, type Assists } from '../replay/assists';

export * from '../replay/assists';

export const KEY_ACTIONS = ['jump', 'left', 'right', 'pause'] as const;
export type KeyAction = (typeof KEY_ACTIONS)[number];

/** For each action, the `KeyboardEvent.code` values that trigger it. */
export type KeyBindings = Readonly<Record<KeyAction, readonly string[]>>;

export const MOTION_CHOICES = ['system', 'reduced', 'full'] as const;
export type MotionChoice = (typeof MOTION_CHOICES)[number];

export interface Settings extends Assists {
  readonly musicPercent: number;
  readonly effectsPercent: number;
  readonly haptics: boolean;
  readonly motion: MotionChoice;
  readonly highContrast: boolean;
  readonly keys: KeyBindings;
}

export const DEFAULT_SETTINGS: Settings = {
  musicPercent: 70,
  effectsPercent: 80,
  haptics: true,
  motion: 'system',
  highContrast: false,
  ...NO_ASSISTS,
  keys: {
    jump: ['Space', 'ArrowUp', 'KeyW'],
    left: ['ArrowLeft', 'KeyA'],
    right: ['ArrowRight', 'KeyD'],
    pause: ['Escape', 'KeyP'],
  },
};
