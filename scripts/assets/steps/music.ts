// Writes the score of each district and set piece as a module, with its patterns and chords worked out into notes.

import { SET_PIECES } from '../../../src/core/content/set-pieces';
import { DISTRICTS } from '../../../src/core/level/districts';
import { parseScore } from '../score-format';
import { parseSounds } from '../sound-format';
import { AssetError, readSources, writeGeneratedModule } from '../source';
import { toCode } from '../to-code';

export function build(): void {
  const { instruments } = parseSounds(readSources('sounds', '.sounds'));
  const names = new Map(
    [...instruments].map(([name, patch]) => [patch, `INSTRUMENTS[${JSON.stringify(name)}]`]),
  );
  const sources = readSources('music', '.score');
  const entries = [...DISTRICTS, ...SET_PIECES].map((tune) => {
    const path = `assets/music/${tune}.score`;
    const source = sources.find((candidate) => candidate.path === path);
    if (!source)
      throw new AssetError(`${path} is missing. Every district and set piece needs one.`);
    return `  '${tune}': ${toCode(parseScore(source, instruments).piece, names)},`;
  });
  writeGeneratedModule(
    'music.ts',
    `import type { Piece } from '../app/audio/data';
import type { Tune } from '../app/audio/sound';
import { INSTRUMENTS } from './sounds';

export const PIECES: Record<Tune, Piece> = {\n${entries.join('\n')}\n};`,
  );
}
