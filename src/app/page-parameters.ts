// The page's parameters, and the mode that they ask for. See docs/command.md.

import { LARGEST_SEED, parseSeed, prepareEndless } from '../core/courses/endless/endless-course';
import type { Save } from '../core/progress/save';
import { NEWEST_RULESET, parseRuleset } from '../core/rulesets/look-up';
import type { Ruleset } from '../core/rulesets/ruleset';
import { RULESET_1 } from '../core/rulesets/v1';
import { withTimeout } from './host/timeout';
import { autoplayMode } from './modes/demo/demo-mode';
import { endlessMode, newEndlessMode } from './modes/endless/endless-mode';
import type { Mode } from './play/mode';

const OFF = ['0', 'false', 'no', 'off'];

export function isFlagOn(parameters: URLSearchParams, name: string): boolean {
  const value = parameters.get(name);
  return value !== null && !OFF.includes(value.toLowerCase());
}

function rulesetFrom(
  parameters: URLSearchParams,
  notify: (text: string) => void,
): Ruleset | undefined {
  const text = parameters.get('rules');
  try {
    return text === null ? undefined : parseRuleset(text);
  } catch (error) {
    notify((error as RangeError).message);
    return undefined;
  }
}

/**
 * Gives what makes the title's mode for each run.
 * A parameter that cannot be used is explained, and the game goes on without it.
 */
export async function homeModeFrom(
  parameters: URLSearchParams,
  randomSeed: () => number,
  notify: (text: string) => void,
): Promise<(save: Save) => Mode> {
  const chosen = rulesetFrom(parameters, notify);
  const autoplay = isFlagOn(parameters, 'autoplay');
  const steer = isFlagOn(parameters, 'steer');
  const level = parameters.get('level');
  if (level !== null) {
    try {
      const { levelMode } = await withTimeout(import('./modes/demo/level-mode'));
      const mode = levelMode(level, chosen ?? RULESET_1, { steer, autoplay });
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
  // A program that names its course was written when there was one set of rules.
  const ruleset = chosen ?? (seed === null ? NEWEST_RULESET : RULESET_1);
  // The atlas is still on its way, so this costs the player no time.
  prepareEndless({ ruleset });
  if (autoplay) return () => autoplayMode(seed ?? randomSeed(), ruleset);
  if (seed !== null) return () => endlessMode({ kind: 'endless', seed, metres: null }, ruleset);
  return (save) => newEndlessMode(randomSeed(), ruleset, save);
}
