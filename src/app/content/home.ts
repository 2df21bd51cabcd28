// The house at the end of a night: the cat leaps in at its lit window, and runs on through the room.

import { HOME_WIDTH } from '../../core/content/home';
import { PIXEL } from '../../core/rules/units';
import { CONFETTI } from './bursts';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';

const WIDTHS = { window: 64, room: 32, door: 16 };
const DOOR_X = HOME_WIDTH / PIXEL - WIDTHS.door;
const FURNITURE = [
  ['home-picture', 92],
  ['home-lamp', 128],
  ['home-sofa', 160],
] as const;

export const home: PresentationOf<'home'> = {
  pose(_home, { show }) {
    show('home-window', 0);
    for (let x = WIDTHS.window; x < DOOR_X; x += WIDTHS.room)
      show('home-room', 0, Math.min(x, DOOR_X - WIDTHS.room));
    show('home-door', 0, DOOR_X);
    for (const [sprite, x] of FURNITURE) show(sprite, 0, x);
  },
  isBackdrop: true,
  symbols: {},
  cues: {
    home: {
      callout: { sprite: 'word-home', ink: INKS.fish, ticks: 100 },
      ring: INKS.fish,
      bursts: [
        { ...CONFETTI, vx: 1.6, height: 12 },
        { sprite: 'heart-back', ticks: 70, height: 20, vx: 0.3, vy: -1.4, motion: 'rides' },
      ],
      vibrationMs: 60,
    },
  },
};
