// The house at the end of a night.

import type { PresentationOf } from './presentation';

export const home: PresentationOf<'home'> = { symbols: {} };
