// Writes the effects and the instruments as a module.

import { parseSounds } from '../sound-format';
import { readSources, writeGeneratedModule } from '../source';
import { toCode } from '../to-code';

export function build(): void {
  const { waves, instruments, effects } = parseSounds(readSources('sounds', '.sounds'));
  // Tones share each wave's array, by which the engine knows to make the wave only once.
  const names = new Map([...waves.values()].map((wave, index) => [wave, `WAVE_${index}`]));
  const list = (patches: ReadonlyMap<string, unknown>): string =>
    [...patches]
      .map(([key, patch]) => `  ${JSON.stringify(key)}: ${toCode(patch, names)},`)
      .join('\n');
  writeGeneratedModule(
    'sounds.ts',
    `import type { EffectPatch, Patch } from '../app/audio/data';
import type { Effect } from '../app/audio/sound';

${[...names].map(([wave, name]) => `const ${name} = [${wave.join(', ')}];`).join('\n')}

export const INSTRUMENTS = {\n${list(instruments)}\n} satisfies Record<string, Patch>;

export const EFFECTS: Record<Effect, EffectPatch> = {\n${list(effects)}\n};`,
  );
}
