// Keeps the save in the host's storage twice over, and plays on from memory where it cannot.

import { NEW_SAVE, readSave, writeSave, type Save } from '../../core/progress/save';
import { SPARE_KEY, type TextStorage } from '../host/host';

export const SAVE_KEY = 'by-a-whisker:save';
/** The last good copy. It is used only when the save is unreadable or missing. */
export const COPY_KEY = 'by-a-whisker:save-copy';
/** An unreadable save is copied here, or to this with -2, -3 and so on, before it is replaced. */
export const DAMAGED_KEY = 'by-a-whisker:damaged-save';

const NOTICES = {
  blocked: 'Storage is blocked or full, so new progress lasts only until you close the game.',
  crowded: 'Storage is nearly full. Your progress is saved, but not every replay.',
  newer:
    'Your save is from a newer version of the game. It is untouched, and nothing new is saved.',
  damaged: 'Your save could not be read. It has been set aside, and a new one begun.',
  restored: 'Your save could not be read, so its last good copy is in use.',
};

/** How many of the replays each try stores. A failure may pass, so all are tried twice. */
const REPLAY_SHARES = [1, 1, 0.75, 0.5, 0.25, 0];

type Change = (save: Save) => Save;

const isSave = (read: Save | string | null): read is Save => !!read && typeof read !== 'string';

export class SaveStore {
  save: Save = NEW_SAVE;
  /** The stored texts that `save` already takes account of. */
  private known: string | null = null;
  private knownCopy: string | null = null;
  /** The changes that are not known to be stored. */
  private unstored: Change[] = [];
  /** By key, the text last sent there and how many of those changes it holds. */
  private sent: Record<string, [text: string, changes: number]> = {};
  private readonly told = new Set<string>();

  constructor(
    private readonly storage: TextStorage,
    private readonly notify: (text: string) => void,
  ) {
    this.refresh();
  }

  /**
   * The change is made to what is stored now, in case another tab has stored something since.
   * If it cannot be stored, it may be called again on what that tab stores later.
   */
  update(change: Change): void {
    const mayWrite = this.attempt(() => this.catchUp());
    this.save = change(this.save);
    this.unstored.push(change);
    // A change can be slow, so storage is looked at once more.
    if (mayWrite) this.attempt(() => this.catchUp() && this.write());
  }

  /** Takes in whatever another tab has stored. */
  refresh(): void {
    this.attempt(() => this.catchUp());
  }

  private attempt(action: () => boolean): boolean {
    try {
      return action();
    } catch {
      return this.tell(NOTICES.blocked);
    }
  }

  /** Reads what is stored, and returns whether it may be written over. */
  private catchUp(): boolean {
    const text = this.storage.read(SAVE_KEY);
    const copyText = this.storage.read(COPY_KEY);
    if (text === this.known && copyText === text) return true;
    const stored = text === null ? null : readSave(text);
    const copy = copyText === text ? stored : copyText === null ? null : readSave(copyText);
    const isNewer = stored === 'newer' || copy === 'newer';
    const isRestorable = isSave(copy);

    if (isSave(stored)) {
      if (text !== this.known) this.adopt(stored, SAVE_KEY, text);
      this.known = text;
    } else if (isRestorable && copyText !== this.knownCopy) {
      this.adopt(copy, COPY_KEY, copyText);
    }
    this.knownCopy = copyText;
    if (isNewer) return this.tell(NOTICES.newer);
    if (isSave(stored) || (!stored && !copy)) return true;

    this.tell(isRestorable ? NOTICES.restored : NOTICES.damaged);
    return this.setAside(text) && (isRestorable || this.setAside(copyText)) && this.write();
  }

  /** Goes on from a stored save, with whichever of this tab's changes it lacks. */
  private adopt(stored: Save, key: string, text: string | null): void {
    const sent = this.sent[key];
    const lacking = this.unstored.slice(sent?.[0] === text ? sent[1] : 0);
    this.save = lacking.reduce((save, change) => change(save), stored);
  }

  private setAside(text: string | null): boolean {
    for (let number = 1; text !== null; number++) {
      const key = number === 1 ? DAMAGED_KEY : `${DAMAGED_KEY}-${number}`;
      const held = this.storage.read(key);
      if (held === text) break;
      if (held === null) return this.put(key, text) || this.tell(NOTICES.blocked);
    }
    return true;
  }

  private write(): boolean {
    const { ghosts, interrupted, uncredited } = this.save;
    for (const share of REPLAY_SHARES) {
      const text = writeSave({
        ...this.save,
        ghosts: ghosts.slice(0, ghosts.length * share),
        ...(share === 0 && { interrupted: null, uncredited: [] }),
      });
      // Whichever is sound is written last, so that one is whole wherever the writing stops.
      const isSound = this.known !== null && this.storage.read(SAVE_KEY) === this.known;
      const keys = isSound ? [COPY_KEY, SAVE_KEY] : [SAVE_KEY, COPY_KEY];
      if (!keys.every((key) => this.put(key, text))) continue;
      if (share < 1 && (interrupted || ghosts.length + uncredited.length > 0))
        this.tell(NOTICES.crowded);
      return true;
    }
    return this.tell(NOTICES.blocked);
  }

  /** Returns whether the text is there afterwards. */
  private put(key: string, text: string): boolean {
    this.sent[key] = [text, this.unstored.length];
    try {
      this.storage.write(key, text);
    } catch {
      // A write can fail with an error or without one, so only reading it back will tell.
    }
    const isStored = this.storage.read(key) === text;
    if (!isStored && this.dropSpare()) return this.put(key, text);
    if (isStored && key === COPY_KEY) this.knownCopy = text;
    if (isStored && key === SAVE_KEY) {
      this.known = text;
      this.unstored = [];
      this.sent = {};
    }
    return isStored;
  }

  /** Returns whether that made any room. */
  private dropSpare(): boolean {
    if (!this.storage.read(SPARE_KEY)) return false;
    this.storage.write(SPARE_KEY, '');
    return !this.storage.read(SPARE_KEY);
  }

  /** Every notice is of something that went wrong, so this gives false. */
  private tell(notice: string): false {
    if (!this.told.has(notice)) this.notify(notice);
    this.told.add(notice);
    return false;
  }
}
