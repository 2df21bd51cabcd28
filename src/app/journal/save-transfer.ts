// The save as a file: out to the player, and in from another device.

import {
  exportSave,
  importSave,
  SAVE_FILE_LIMIT,
  SAVE_FILE_NAME,
  SaveFileError,
} from '../../core/progress/save-file';
import type { Game } from '../play/mode';

export const WHAT_AN_IMPORT_DOES =
  'An import keeps the levels and medals of both, and the better of each record. Totals are not added up: the larger is kept. A level that is in the bin here stays there.';

export function exportSaveFile({ profile, host }: Game): void {
  profile.refresh();
  host.sharing.download(SAVE_FILE_NAME, exportSave(profile.save));
}

/** The JSON in a pasted save, which a share sheet may have put a line of words before. */
export function saveIn(pasted: string): string | undefined {
  const start = pasted.search(/^\s*\{\s*"|\{\s*"version"\s*:/);
  const end = pasted.lastIndexOf('}');
  return start < 0 ? undefined : pasted.slice(start, end > start ? end + 1 : undefined);
}

/** What came of it is told as a notice. */
export async function importSaveFile({ profile, shell }: Game, file: Blob): Promise<void> {
  try {
    if (file.size > SAVE_FILE_LIMIT) throw new SaveFileError('large');
    const text = await file.text();
    profile.update((save) => importSave(save, text));
    shell.notify(
      'The save was imported. Where both had a record or a total, the better one is kept.',
    );
  } catch (error) {
    const isKnown = error instanceof SaveFileError;
    shell.notify(isKnown ? error.message : 'That file could not be read, so nothing has changed.');
  }
}
