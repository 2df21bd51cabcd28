// A level's text as a step of its history: packed small, so that many can be kept and stored.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Site } from './brushes';

export interface Version {
  /** Deflated, with a letter for each byte. */
  readonly packed: string;
  /** How far the edit that made it moved the cells of its area. */
  readonly shift: Site;
}

/** From here on, JSON writes every character as itself. */
const FIRST_LETTER = 0x100;

export function versionOf(text: string, shift: Site): Version {
  const bytes = deflateSync(strToU8(text));
  const letters = Array.from(bytes, (byte) => String.fromCharCode(FIRST_LETTER + byte));
  return { packed: letters.join(''), shift };
}

export function textOf({ packed }: Version): string {
  const bytes = Uint8Array.from(packed, (letter) => letter.charCodeAt(0) - FIRST_LETTER);
  return strFromU8(inflateSync(bytes));
}
