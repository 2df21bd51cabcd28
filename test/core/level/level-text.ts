// Helpers for writing small levels in tests.

import { LevelError } from '../../../src/core/level/level-error';
import { readLevel } from '../../../src/core/level/read-level';

export const HEADER = 'whisker level 1';
export const FLAT_MAP = ['map', '@..f', '####'];

/** The first of the given lines is line 2. */
export const levelText = (...lines: string[]) => [HEADER, ...lines].join('\n');

export const areaOf = (...rows: string[]) => readLevel(levelText('map', ...rows)).areas[0];

export function mistakeIn(text: string): LevelError {
  try {
    readLevel(text);
  } catch (error) {
    if (error instanceof LevelError) return error;
    throw error;
  }
  throw new Error('The level was read without a mistake.');
}
