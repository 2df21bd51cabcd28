// A rat faces the way that it walks, and lies flat for a moment once stomped.

import { isHeadingLeft } from '../../core/content/rat';
import { SPARKS } from './bursts';
import { GRAZE_POINTS } from './hero';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { standing } from './stills';

const TICKS_PER_FRAME = 6;

export const rat: PresentationOf<'rat'> = {
  pose(rat, { run, locate, show, frameEvery }) {
    const at = locate();
    if (!at) return;
    const isTurned = !isHeadingLeft(run.world.rules, rat, at.clock);
    show('rat', frameEvery(TICKS_PER_FRAME), at.x, 0, isTurned);
  },
  symbols: {
    rat: {
      name: 'Rat',
      help: 'Patrols, and can be stomped',
      place: 210,
      picture: [standing('rat')],
      ink: INKS.danger,
    },
  },
  caption: 'Stomp it!',
  diagramColour: '#ff3030',
  quips: ['Beaten by a rat. Tell no one.', 'Lunch fought back.', 'The rat will be smug.'],
  cues: {
    stomp: {
      bursts: [
        { sprite: 'rat-flat', ticks: 50 },
        { ...SPARKS, height: 6 },
      ],
      shake: 2,
      points: GRAZE_POINTS,
      vibrationMs: 20,
    },
  },
};
