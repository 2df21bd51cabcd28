// A row of spikes is drawn and edited as tiles, so only its part as a hazard is here.

import { INKS } from './inks';
import type { PresentationOf } from './presentation';

export const spikes: PresentationOf<'spikes'> = {
  symbols: {},
  caption: 'Skim them!',
  diagramColour: INKS.danger,
  quips: ['The spikes made their point.', 'Not a scratching post.', 'A whisker too close.'],
};
