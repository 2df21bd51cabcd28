// The host when the game runs in a browser.

import type { Host } from '../session/host';
import { followScreens } from './web-app';

export function createWebHost(): Host {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  return {
    // Looked up on each use, since merely naming localStorage throws where it is blocked.
    storage: {
      read: (key) => localStorage.getItem(key),
      write: (key, text) => localStorage.setItem(key, text),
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
    randomSeed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  };
}
