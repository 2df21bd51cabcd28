// Where the editor keeps its notes on each level: in the host's storage, beside the save.

import { readNotes, writeNotes, type Notes } from '../../core/progress/editor-notes';
import { SPARE_KEY } from '../host/host';
import type { Game } from '../play/mode';

export function notesOf({ host }: Game): Notes {
  try {
    return readNotes(host.storage.read(SPARE_KEY));
  } catch {
    return [];
  }
}

export function changeNotes(game: Game, change: (notes: Notes) => Notes): void {
  const { drafts, bin } = game.profile.save;
  const text = writeNotes(change(notesOf(game)), [...drafts, ...bin]);
  try {
    game.host.storage.write(SPARE_KEY, text);
  } catch {
    // The save itself says when storage is blocked or full, and nothing but a convenience is lost.
  }
}
