// The look of every district.

import type { District } from '../../../core/level/districts';
import { HARBOUR } from './districts/harbour';
import { HEIGHTS } from './districts/heights';
import { MARKET } from './districts/market';
import { OLD_TOWN } from './districts/old-town';
import type { Theme } from './theme';

/** The deepest shade, the same in every district. */
export const SHADE = '#120f24';

export const THEMES: Readonly<Record<District, Theme>> = {
  'old-town': OLD_TOWN,
  harbour: HARBOUR,
  market: MARKET,
  heights: HEIGHTS,
};
