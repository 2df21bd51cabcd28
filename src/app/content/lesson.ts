// A lesson has no picture, since the page shows its words, and no level can hold one.

import type { PresentationOf } from './presentation';

export const lesson: PresentationOf<'lesson'> = { symbols: {} };
