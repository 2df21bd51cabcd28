// What Android's back button does on each screen.

import type { Session } from '../../session/session';

/** Pauses, or climbs one menu. False at the top, where there is nowhere left to go. */
export function climb(session: Session): boolean {
  const { name } = session.screen;
  if (name === 'title') return false;
  if (session.isPlaying) session.pause();
  // Escape resumes from here, but then Back would never lead out of the game.
  else if (name === 'pause') session.quitToTitle();
  else session.back();
  return true;
}
