// Puts a level in the save, if there is room.

import type { Draft } from '../../core/progress/drafts';
import { hasRoomFor, withDraft } from '../../core/progress/shelf';
import type { Profile } from '../profile/profile';

export const NO_ROOM = 'There is no room for more. Export some of your levels, then delete them.';

/** Gives false, and changes nothing, if it would not fit. */
export function storeDraft(profile: Profile, draft: Draft): boolean {
  if (!hasRoomFor(withDraft(profile.save.drafts, draft))) return false;
  profile.update((save) => ({ ...save, drafts: withDraft(save.drafts, draft) }));
  return true;
}
