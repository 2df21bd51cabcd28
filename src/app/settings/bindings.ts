// Changing the keys.

import { KEY_ACTIONS, type KeyAction, type KeyBindings } from '../../core/progress/settings';

/** One of an action's keys. */
export interface Slot {
  readonly action: KeyAction;
  readonly index: number;
}

export interface Rebinding {
  readonly keys: KeyBindings;
  /** The other action that had the key. */
  readonly takenFrom: KeyAction | undefined;
}

/**
 * Puts a key in a slot. Where the key is in use the two slots swap, so that no key has two
 * meanings and no action loses its last key.
 */
export function rebind(keys: KeyBindings, slot: Slot, code: string): Rebinding {
  const replaced = keys[slot.action][slot.index];
  const owner = KEY_ACTIONS.find((action) => keys[action].includes(code));
  const next = { ...keys };
  if (owner) next[owner] = keys[owner].flatMap((key) => (key === code ? (replaced ?? []) : key));
  const own = [...next[slot.action]];
  own.splice(slot.index, 1, code);
  next[slot.action] = own;
  return { keys: next, takenFrom: owner === slot.action ? undefined : owner };
}

/** Tab must go on moving the focus, Escape cancels, and the system keeps its own keys. */
export function isBindable(code: string): boolean {
  return !/^(|Unidentified|Tab|Escape|F\d+|(Meta|OS|Alt|Control)(Left|Right))$/.test(code);
}
