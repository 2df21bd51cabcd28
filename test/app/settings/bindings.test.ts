import fc from 'fast-check';
import { keyLabel, keyName } from '../../../src/app/input/key-names';
import { isBindable, rebind } from '../../../src/app/settings/bindings';
import { DEFAULT_SETTINGS, KEY_ACTIONS } from '../../../src/core/progress/settings';

const defaults = DEFAULT_SETTINGS.keys;

describe('rebinding a key', () => {
  test('a free key replaces only the chosen one', () => {
    expect(rebind(defaults, { action: 'jump', index: 1 }, 'KeyJ')).toEqual({
      keys: { ...defaults, jump: ['Space', 'KeyJ', 'KeyW'] },
      takenFrom: undefined,
    });
  });

  test("another action's key is swapped for the old one", () => {
    expect(rebind(defaults, { action: 'jump', index: 2 }, 'KeyP')).toEqual({
      keys: { ...defaults, jump: ['Space', 'ArrowUp', 'KeyP'], pause: ['Escape', 'KeyW'] },
      takenFrom: 'pause',
    });
  });

  test("the action's own key changes places and is no conflict", () => {
    const { keys, takenFrom } = rebind(defaults, { action: 'jump', index: 0 }, 'KeyW');
    expect(keys.jump).toEqual(['KeyW', 'ArrowUp', 'Space']);
    expect(takenFrom).toBeUndefined();
  });

  test('an action without keys can be given one', () => {
    const { keys } = rebind({ ...defaults, left: [] }, { action: 'left', index: 0 }, 'KeyD');
    expect(keys).toMatchObject({ left: ['KeyD'], right: ['ArrowRight'] });
  });

  test('no series of changes doubles a key or costs an action one', () => {
    const codes = fc.constantFrom(...Object.values(defaults).flat(), 'KeyJ', 'KeyK', 'Enter');
    const changes = fc.array(fc.tuple(fc.constantFrom(...KEY_ACTIONS), fc.nat(1), codes));
    fc.assert(
      fc.property(changes, (series) => {
        let keys = defaults;
        for (const [action, index, code] of series) {
          keys = rebind(keys, { action, index }, code).keys;
          expect(keys[action][index]).toBe(code);
        }
        const all = Object.values(keys).flat();
        expect(new Set(all).size).toBe(all.length);
        for (const action of KEY_ACTIONS)
          expect(keys[action]).toHaveLength(defaults[action].length);
      }),
      { seed: 1 },
    );
  });
});

test.each(['', 'Unidentified', 'Tab', 'Escape', 'F5', 'MetaLeft', 'ControlRight'])(
  '"%s" is reserved',
  (code) => expect(isBindable(code)).toBe(false),
);

test.each(['KeyF', 'Space', 'Enter', 'ShiftLeft', 'ArrowDown'])('%s can be bound', (code) =>
  expect(isBindable(code)).toBe(true),
);

test.each([
  ['KeyW', 'W', 'W'],
  ['Digit7', '7', '7'],
  ['Numpad0', 'Numpad 0', 'Numpad 0'],
  ['ShiftLeft', 'Shift Left', 'Shift Left'],
  ['ArrowUp', 'Arrow Up', '↑'],
])('%s is said as "%s" and written as "%s"', (code, said, written) => {
  expect([keyName(code), keyLabel(code)]).toEqual([said, written]);
});
