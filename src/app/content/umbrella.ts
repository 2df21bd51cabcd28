// An umbrella drifts, open, until it is taken. The hero's view draws it from then on.

import { SPARKS } from './bursts';
import type { PresentationOf } from './presentation';
import { standing } from './stills';

const INK = '#ff9db4';
/** It rises and sinks through these heights. */
const BOB = { pixels: [4, 5, 6, 7, 7, 6, 5, 4], ticksEach: 9 };

export const umbrella: PresentationOf<'umbrella'> = {
  pose(_umbrella, { run, show, frameEvery }) {
    const height = BOB.pixels[frameEvery(BOB.ticksEach) % BOB.pixels.length] ?? 0;
    if (!run.state.hero.umbrella) show('umbrella', 0, 0, -height);
  },
  symbols: {
    umbrella: {
      name: 'Umbrella',
      help: 'Hold to glide, until the next landing',
      place: 320,
      picture: [standing('umbrella')],
      ink: INK,
    },
  },
  caption: 'Hold to glide',
  diagramColour: INK,
  cues: { umbrella: { bursts: [{ ...SPARKS, height: 16 }], ring: INK, vibrationMs: 15 } },
};
