// Reads a level among the assets, and reports a mistake in it by file, line and column.

import type { Level } from '../../src/core/level/level';
import { LevelError } from '../../src/core/level/level-error';
import { readLevel } from '../../src/core/level/read-level';
import { AssetError, type Source } from './source';

export const LEVEL_ENDING = '.level';

export function readLevelSource({ path, text }: Source): Level {
  try {
    return readLevel(text);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new AssetError(`${path}:${error.line}:${error.column}: ${error.problem} ${error.remedy}`);
  }
}
