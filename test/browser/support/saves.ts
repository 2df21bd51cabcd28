// What the page has stored, before it loads and after.

import { NEW_SAVE, readSave, writeSave, type Save } from '../../../src/core/progress/save';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/core/progress/settings';
import type { Phone } from './phone';

/** Spelt out, since changing it would lose every player's save. */
const SAVE_KEY = 'by-a-whisker:save';
export const UNASSISTED = { speedPercent: 100, autoHold: false };

/** An init script that stores the text, unless a save is there from before a reload. */
export function storing(text: string): string {
  return `localStorage[${JSON.stringify(SAVE_KEY)}] ??= ${JSON.stringify(text)}`;
}

export function saveWith(settings: Partial<Settings>, rest: Partial<Save> = {}): string {
  const save = { ...NEW_SAVE, ...rest, settings: { ...DEFAULT_SETTINGS, ...settings } };
  return storing(writeSave(save));
}

export function stored(phone: Phone, key = SAVE_KEY): Promise<string | null> {
  return phone.page.evaluate((name) => localStorage.getItem(name), key);
}

export async function storedSave(phone: Phone): Promise<Save> {
  const text = await stored(phone);
  return text === null ? NEW_SAVE : (readSave(text) as Save);
}
