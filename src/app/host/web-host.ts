// The host when the game runs in a browser.

import type { Host } from './host';
import { followScreens } from './web-app';
import { createWebSharing } from './web-sharing';

/** @param publicAddress Where links should lead, if not to this page. */
export function createWebHost(publicAddress: string): Host {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  return {
    // Looked up on each use, since merely naming localStorage throws where it is blocked.
    storage: {
      read: (key) => localStorage.getItem(key),
      write: (key, text) => localStorage.setItem(key, text),
    },
    sharing: createWebSharing(publicAddress),
    onStorageChange(listener) {
      // A page that was frozen in the background is not told of what it missed.
      for (const type of ['storage', 'pageshow', 'focus']) window.addEventListener(type, listener);
      document.addEventListener('visibilitychange', () => document.hidden || listener());
    },
    vibrate(milliseconds) {
      // Chromium logs an error for a page that vibrates before its first tap has ended.
      if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false) {
        navigator.vibrate(milliseconds);
      }
    },
    prefersReducedMotion: () => reducedMotion.matches,
    onMotionPreferenceChange: (listener) => reducedMotion.addEventListener('change', listener),
    onInterruption(listener) {
      window.addEventListener('blur', listener);
      window.addEventListener('pagehide', listener);
      document.addEventListener('visibilitychange', () => document.hidden && listener());
    },
    screenChanged: followScreens(),
    now: () => Date.now(),
    timeZoneOffset: (time) => new Date(time).getTimezoneOffset(),
    uptime: () => performance.now(),
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  };
}
