// A vent sputters as a warning, and then lets off a column of steam.

import { ventPhase } from '../../core/content/vent';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { standing } from './stills';

const TICKS_PER_FRAME = { steam: 4, sputter: 7 };
/** Steam begins at the top of the nozzle. */
const NOZZLE_HEIGHT = 4;

export const vent: PresentationOf<'vent'> = {
  pose(vent, { run, clock, show, frameEvery }) {
    const phase = ventPhase(run.world.rules, vent, clock());
    if (phase === 'fire') show('steam', frameEvery(TICKS_PER_FRAME.steam), 0, -NOZZLE_HEIGHT);
    show(phase === 'warning' ? 'vent-warn' : 'vent', frameEvery(TICKS_PER_FRAME.sputter));
  },
  symbols: {
    vent: {
      name: 'Vent',
      help: 'Firing as the cat arrives',
      place: 240,
      picture: [standing('steam'), standing('vent')],
      ink: INKS.danger,
    },
    spentVent: {
      name: 'Spent vent',
      help: 'Has just stopped as the cat arrives',
      place: 250,
      picture: [standing('vent')],
      ink: INKS.danger,
    },
  },
  caption: 'Hot steam',
  diagramColour: '#ffb090',
  quips: ['Steamed, like the fish.', 'That vent needed to vent.', 'Bath night came early.'],
};
