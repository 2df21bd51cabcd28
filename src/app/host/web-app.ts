// What follows the screen in a browser: the wake lock at once, and the offline copy later.

import type { Host } from './host';
import { createWakeLock } from './wake-lock';

/** By then the first load is over, and the offline copy's downloads compete with nothing. */
const IDLE_ON_TITLE_MS = 3000;
const GESTURES = ['pointerup', 'keyup'];

export function followScreens(): Host['screenChanged'] {
  const keepAwake = createWakeLock();
  let screen = 'loading';
  let tellOffline: Host['screenChanged'] | undefined;
  let idleTimer = 0;

  const loadOffline = (): void =>
    void import('./offline').then(
      ({ keepOffline }) => tellOffline || (tellOffline = keepOffline())(screen),
      // The next visit to the title tries again.
      () => undefined,
    );
  for (const gesture of GESTURES) addEventListener(gesture, loadOffline, { once: true });

  return (name) => {
    screen = name;
    keepAwake(name === 'play' || name === 'countdown');
    clearTimeout(idleTimer);
    if (tellOffline) tellOffline(name);
    else if (name === 'title') idleTimer = window.setTimeout(loadOffline, IDLE_ON_TITLE_MS);
  };
}
