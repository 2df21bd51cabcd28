// Storage that fails or cuts a write short at every call in turn, and the copy that makes up for it.

import { COPY_KEY, DAMAGED_KEY, SAVE_KEY, SaveStore } from '../../../src/app/profile/save-store';
import { NEW_SAVE, writeSave, type Save } from '../../../src/core/progress/save';
import { endless, recorded, stage, tapping } from '../../core/progress/runs';

const FAULTS = ['throws', 'tears and throws', 'tears silently', 'throws once written'] as const;

class FaultyStorage {
  readonly items = new Map<string, string>();
  calls = 0;
  room = Infinity;
  fault: (typeof FAULTS)[number] = 'throws';
  failsAt: (call: number) => boolean = () => false;

  read(key: string) {
    if (this.failsAt(this.calls++) && this.fault !== 'tears silently') throw new Error('Not read');
    return this.items.get(key) ?? null;
  }

  write(key: string, text: string) {
    if (this.failsAt(this.calls++)) {
      if (this.fault.startsWith('tears')) this.items.set(key, text.slice(0, text.length / 2));
      if (this.fault === 'throws once written') this.items.set(key, text);
      if (this.fault === 'tears silently') return;
      throw new Error('Not written');
    }
    if (this.used - (this.items.get(key)?.length ?? 0) + text.length > this.room)
      throw new Error('Full');
    this.items.set(key, text);
  }

  get used() {
    return [...this.items.values()].join('').length;
  }

  /** What the game would find if it were closed now, and opened on sound storage. */
  reopened(): Save {
    const sound = new FaultyStorage();
    this.items.forEach((text, key) => sound.items.set(key, text));
    return open(sound).store.save;
  }
}

function open(storage: FaultyStorage) {
  const notices: string[] = [];
  return { notices, store: new SaveStore(storage, (text) => notices.push(text)) };
}

/** Counting shows a change that is lost, and also one that is made twice. */
const add =
  (name: string) =>
  (save: Save): Save => ({
    ...save,
    figures: { ...save.figures, [name]: (save.figures[name] ?? 0) + 1 },
  });

const GHOSTS = [stage(1), endless(1), endless(2), endless(3)].map((course) =>
  recorded(course, tapping(2)),
);

function usedStorage() {
  const storage = new FaultyStorage();
  open(storage).store.update((save) => ({ ...add('old')(save), ghosts: GHOSTS }));
  storage.calls = 0;
  return storage;
}

const STARTS: Record<string, (items: Map<string, string>) => unknown> = {
  'a sound save': () => {},
  'a save with no copy': (items) => items.delete(COPY_KEY),
  'a damaged save': (items) => items.set(SAVE_KEY, 'torn'),
  'a damaged copy': (items) => items.set(COPY_KEY, 'torn'),
};

describe.each(FAULTS)('storage that %s', (fault) => {
  describe.each([1, 3, Infinity])('for %d calls', (length) => {
    test.each(Object.keys(STARTS))('from any call on loses nothing of %s', (start) => {
      for (let first = 0, isReached = true; isReached; first++) {
        const storage = usedStorage();
        STARTS[start]!(storage.items);
        storage.fault = fault;
        storage.failsAt = (call) => call >= first && call < first + length;
        const { store, notices } = open(storage);
        let kept = 0;
        for (let made = 1; made <= 2; made++) {
          store.update(add('runs'));
          expect(store.save.figures.runs).toBe(made);
          const { old, runs = 0 } = storage.reopened().figures;
          expect(old).toBe(1);
          expect(runs).toBeGreaterThanOrEqual(kept);
          if (notices.length === 0) expect(runs).toBe(made);
          kept = runs;
        }
        isReached = storage.calls > first;
        if (length === 1) expect(storage.reopened().ghosts).toEqual(GHOSTS);

        storage.failsAt = () => false;
        store.update(add('runs'));
        expect(storage.reopened()).toEqual({
          ...NEW_SAVE,
          figures: { old: 1, runs: 3 },
          ghosts: GHOSTS,
        });
        expect(new Set(notices).size).toBe(notices.length);
      }
    });
  });
});

test("what was kept in memory joins another tab's progress", () => {
  const storage = usedStorage();
  const [one, other] = [open(storage).store, open(storage).store];
  storage.failsAt = () => true;
  one.update(add('one'));
  storage.failsAt = () => false;
  other.update(add('other'));
  one.update(add('one'));
  expect(storage.reopened().figures).toEqual({ old: 1, one: 2, other: 1 });
});

test('what another tab stores during a slow change is kept', () => {
  const storage = usedStorage();
  const [one, other] = [open(storage).store, open(storage).store];
  const meanwhile = jest.fn().mockImplementationOnce(() => other.update(add('other')));
  one.update((save) => (meanwhile(), add('one')(save)));
  expect(storage.reopened().figures).toEqual({ old: 1, one: 1, other: 1 });
});

test('a damaged or missing save comes back from its copy, and the player is told once', () => {
  for (const start of [
    STARTS['a damaged save']!,
    (items: Map<string, string>) => items.delete(SAVE_KEY),
  ]) {
    const storage = usedStorage();
    start(storage.items);
    const { store, notices } = open(storage);
    expect(store.save).toMatchObject({ figures: { old: 1 }, ghosts: GHOSTS });
    expect(notices).toEqual([expect.stringContaining('last good copy')]);
    expect(open(storage).notices).toEqual([]);
  }
});

test('each unreadable text is set aside beside the earlier ones', () => {
  const storage = usedStorage();
  storage.items.set(SAVE_KEY, 'first');
  open(storage);
  storage.items.set(SAVE_KEY, 'second').set(COPY_KEY, 'third');
  expect(open(storage).notices).toEqual([expect.stringContaining('a new one begun')]);
  expect(['', '-2', '-3'].map((end) => storage.items.get(DAMAGED_KEY + end))).toEqual([
    'first',
    'second',
    'third',
  ]);
});

test.each([
  ['{"version":99}', writeSave(NEW_SAVE)],
  ['torn', '{"version":99}'],
  [writeSave(NEW_SAVE), '{"version":99}'],
])("a newer release's save or copy stops all writing (%#)", (text, copy) => {
  const storage = new FaultyStorage();
  const before = new Map(storage.items.set(SAVE_KEY, text).set(COPY_KEY, copy));
  const { store, notices } = open(storage);
  store.update(add('runs'));
  expect(storage.items).toEqual(before);
  expect(notices).toEqual([expect.stringContaining('newer version')]);
});

test('in full storage the last ghosts make way for progress, and return when there is room', () => {
  const storage = usedStorage();
  storage.room = storage.used;
  const { store, notices } = open(storage);
  store.update(add('runs'));
  expect(storage.reopened()).toMatchObject({
    figures: { old: 1, runs: 1 },
    ghosts: GHOSTS.slice(0, 3),
  });
  expect(notices).toEqual([expect.stringContaining('nearly full')]);
  storage.room = Infinity;
  store.update(add('runs'));
  expect(storage.reopened().ghosts).toEqual(GHOSTS);
});
