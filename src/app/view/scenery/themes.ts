// The look of every district: the first's at once, and the others' when they have been fetched.

import type { District } from '../../../core/level/districts';
import { OLD_TOWN } from './districts/old-town';
import type { Theme } from './theme';

/** The deepest shade, the same in every district. */
export const SHADE = '#120f24';

let themes: Readonly<Record<District, Theme>> | undefined;

export function themeOf(district: District): Theme {
  return themes?.[district] ?? OLD_TOWN;
}

export async function loadThemes(): Promise<void> {
  themes ??= { 'old-town': OLD_TOWN, ...(await import('./districts/later')).LATER_THEMES };
}
