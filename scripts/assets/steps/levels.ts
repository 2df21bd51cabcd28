// Gathers the levels that come with the game into one module.

import { basename } from 'node:path';
import { LEVEL_ENDING, readLevelSource } from '../level-source';
import { readSources, writeGeneratedModule } from '../source';

export function build(): void {
  const entries = readSources('levels', LEVEL_ENDING).map((source) => {
    readLevelSource(source);
    return `  ${JSON.stringify({ name: basename(source.path, LEVEL_ENDING), text: source.text })},`;
  });
  writeGeneratedModule(
    'levels.ts',
    `export const LEVEL_SOURCES: readonly { name: string; text: string }[] = [\n${entries.join('\n')}\n];`,
  );
}
