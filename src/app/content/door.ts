// A door stands on its roof, and sparks fly where the hero comes out of it.

import { SPARKS } from './bursts';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { standing } from './stills';

const TICKS_PER_FRAME = 12;

export const door: PresentationOf<'door'> = {
  pose: (_door, { show, frameEvery }) => show('door', frameEvery(TICKS_PER_FRAME)),
  symbols: {
    door: {
      name: 'Door',
      help: 'Adds a secret room. Touch one to go in.',
      place: 400,
      picture: [standing('door')],
      ink: INKS.graze,
    },
  },
  diagramColour: '#ffffff',
  cues: { door: { bursts: [{ ...SPARKS, vx: 0, height: 8 }] } },
};
