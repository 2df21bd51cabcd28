// Plays one of the levels or rooms that come with the game. Loaded only when one is asked for.

import { allRooms } from '../../core/courses/endless/rooms';
import { LevelCourse } from '../../core/courses/level-course';
import { readLevel } from '../../core/level/read-level';
import { proveLevel } from '../../core/prover/prove';
import { LEVEL_SOURCES } from '../../generated/levels';
import type { Mode } from './mode';

/** Returns null when there is no such level. */
export function levelMode(name: string, steer: boolean, autoplay: boolean): Mode | null {
  const source = LEVEL_SOURCES.find((candidate) => candidate.name === name);
  const level = source
    ? readLevel(source.text)
    : allRooms().find((room) => room.name === name)?.level;
  if (!level) return null;
  const course = new LevelCourse(level);
  const outing = { course, autoplay: autoplay ? proveLevel(course).presses : null };
  return { steering: steer && !autoplay, keepsRecords: false, nextOuting: () => outing };
}
