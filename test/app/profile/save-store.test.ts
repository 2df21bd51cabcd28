// Storage that fails and recovers, or is shared. Its steady faults are tried in the browser.

import { DAMAGED_KEY, SAVE_KEY, SaveStore } from '../../../src/app/profile/save-store';
import type { Lesson } from '../../../src/core/courses/endless/pacing';
import type { Save } from '../../../src/core/progress/save';
import { FakeStorage } from '../fakes';

const learn = (lesson: Lesson) => (save: Save) => ({ ...save, learned: [...save.learned, lesson] });

function setUp(storage = new FakeStorage()) {
  const notify = jest.fn();
  return { storage, notify, store: new SaveStore(storage, notify) };
}

test.each(['isFull', 'isBlocked'] as const)(
  'what was kept in memory while storage %s is stored once it can be, after one notice',
  (fault) => {
    const { storage, store, notify } = setUp();
    store.update(learn('tap'));
    storage[fault] = true;
    store.update(learn('hold'));
    store.update(learn('graze'));
    storage[fault] = false;
    store.update(learn('airJump'));
    expect(setUp(storage).store.save.learned).toEqual(['tap', 'hold', 'graze', 'airJump']);
    expect(notify).toHaveBeenCalledTimes(1);
  },
);

test("two tabs keep each other's changes", () => {
  const { storage, store } = setUp();
  const other = setUp(storage).store;
  store.update(learn('tap'));
  other.update(learn('hold'));
  store.update(learn('graze'));
  expect(setUp(storage).store.save.learned).toEqual(['tap', 'hold', 'graze']);
});

test('a newer save that arrives during play is not written over', () => {
  const { storage, store, notify } = setUp();
  storage.write(SAVE_KEY, '{"version":99}');
  store.update(learn('tap'));
  expect(storage.read(SAVE_KEY)).toBe('{"version":99}');
  expect(store.save.learned).toEqual(['tap']);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('newer version'));
});

test('a damaged save stays where it is until a copy can be made', () => {
  const storage = new FakeStorage();
  storage.write(SAVE_KEY, 'torn');
  const write = jest.spyOn(storage, 'write').mockImplementation((key, text) => {
    if (key === DAMAGED_KEY) throw new Error('No room for a copy');
    storage.items.set(key, text);
  });
  const { store } = setUp(storage);
  store.update(learn('tap'));
  expect(storage.read(SAVE_KEY)).toBe('torn');

  write.mockRestore();
  store.update(learn('hold'));
  expect(storage.read(DAMAGED_KEY)).toBe('torn');
  expect(setUp(storage).store.save.learned).toEqual(['tap', 'hold']);
});
