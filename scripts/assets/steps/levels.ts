// Gathers the levels and rooms that come with the game, each with a proof, into one module.

import { basename } from 'node:path';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { findProof } from '../../../src/core/prover/find-proof';
import { Trial } from '../../../src/core/prover/trial';
import { FAIR_MARGIN } from '../../../src/core/rules/rules';
import {
  newestRoomFiles,
  readProofs,
  readRoom,
  roomFiles,
  roomFiles2,
} from '../../rooms/room-files';
import { hasHighRoad } from '../../rooms/room-rules';
import { LEVEL_ENDING, readLevelSource } from '../level-source';
import { AssetError, readSources, writeGeneratedModule } from '../source';

const STEP_LIMIT = 10_000_000;

export function build(): void {
  const levels = readSources('levels', LEVEL_ENDING).map((source) => {
    const { path, text } = source;
    const course = new LevelCourse(readLevelSource(source));
    const proof = findProof(new Trial({ course }), FAIR_MARGIN, STEP_LIMIT);
    if (!proof) throw new AssetError(`${path}: it is not fair. "by-a-whisker prove" says why.`);
    return { name: basename(path, LEVEL_ENDING), text, proof };
  });
  const newest = new Map(newestRoomFiles().map((file) => [file.name, readRoom(file)]));
  const rooms = [...roomFiles(), ...roomFiles2().filter(({ loan }) => !loan)].map((file) => {
    const level = readRoom(file);
    const proof = readProofs(file)[level.tiers[0]] ?? [];
    const { tiers, pace } = newest.get(file.name) ?? level;
    const room = { tiers, pace };
    return { name: file.name, text: file.text, proof, hasHighRoad: hasHighRoad(level), room };
  });
  const entries = [...rooms, ...levels].map((entry) => `  ${JSON.stringify(entry)},`);
  writeGeneratedModule(
    'levels.ts',
    `export const LEVEL_SOURCES: readonly {
  name: string;
  text: string;
  proof: [number, number][];
  hasHighRoad?: boolean;
  /** For a room: how the newest rules play it. */
  room?: { tiers: number[]; pace: 'rest' | 'build' | 'peak' };
}[] = [\n${entries.join('\n')}\n];`,
  );
}
