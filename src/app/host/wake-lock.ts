// Keeps the screen from dimming while it is wanted, where the browser allows that.

/** Gives a switch, which may be set to the same value any number of times. */
export function createWakeLock(): (isWanted: boolean) => void {
  let isWanted = false;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const update = (): void => {
    // Hiding the page ends a lock, so a new one is asked for on coming back.
    if (isWanted && !document.hidden) {
      // It is missing over plain http, and refused in low-power mode and in most iframes.
      lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  document.addEventListener('visibilitychange', update);
  return (wanted) => {
    isWanted = wanted;
    update();
  };
}
