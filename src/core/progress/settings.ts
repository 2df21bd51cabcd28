// What the player may choose about how the game looks, sounds and is controlled.

import * as v from 'valibot';
import { FULL_PERCENT, NO_ASSISTS, SLOWEST_SPEED_PERCENT, type Assists } from '../replay/assists';
import { wholeNumber, type Parsed } from '../files/schemas';

export {
  FULL_PERCENT,
  SLOWEST_SPEED_PERCENT,
  type Assists,
  NO_ASSISTS,
  isAssisted,
} from '../replay/assists';

export const KEY_ACTIONS = ['jump', 'left', 'right', 'pause'] as const;
export type KeyAction = (typeof KEY_ACTIONS)[number];

export const MOTION_CHOICES = ['system', 'reduced', 'full'] as const;
export type MotionChoice = (typeof MOTION_CHOICES)[number];

export const AssistsSchema = v.object({
  speedPercent: wholeNumber(SLOWEST_SPEED_PERCENT, FULL_PERCENT),
  autoHold: v.boolean(),
}) satisfies v.GenericSchema<Assists>;

export const SettingsSchema = v.object({
  musicPercent: wholeNumber(0, FULL_PERCENT),
  effectsPercent: wholeNumber(0, FULL_PERCENT),
  haptics: v.boolean(),
  motion: v.picklist(MOTION_CHOICES),
  highContrast: v.boolean(),
  ...AssistsSchema.entries,
  /** For each action, the `KeyboardEvent.code` values that trigger it. */
  keys: v.object(v.entriesFromList(KEY_ACTIONS, v.array(v.string()))),
});
export type Settings = Parsed<typeof SettingsSchema>;
export type KeyBindings = Settings['keys'];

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
