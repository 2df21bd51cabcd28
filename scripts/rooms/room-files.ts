// The rooms of each set of rules, and the stored proofs beside them.

import { basename } from 'node:path';
import { withPrizes } from '../../src/core/courses/high-road';
import type { Level } from '../../src/core/level/level';
import { RULES, type Rules } from '../../src/core/rules/rules';
import { RULES_2 } from '../../src/core/rulesets/v2/numbers';
import type { Press } from '../../src/core/sim/presses';
import { LEVEL_ENDING, readLevelSource } from '../assets/level-source';
import { readProofFile, writeProofFile } from '../assets/proof-file';
import { AssetError, readSources, type Source } from '../assets/source';
import { readLoans, type Loan } from './loans';
import { roomProblems } from './room-rules';

const FOLDER_2 = 'rooms-2';
const PROOFS_KEY = 'speeds';

/** The safe line under each speed tier's number, and the high line under `highKey` of it. */
export type RoomProofs = Record<number | string, readonly Press[]>;

export interface RoomFile extends Source {
  readonly name: string;
  readonly rules: Rules;
  /** For a room of rules 1 as rules 2 plays it. */
  readonly loan?: Loan<RoomFile>;
}

export function highKey(tier: number): string {
  return `high ${tier}`;
}

function filesIn(folder: string, rules: Rules): RoomFile[] {
  return readSources(folder, LEVEL_ENDING).map((source) => ({
    ...source,
    name: basename(source.path, LEVEL_ENDING),
    rules,
  }));
}

/** The rooms of rules 1. */
export function roomFiles(): RoomFile[] {
  return filesIn('rooms', RULES);
}

/** The rooms of rules 2: those that it borrows, then its own. */
export function roomFiles2(): RoomFile[] {
  const first = roomFiles();
  const own = filesIn(FOLDER_2, RULES_2);
  const twin = own.find(({ name }) => first.some((file) => file.name === name));
  if (twin) throw new AssetError(`${twin.path}: rules 1 has a room of that name. Choose another.`);
  const borrowed = readLoans(readSources(FOLDER_2, '.list'), first).map((loan) => ({
    ...loan.lender,
    rules: RULES_2,
    loan,
  }));
  return [...borrowed, ...own];
}

/** Every room once, as the newest rules that have it play it. */
export function newestRoomFiles(): RoomFile[] {
  return [...new Map([...roomFiles(), ...roomFiles2()].map((file) => [file.name, file])).values()];
}

export function readRoom(file: RoomFile): Level {
  const { loan, rules } = file;
  const read = readLevelSource(file);
  const level = { ...read, tiers: loan?.tiers ?? read.tiers, pace: loan?.pace ?? read.pace };
  const problems = roomProblems(level, rules);
  if (problems.length > 0) throw new AssetError(`${file.path}: ${problems.join(' ')}`);
  return rules.prizePoints ? withPrizes(level) : level;
}

/** A borrowed room's added proofs lie where they would if it were one of rules 2's own. */
function proofPlace(room: RoomFile): Source {
  return room.loan ? { ...room, path: `assets/${FOLDER_2}/${basename(room.path)}` } : room;
}

/** Of a borrowed room, only those at the speeds that were added. */
export function readOwnProofs(room: RoomFile): RoomProofs {
  return (readProofFile(proofPlace(room), PROOFS_KEY) as RoomProofs | null) ?? {};
}

export function readLentProofs({ loan }: RoomFile): RoomProofs {
  return loan ? readOwnProofs(loan.lender) : {};
}

export function readProofs(room: RoomFile): RoomProofs {
  return { ...readLentProofs(room), ...readOwnProofs(room) };
}

export function writeProofs(room: RoomFile, proofs: RoomProofs): void {
  writeProofFile(proofPlace(room), PROOFS_KEY, proofs);
}
