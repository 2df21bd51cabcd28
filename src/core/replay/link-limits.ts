// The most that a link may hold, so that opening a stranger's link is always quick.

import { seconds } from '../rules/units';

export const LINK_MINUTES = 60;

export const LINK_LIMITS = {
  /** After the prefix. An hour of busy play takes about a quarter of this. */
  characters: 64_000,
  /** Of all that was pasted, with its address, its escapes and the words around it. */
  pastedCharacters: 1_000_000,
  ticks: seconds(LINK_MINUTES * 60),
  /** Of a level's text, unpacked, in UTF-8. */
  levelBytes: 1_000_000,
} as const;
