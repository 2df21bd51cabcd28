// The page's parameters, and the mode that they ask for. See docs/playing.md.

import { LARGEST_SEED, parseSeed, prepareEndless } from '../core/courses/endless/endless-course';
import { NEWEST_RULESET } from '../core/rulesets/look-up';
import { withTimeout } from './host/timeout';
import { autoplayMode } from './modes/demo/demo-mode';
import { endlessMode } from './modes/endless/endless-mode';
import type { Mode } from './play/mode';

const OFF = ['0', 'false', 'no', 'off'];

export function isFlagOn(parameters: URLSearchParams, name: string): boolean {
  const value = parameters.get(name);
  return value !== null && !OFF.includes(value.toLowerCase());
}

/**
 * Gives what makes the title's mode for each run.
 * A parameter that cannot be used is explained, and the game goes on without it.
 */
export async function homeModeFrom(
  parameters: URLSearchParams,
  randomSeed: () => number,
  notify: (text: string) => void,
): Promise<() => Mode> {
  const ruleset = NEWEST_RULESET;
  const autoplay = isFlagOn(parameters, 'autoplay');
  const steer = isFlagOn(parameters, 'steer');
  const level = parameters.get('level');
  if (level !== null) {
    try {
      const { levelMode } = await withTimeout(import('./modes/demo/level-mode'));
      const mode = levelMode(level, ruleset, { steer, autoplay });
      if (mode) return () => mode;
      notify('There is no level of that name.');
    } catch {
      notify('The level did not load. Check your connection.');
    }
  } else if (steer) notify('Steering needs a level.');

  const seedText = parameters.get('seed');
  const seed = seedText === null ? null : parseSeed(seedText);
  if (seedText !== null && seed === null) {
    notify(`A seed is a whole number from 0 to ${LARGEST_SEED}, so this course is a random one.`);
  }
  // The atlas is still on its way, so this costs the player no time.
  prepareEndless({ ruleset });
  return () => (autoplay ? autoplayMode : endlessMode)(seed ?? randomSeed(), ruleset);
}
