// What the player is playing with. A mouse counts as keys, since it cannot steer.

export type Device = 'touch' | 'keys' | 'gamepad';

export interface InUse {
  /** The last one pressed. Gamepads send no events, so whoever polls them sets it. */
  device: Device;
  /** While a thumb steers. In CSS pixels: the stick's middle, and how far right of it the thumb is. */
  stick: { readonly x: number; readonly y: number; readonly pull: number } | null;
}

export function watchPresses(): InUse {
  const inUse: InUse = { device: 'touch', stick: null };
  addEventListener('keydown', () => (inUse.device = 'keys'), true);
  // A touch counts as a gesture, which a frame may need to take the focus, only as it ends.
  for (const type of ['pointerdown', 'pointerup'] as const) {
    addEventListener(
      type,
      ({ pointerType }) => {
        if (type === 'pointerdown') inUse.device = pointerType === 'mouse' ? 'keys' : 'touch';
        // The game cancels the events by which a press would give a frame the keys.
        if (!document.hasFocus()) focus();
      },
      true,
    );
  }
  return inUse;
}
