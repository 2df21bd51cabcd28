// The arguments by which `prove` and `run` name a course: a level file, or a seed and a length,
// and the rules.

import type { CourseId } from '../core/courses/course-id';
import { LARGEST_SEED } from '../core/courses/endless/endless-course';
import { LevelCourse } from '../core/courses/level-course';
import { TIER_COUNT } from '../core/rules/rules';
import { NEWEST_RULESET, parseRuleset } from '../core/rulesets/look-up';
import type { Ruleset } from '../core/rulesets/ruleset';
import { RULESET_1 } from '../core/rulesets/v1';
import { UsageError, wholeNumber, type Arguments } from './command';
import { readLevelFile } from './files/level-file';
import type { FileHost } from './files/text-file';
import { printable } from './printable';

/** Over two hours of running. */
const MOST_METRES = 100_000;

export const COURSE_OPTIONS = {
  speed: {
    type: 'string',
    placeholder: 'N',
    help: `A level's speed, 1 to ${TIER_COUNT}: its first unless given`,
  },
  seed: {
    type: 'string',
    placeholder: 'N',
    help: `The seed of an endless course, 0 to ${LARGEST_SEED}`,
  },
  metres: { type: 'string', placeholder: 'M', help: `How much of it, 1 to ${MOST_METRES}` },
  rules: {
    type: 'string',
    placeholder: 'N',
    help: `The rules, 1 to ${NEWEST_RULESET.rules.id}: 1 unless given`,
  },
} as const;

export interface LevelChoice {
  readonly kind: 'level';
  readonly path: string;
  readonly tier: number | undefined;
}

export interface EndlessChoice {
  readonly kind: 'endless';
  readonly seed: number;
  readonly metres: number;
}

/** Reads no file, so a wrong command line is reported before anything waits for input. */
export function chooseCourse({
  values: { speed, seed, metres },
  positionals: [path],
}: Arguments<typeof COURSE_OPTIONS>): LevelChoice | EndlessChoice {
  if (path) {
    if (seed !== undefined) throw new UsageError('Give a level file or --seed, not both.');
    if (metres !== undefined) {
      throw new UsageError('--metres goes with --seed: a level ends at its finish.');
    }
    const tier = speed === undefined ? undefined : wholeNumber('--speed', speed, 1, TIER_COUNT);
    return { kind: 'level', path, tier };
  }
  if (seed === undefined) {
    throw new UsageError('Name a level file, or an endless course with --seed N --metres M.');
  }
  if (metres === undefined) {
    throw new UsageError('--seed needs --metres M as well, to say where the course ends.');
  }
  if (speed !== undefined) {
    throw new UsageError('--speed goes with a level file: an endless course sets its own.');
  }
  return {
    kind: 'endless',
    seed: wholeNumber('--seed', seed, 0, LARGEST_SEED),
    metres: wholeNumber('--metres', metres, 1, MOST_METRES),
  };
}

/** A program that names no rules was written when there was one set. */
export function chooseRuleset({ values: { rules } }: Arguments<typeof COURSE_OPTIONS>): Ruleset {
  try {
    return rules === undefined ? RULESET_1 : parseRuleset(rules);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`--rules: ${error.message}`) : error;
  }
}

export async function openLevel(
  { path, tier }: LevelChoice,
  ruleset: Ruleset,
  host: FileHost,
): Promise<{ id: CourseId; course: LevelCourse }> {
  const { text, level } = await readLevelFile(path, host, ruleset);
  const course = new LevelCourse(level, tier, ruleset.rules);
  return { id: { kind: 'level', text, tier: course.tier }, course };
}

export function nameLevel({ level, tier }: LevelCourse): string {
  return `"${printable(level.title)}" at speed ${tier}`;
}

export function nameEndless({ seed, metres }: CourseId & { kind: 'endless' }): string {
  return metres === null ? `Seed ${seed}` : `Seed ${seed} to ${metres} m`;
}
