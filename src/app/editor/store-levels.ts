// Changes the player's levels in the save, if there is room.

import type { Save } from '../../core/progress/save';
import { freeId, hasRoomFor } from '../../core/progress/shelf';
import type { Game } from '../play/mode';

export const NO_ROOM = 'There is no room for more. Export some of your levels, then delete them.';

/** Gives false, and changes nothing, if the levels as they are stored now would then not fit. */
export function changeLevels({ profile }: Game, change: (save: Save) => Save): boolean {
  profile.refresh();
  if (!hasRoomFor(change(profile.save).drafts)) return false;
  profile.update(change);
  return true;
}

/** Chance keeps two tabs, or two devices, from choosing the same one. */
export function spareId({ profile, host }: Game): number {
  return freeId(profile.save.drafts, host.randomSeed());
}
