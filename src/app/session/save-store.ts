// Keeps the save in the host's storage, and plays on from memory where it cannot.

import { NEW_SAVE, readSave, writeSave, type Save } from '../../core/progress/save';
import type { TextStorage } from './host';

export const SAVE_KEY = 'by-a-whisker:save';
/** An unreadable save is copied here before anything is written over it. */
export const DAMAGED_KEY = 'by-a-whisker:damaged-save';

const NOTICES = {
  blocked: 'Storage is blocked or full, so new progress lasts only until you close the game.',
  newer:
    'Your save is from a newer version of the game. It is untouched, and nothing new is saved.',
  damaged: 'Your save could not be read. It has been set aside, and a new one begun.',
};

export class SaveStore {
  save: Save = NEW_SAVE;
  /** The stored text that `save` already takes account of. */
  private known: string | null = null;
  private readonly told = new Set<string>();

  constructor(
    private readonly storage: TextStorage,
    private readonly notify: (text: string) => void,
  ) {
    this.catchUp();
  }

  /** The change is made to what is stored now, in case another tab has stored something since. */
  update(change: (save: Save) => Save): void {
    const mayWrite = this.catchUp();
    this.save = change(this.save);
    if (!mayWrite) return;
    try {
      this.write();
    } catch {
      this.tell(NOTICES.blocked);
    }
  }

  /** Reads what is stored, and returns whether it may be written over. */
  private catchUp(): boolean {
    try {
      const text = this.storage.read(SAVE_KEY);
      if (text === null || text === this.known) return true;
      const stored = readSave(text);
      if (stored === 'newer') {
        this.tell(NOTICES.newer);
        return false;
      }
      if (stored === 'damaged') {
        this.storage.write(DAMAGED_KEY, text);
        this.write();
        this.tell(NOTICES.damaged);
      } else {
        this.save = stored;
        this.known = text;
      }
      return true;
    } catch {
      this.tell(NOTICES.blocked);
      return false;
    }
  }

  private write(): void {
    const text = writeSave(this.save);
    this.storage.write(SAVE_KEY, text);
    this.known = text;
  }

  private tell(notice: string): void {
    if (this.told.has(notice)) return;
    this.told.add(notice);
    this.notify(notice);
  }
}
