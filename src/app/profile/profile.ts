// The player's save as it is stored now, which pages observe. Another tab may change it at any time.

import type { Save } from '../../core/progress/save';
import type { Host } from '../host/host';
import { SaveStore } from './save-store';

export class Profile {
  private readonly store: SaveStore;
  private readonly observers = new Set<() => void>();

  constructor(host: Pick<Host, 'storage' | 'onStorageChange'>, notify: (text: string) => void) {
    this.store = new SaveStore(host.storage, notify);
    host.onStorageChange(() => this.refresh());
  }

  get save(): Save {
    return this.store.save;
  }

  /** The change is made to the save as stored now, and may be made again, so it must be pure. */
  update(change: (save: Save) => Save): void {
    this.store.update(change);
    this.tellObservers();
  }

  /** Takes in what another tab has stored. The host asks for this when it hears of any. */
  refresh(): void {
    const { save } = this;
    this.store.refresh();
    if (this.save !== save) this.tellObservers();
  }

  /** Gives a function that stops the observing. */
  observe(observer: () => void): () => void {
    this.observers.add(observer);
    return () => this.observers.delete(observer);
  }

  private tellObservers(): void {
    for (const observer of [...this.observers]) observer();
  }
}
