// The big fish at the top of a high road.

import { INKS } from './inks';
import type { PresentationOf } from './presentation';

export const prize: PresentationOf<'prize'> = { symbols: {}, diagramColour: INKS.cream };
