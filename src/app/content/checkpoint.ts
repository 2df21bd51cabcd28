// A checkpoint lights up once it has been passed.

import { SPARKS } from './bursts';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { standing } from './stills';

const TICKS_PER_FRAME = 12;

export const checkpoint: PresentationOf<'checkpoint'> = {
  pose({ x }, { run: { state }, show, frameEvery }) {
    const isLit = state.checkpoint?.area === state.area && state.checkpoint.x >= x;
    show(isLit ? 'checkpoint-lit' : 'checkpoint', frameEvery(TICKS_PER_FRAME));
  },
  symbols: {
    checkpoint: {
      name: 'Checkpoint',
      help: 'A run can begin again here',
      place: 405,
      picture: [standing('checkpoint-lit')],
      ink: INKS.graze,
    },
  },
  diagramColour: '#60a0ff',
  cues: { checkpoint: { bursts: [{ ...SPARKS, vx: 0, height: 28 }], headline: 'Checkpoint' } },
};
