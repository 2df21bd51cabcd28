// A fish wiggles out of step with its neighbours, and a string of them climbs the scale.

import { seconds } from '../../core/rules/units';
import { INKS } from './inks';
import type { PointsStyle, PresentationOf } from './presentation';
import { floating } from './stills';

const TICKS_PER_FRAME = 9;

/** Ahead of the cat. */
export const FISH_POINTS: PointsStyle = {
  plus: 'plus-fish',
  digits: 'digits-fish',
  at: { x: 30, y: -22 },
};

export const fish: PresentationOf<'fish'> = {
  pose: ({ id }, { show, frameEvery }) => show('fish', frameEvery(TICKS_PER_FRAME) + id),
  symbols: {
    fish: {
      name: 'Fish',
      help: 'Points. Trace a good jump with them.',
      place: 130,
      trails: true,
      picture: [floating('fish')],
      ink: INKS.fish,
    },
  },
  diagramColour: INKS.fish,
  cues: {
    fish: {
      bursts: [
        { sprite: 'fish-pop', ticks: 14 },
        {
          sprite: 'fish',
          ticks: 14,
          motion: 'homes',
          when: (_value, { tally }) => Boolean(tally?.zoomLeft),
        },
      ],
      points: FISH_POINTS,
      chainTicks: seconds(0.5),
    },
  },
};
