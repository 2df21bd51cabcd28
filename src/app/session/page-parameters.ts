// The page's parameters, and the mode that they ask for. See docs/playing.md.

import { LARGEST_SEED, parseSeed, prepareEndless } from '../../core/courses/endless/endless-course';
import { withTimeout } from '../host/timeout';
import { endlessMode, type Mode } from './mode';

const OFF = ['0', 'false', 'no', 'off'];

export function isFlagOn(parameters: URLSearchParams, name: string): boolean {
  const value = parameters.get(name);
  return value !== null && !OFF.includes(value.toLowerCase());
}

/** A parameter that cannot be used is explained, and the game goes on without it. */
export async function modeFrom(
  parameters: URLSearchParams,
  randomSeed: () => number,
  notify: (text: string) => void,
): Promise<Mode> {
  const autoplay = isFlagOn(parameters, 'autoplay');
  const steer = isFlagOn(parameters, 'steer');
  const level = parameters.get('level');
  if (level !== null) {
    try {
      const { levelMode } = await withTimeout(import('./level-mode'));
      const mode = levelMode(level, steer, autoplay);
      if (mode) return mode;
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
  prepareEndless();
  return endlessMode(() => seed ?? randomSeed(), autoplay);
}
