// The districts that load when a run nears them.

import { HARBOUR } from './harbour';
import { HEIGHTS } from './heights';
import { MARKET } from './market';

export const LATER_THEMES = { harbour: HARBOUR, market: MARKET, heights: HEIGHTS };
