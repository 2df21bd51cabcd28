// The look of every district. Only the first's sky is here at once; the rest is fetched.

import type { District } from '../../../core/level/districts';
import { OLD_TOWN } from './districts/old-town';
import type { Theme } from './theme';

/** The deepest shade, the same in every district. */
export const SHADE = '#120f24';

const FETCHERS: Readonly<Record<District, () => Promise<Theme>>> = {
  'old-town': async () => ({
    ...OLD_TOWN,
    architect: (await import('./architecture/old-town')).architect,
  }),
  harbour: async () => (await import('./districts/harbour')).HARBOUR,
  market: async () => (await import('./districts/market')).MARKET,
  heights: async () => (await import('./districts/heights')).HEIGHTS,
};

const themes: Partial<Record<District, Theme>> = {};

export function themeOf(district: District): Theme {
  return themes[district] ?? OLD_TOWN;
}

export async function loadTheme(district: District): Promise<void> {
  themes[district] ??= await FETCHERS[district]();
}
