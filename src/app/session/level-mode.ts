// Plays one of the levels or rooms that come with the game.

import { allRooms } from '../../core/courses/endless/rooms';
import { LevelCourse } from '../../core/courses/level-course';
import type { Level } from '../../core/level/level';
import { readLevel } from '../../core/level/read-level';
import type { Press } from '../../core/sim/presses';
import type { Mode } from './mode';
import { unlessHanging } from './patience';

/** Gives null when there is no such level, and rejects when the levels cannot be loaded. */
export async function levelMode(
  name: string,
  steer: boolean,
  autoplay: boolean,
): Promise<Mode | null> {
  const found = await findLevel(name);
  if (!found) return null;
  const outing = { course: new LevelCourse(found.level), autoplay: autoplay ? found.proof : null };
  return { steering: steer && !autoplay, keepsRecords: false, nextOuting: () => outing };
}

async function findLevel(name: string): Promise<{ level: Level; proof: readonly Press[] } | null> {
  const room = allRooms().find((candidate) => candidate.name === name);
  if (room) return { level: room.level, proof: room.proofs[room.level.tiers[0]] ?? [] };
  const { LEVEL_SOURCES } = await unlessHanging(import('../../generated/levels'));
  const source = LEVEL_SOURCES.find((candidate) => candidate.name === name);
  return source ? { level: readLevel(source.text), proof: source.proof } : null;
}
