// The big fish at the top of a high road.

import { SPARKS } from './bursts';
import { FISH_POINTS } from './fish';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';

const TICKS_PER_FRAME = 8;

export const prize: PresentationOf<'prize'> = {
  pose: (_prize, { show, frameEvery }) => show('prize', frameEvery(TICKS_PER_FRAME)),
  symbols: {},
  caption: 'High road',
  diagramColour: INKS.cream,
  cues: { prize: { bursts: [SPARKS], points: FISH_POINTS, ring: INKS.fish, vibrationMs: 20 } },
};
