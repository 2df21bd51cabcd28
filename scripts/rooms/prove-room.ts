// Finds and stores a room's proofs at each of its speeds: the safe line, and any high line.

import { LevelCourse } from '../../src/core/courses/level-course';
import type { Level } from '../../src/core/level/level';
import { checkProof } from '../../src/core/prover/check-proof';
import { findProof, findRoomyProof } from '../../src/core/prover/find-proof';
import { Reach } from '../../src/core/prover/reach/reach';
import { Trial } from '../../src/core/prover/trial';
import { FAIR_MARGIN, type Rules } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Press } from '../../src/core/sim/presses';
import { AssetError } from '../assets/source';
import { HighTrial } from './high-trial';
import {
  highKey,
  readLentProofs,
  readRoom,
  writeProofs,
  type RoomFile,
  type RoomProofs,
} from './room-files';
import { hasHighRoad, HIGH_MARGIN, roomChallenge } from './room-rules';

/** A room whose line is harder than this for the prover to find is hard for people too. */
const STEP_LIMIT = 3_000_000;
const EXPLAINING_STEPS = 300_000;

function columnReached({ furthest }: Trial): number {
  return Math.floor(furthest.x / TILE) + 1;
}

/** It takes a small part of the time that failing to find a line would. */
function whyImpossible(level: Level, tier: number): string | null {
  const course = new LevelCourse(level, tier);
  const { start, finishX } = course.areas[0];
  const reach = Reach.standing(course, 0, start.x, start.y);
  while (!reach.isEmpty && reach.x < finishX) reach.step();
  return reach.isEmpty ? `no cat gets past column ${Math.floor(reach.x / TILE) + 1}` : null;
}

function whyNotFair(level: Level, tier: number): string {
  for (let margin = 0; margin < FAIR_MARGIN; margin++) {
    const trial = new Trial(roomChallenge(level, tier));
    if (findProof(trial, margin, EXPLAINING_STEPS)) continue;
    const found = margin === 0 ? 'no line was found' : `the best margin found is ${margin - 1}`;
    return `${found}, past column ${columnReached(trial)}`;
  }
  return `the best margin found is ${FAIR_MARGIN - 1}`;
}

/** Gives the line, or what is wrong. It is found under rules 1, so it never leans on the claw. */
function safeLine(level: Level, tier: number, rules: Rules): Press[] | string {
  const ruledOut = whyImpossible(level, tier);
  if (ruledOut) return `not fair at speed ${tier}: ${ruledOut}`;
  const presses = findRoomyProof(roomChallenge(level, tier), STEP_LIMIT);
  if (!presses) return `not fair at speed ${tier}: ${whyNotFair(level, tier)}`;
  const holds = checkProof(roomChallenge(level, tier, rules), presses);
  return holds ? presses : `its line at speed ${tier} does not hold under rules ${rules.id}`;
}

function highLine(level: Level, tier: number, rules: Rules): Press[] | string {
  const trial = new HighTrial(level, tier, rules);
  const presses = findProof(trial, HIGH_MARGIN, STEP_LIMIT);
  return presses ?? `no high line at speed ${tier}: it got to column ${columnReached(trial)}`;
}

/** Returns a line about the room. */
export function proveRoom(file: RoomFile): string {
  const level = readRoom(file);
  const lent = readLentProofs(file);
  const proofs: RoomProofs = {};
  const keep = (key: number | string, line: Press[] | string): void => {
    // Failing is what takes time, and the other speeds mostly fail for the same reason.
    if (typeof line === 'string') throw new AssetError(`${file.path}: ${line}.`);
    proofs[key] = line;
  };
  for (const tier of level.tiers) {
    if (!lent[tier]) keep(tier, safeLine(level, tier, file.rules));
    if (hasHighRoad(level)) keep(highKey(tier), highLine(level, tier, file.rules));
  }
  if (Object.keys(proofs).length > 0) writeProofs(file, proofs);
  const counts = level.tiers.map(
    (tier) => `${(proofs[tier] ?? lent[tier])?.length} at speed ${tier}`,
  );
  return `${file.name}: fair. Presses: ${counts.join(', ')}.`;
}
