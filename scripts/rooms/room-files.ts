// The rooms under assets/rooms/, and the stored proof beside each.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Level } from '../../src/core/level/level';
import { roomProblems } from '../../src/core/prover/room-rules';
import type { Press } from '../../src/core/sim/presses';
import { LEVEL_ENDING, readLevelSource } from '../assets/level-source';
import { AssetError, PROJECT_ROOT, readSources, type Source } from '../assets/source';

const PROOF_FORMAT_VERSION = 1;

export type ProofsByTier = Record<number, readonly Press[]>;

export interface RoomFile extends Source {
  readonly name: string;
}

/** All rooms, or those named. */
export function roomFiles(names: readonly string[] = []): RoomFile[] {
  const all = readSources('rooms', LEVEL_ENDING).map((source) => ({
    ...source,
    name: basename(source.path, LEVEL_ENDING),
  }));
  if (names.length === 0) return all;
  return names.map((name) => {
    const file = all.find((candidate) => candidate.name === basename(name, LEVEL_ENDING));
    if (!file) throw new AssetError(`There is no room "${name}" in assets/rooms.`);
    return file;
  });
}

export function readRoom(file: RoomFile): Level {
  const level = readLevelSource(file);
  const problems = roomProblems(level);
  if (problems.length > 0) throw new AssetError(`${file.path}: ${problems.join(' ')}`);
  return level;
}

export function readProofs(room: RoomFile): ProofsByTier {
  const path = proofPath(room);
  if (!existsSync(path)) return {};
  const stored = JSON.parse(readFileSync(path, 'utf8')) as {
    version: number;
    speeds: ProofsByTier;
  };
  if (stored.version !== PROOF_FORMAT_VERSION) {
    throw new AssetError(`${room.path}: its proof is in another format. Run "npm run proofs".`);
  }
  return stored.speeds;
}

/** JSON, with a line for each speed. */
export function writeProofs(room: RoomFile, proofs: ProofsByTier): void {
  const lines = Object.entries(proofs).map(
    ([tier, presses]) => `  "${tier}": ${JSON.stringify(presses)}`,
  );
  writeFileSync(
    proofPath(room),
    `{ "version": ${PROOF_FORMAT_VERSION}, "speeds": {\n${lines.join(',\n')}\n} }\n`,
  );
}

function proofPath({ name }: RoomFile): string {
  return join(PROJECT_ROOT, 'assets', 'rooms', 'proofs', `${name}.proof`);
}
