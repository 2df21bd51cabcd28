// Regenerates the stored proofs: of every room, or of those named on the command line.

import { findProof } from '../../src/core/prover/find-proof';
import { roomChallenge } from '../../src/core/prover/room-rules';
import { Trial } from '../../src/core/prover/trial';
import { FAIR_MARGIN } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Level } from '../../src/core/level/level';
import { AssetError } from '../assets/source';
import { readRoom, roomFiles, writeProofs, type ProofsByTier, type RoomFile } from './room-files';

/** A room whose safe line is harder than this for the prover to find is hard for people too. */
const STEP_LIMIT = 3_000_000;

function whyNotFair(level: Level, tier: number): string {
  for (let margin = FAIR_MARGIN - 1; margin >= 0; margin--) {
    const trial = new Trial(roomChallenge(level, tier));
    if (findProof(trial, margin, STEP_LIMIT / FAIR_MARGIN))
      return `the best margin found is ${margin}`;
    if (margin === 0)
      return `no line was found past column ${Math.floor(trial.furthest.x / TILE) + 1}`;
  }
  return 'no line was found';
}

function proveRoom(file: RoomFile): void {
  const level = readRoom(file);
  const proofs: ProofsByTier = {};
  const failures: string[] = [];
  for (const tier of level.tiers) {
    const trial = new Trial(roomChallenge(level, tier));
    const presses = findProof(trial, FAIR_MARGIN, STEP_LIMIT);
    if (presses) proofs[tier] = presses;
    else failures.push(`${file.path}: not fair at speed ${tier}: ${whyNotFair(level, tier)}.`);
  }
  if (failures.length > 0) throw new AssetError(failures.join('\n'));
  writeProofs(file, proofs);
  const counts = level.tiers.map((tier) => `${proofs[tier]?.length} at speed ${tier}`);
  console.log(`${file.name}: fair. Presses: ${counts.join(', ')}.`);
}

for (const file of roomFiles(process.argv.slice(2))) {
  try {
    proveRoom(file);
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
