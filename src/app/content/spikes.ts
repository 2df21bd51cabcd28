// A row of spikes is edited as tiles, but drawn as one thing, which a lift or a cable may carry.

import { PIXEL, TILE_PIXELS } from '../../core/rules/units';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';

const TICKS_PER_FRAME = 10;

export const spikes: PresentationOf<'spikes'> = {
  pose({ from, to, vertical }, { cover, frameEvery, liftShift }) {
    cover(vertical ? 'spikes-hanging' : 'spikes', frameEvery(TICKS_PER_FRAME), {
      x: from / PIXEL,
      y: vertical ? 0 : liftShift() - TILE_PIXELS,
      width: (to - from) / PIXEL,
      height: TILE_PIXELS,
    });
  },
  symbols: {},
  caption: 'Skim them!',
  diagramColour: INKS.danger,
  quips: ['The spikes made their point.', 'Not a scratching post.', 'A whisker too close.'],
};
