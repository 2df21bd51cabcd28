// What earns each look. It follows from missions and medals, so no unlock is stored.

import { LOOKS, type Look } from './looks';
import { doneMissions } from './missions';
import { medalCount } from './records';
import type { Save } from './save';

export interface Requirement {
  readonly text: string;
  readonly goal: number;
  /** How far a save has come. It may be past the goal. */
  readonly progress: (save: Save) => number;
}

function missions(goal: number): Requirement {
  return { text: `Complete ${goal} missions`, goal, progress: (save) => doneMissions(save).length };
}

function medals(goal: number): Requirement {
  return { text: `Win ${goal} medals`, goal, progress: (save) => medalCount(save) };
}

/** Null for the look that a new player has. */
export const REQUIREMENTS: Readonly<Record<Look, Requirement | null>> = {
  cream: null,
  ginger: missions(3),
  silver: medals(5),
  tuxedo: missions(10),
  siamese: medals(15),
  calico: missions(20),
  snow: medals(30),
  blossom: missions(36),
  comet: medals(50),
};

export function isUnlocked(save: Save, look: Look): boolean {
  const requirement = REQUIREMENTS[look];
  return !requirement || requirement.progress(save) >= requirement.goal;
}

export function unlockedLooks(save: Save): Look[] {
  return LOOKS.filter((look) => isUnlocked(save, look));
}
