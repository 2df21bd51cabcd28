// Reads a level file, and reports a mistake in the form that editors can jump to.

import type { Level } from '../../core/level/level';
import { LevelError } from '../../core/level/level-error';
import { readLevel } from '../../core/level/read-level';
import type { Ruleset } from '../../core/rulesets/ruleset';
import { FileError } from '../command';
import { readTextFile, type FileHost } from './text-file';

export interface LevelFile {
  readonly text: string;
  readonly level: Level;
}

export async function readLevelFile(
  path: string,
  host: FileHost,
  ruleset: Ruleset,
): Promise<LevelFile> {
  const { name, text } = await readTextFile(path, host);
  try {
    return { text, level: readLevel(text, ruleset) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const { line, column, problem, remedy } = error;
    throw new FileError(`${name}:${line}:${column}`, `${problem} ${remedy}`);
  }
}
