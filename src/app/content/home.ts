// Coming home at the end of a night. The house itself is scenery, in view/scenery/architecture.

import { CONFETTI } from './bursts';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';

export const home: PresentationOf<'home'> = {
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
