// A keepsake shows only to a steered hero who has not yet found one.

import { CONFETTI } from './bursts';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { floating } from './stills';

const TICKS_PER_FRAME = 12;

export const keepsake: PresentationOf<'keepsake'> = {
  pose(_keepsake, { run: { world, state }, show, frameEvery }) {
    if (world.steering && !state.tally?.keepsakes) show('keepsake', frameEvery(TICKS_PER_FRAME));
  },
  symbols: {
    keepsake: {
      name: 'Keepsake',
      help: 'Is there only in Roam',
      place: 420,
      picture: [floating('keepsake')],
      ink: INKS.fish,
    },
  },
  diagramColour: '#ff8ff0',
  cues: { keepsake: { bursts: [CONFETTI], headline: 'Keepsake found!' } },
};
