// What earns each look. It follows from missions and medals, so no unlock is stored.

import { LOOKS, type Look } from './looks';
import { isMet, medals, missions, type Requirement } from './requirements';
import type { Save } from './save';

export type { Requirement };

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
  return !requirement || isMet(requirement, save);
}

export function unlockedLooks(save: Save): Look[] {
  return LOOKS.filter((look) => isUnlocked(save, look));
}
