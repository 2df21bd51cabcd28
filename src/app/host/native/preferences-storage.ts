// Preferences is asynchronous and the session is not, so all of it is read before the game starts,
// and writes follow behind, one at a time.

import { SPARE_KEY, type TextStorage } from '../host';
import { Preferences } from './plugins';

const NOT_STORED =
  'Your progress could not be saved. Free some space, and the game will try again.';

export class PreferencesStorage implements TextStorage {
  /** Oldest first. */
  private readonly unstored = new Map<string, string>();
  private isFlushing = false;
  private isFailing = false;

  /** @param items Null if they could not be read. Nothing may then be written over them. */
  private constructor(
    private readonly items: Map<string, string | null> | null,
    private readonly notify: (text: string) => void,
  ) {}

  static async open(notify: (text: string) => void): Promise<PreferencesStorage> {
    return new PreferencesStorage(await readAll().catch(() => null), notify);
  }

  read(key: string): string | null {
    return this.readable().get(key) ?? null;
  }

  write(key: string, text: string): void {
    this.readable().set(key, text);
    this.unstored.delete(key);
    this.unstored.set(key, text);
    void this.flush();
  }

  /** Stops at a failure, so that a damaged save is never replaced before it has been set aside. */
  async flush(): Promise<void> {
    if (this.isFlushing) return;
    this.isFlushing = true;
    try {
      // A Map's iterator also visits what is added while it waits.
      for (const [key, value] of this.unstored) {
        const storing = Preferences.set({ key, value });
        // The save must not wait behind what can be spared.
        await (key === SPARE_KEY ? storing.catch(() => undefined) : storing);
        if (this.unstored.get(key) === value) this.unstored.delete(key);
      }
      this.isFailing = false;
    } catch {
      if (!this.isFailing) this.notify(NOT_STORED);
      this.isFailing = true;
    } finally {
      this.isFlushing = false;
    }
  }

  private readable(): Map<string, string | null> {
    if (!this.items) throw new Error('Preferences could not be read.');
    return this.items;
  }
}

async function readAll(): Promise<Map<string, string | null>> {
  const { keys } = await Preferences.keys();
  const read = async (key: string): Promise<[string, string | null]> => [
    key,
    (await Preferences.get({ key })).value,
  ];
  return new Map(await Promise.all(keys.map(read)));
}
