// Plays one of the levels or rooms that come with the game.

import { LevelCourse } from '../../core/courses/level-course';
import { readLevel } from '../../core/level/read-level';
import { allRooms } from '../../core/courses/endless/rooms';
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
  const course = new LevelCourse(readLevel(found.text));
  return () => ({
    id: { kind: 'level', text: found.text, tier: course.tier },
    course,
    purpose: 'demo',
    steering: steer && !autoplay,
    autoplay: autoplay ? found.proof : undefined,
  });
}

async function findLevel(
  name: string,
): Promise<{ text: string; proof: readonly Press[] } | undefined> {
  const room = allRooms().find((candidate) => candidate.name === name);
  if (room) return { text: room.text, proof: room.proofs[room.level.tiers[0]] ?? [] };
  const { LEVEL_SOURCES } = await unlessHanging(import('../../generated/levels'));
  return LEVEL_SOURCES.find((candidate) => candidate.name === name);
}
