// Plays one of the levels or rooms that come with the game. Loaded late.

import { withPrizes } from '../../../core/courses/high-road';
import { LevelCourse } from '../../../core/courses/level-course';
import { readLevel } from '../../../core/level/read-level';
import type { Ruleset } from '../../../core/rulesets/ruleset';
import { LEVEL_SOURCES } from '../../../generated/levels';
import type { Mode } from '../../play/mode';
import { demoMode } from './demo-mode';

/** Gives null when there is no such level. */
export function levelMode(
  name: string,
  ruleset: Ruleset,
  { steer, autoplay }: { steer: boolean; autoplay: boolean },
): Mode | null {
  const found = LEVEL_SOURCES.find((candidate) => candidate.name === name);
  if (!found) return null;
  const level = readLevel(found.text, ruleset);
  const hasPrizes = found.hasHighRoad && ruleset.rules.prizePoints;
  const course = new LevelCourse(hasPrizes ? withPrizes(level) : level, undefined, ruleset.rules);
  return demoMode(() => ({
    id: { kind: 'level', text: found.text, tier: course.tier },
    course,
    steering: steer && !autoplay,
    autoplay: autoplay ? { presses: found.proof } : undefined,
  }));
}
