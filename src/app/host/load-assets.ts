// Loads pictures with PreloadJS: the atlas's first page behind a progress bar, and others quietly.

import { TIMEOUT_MS } from './timeout';
import { createjs } from './createjs-global';
import '@createjs/preloadjs/lib/preloadjs.js';
import { DISTRICTS } from '../../core/level/districts';
import { PAGES } from '../../generated/manifest';
import type { Display } from '../session/display';

const FAILED = 'The pictures did not load. Check your connection.';
const HANGING = 'Loading is taking too long. Check your connection.';

/** Offers to try again until it succeeds. */
export async function loadAtlas(display: Display): Promise<HTMLImageElement> {
  for (;;) {
    display.show({ name: 'loading', fraction: 0 });
    const outcome = await attempt(PAGES[DISTRICTS[0]], (fraction) =>
      display.show({ name: 'loading', fraction }),
    );
    if (typeof outcome !== 'string') return outcome;
    await new Promise<void>((retry) => display.show({ name: 'failed', message: outcome, retry }));
  }
}

/** For a picture that the game can do without: gives null if it does not come. */
export async function loadImage(src: string): Promise<HTMLImageElement | null> {
  const outcome = await attempt(src);
  return typeof outcome === 'string' ? null : outcome;
}

/** Gives the image, or what went wrong. */
function attempt(
  src: string,
  onProgress?: (fraction: number) => void,
): Promise<HTMLImageElement | string> {
  return new Promise((resolve) => {
    const queue = new createjs.LoadQueue(true);
    let watchdog = 0;
    const finish = (outcome: HTMLImageElement | string): void => {
      clearTimeout(watchdog);
      // A failed file fires 'error' and then 'complete', which must not count.
      queue.removeAllEventListeners();
      queue.close();
      resolve(outcome);
    };
    // PreloadJS's own time-out never fires for these loads. This one starts again on any progress.
    const wait = (): void => {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(() => finish(HANGING), TIMEOUT_MS);
    };
    queue.on('progress', ({ progress }) => {
      wait();
      onProgress?.(progress);
    });
    queue.on('error', () => finish(FAILED));
    queue.on('complete', () => {
      // A Wi-Fi login page can answer in the image's place.
      const image = queue.getResult(src);
      finish(image instanceof HTMLImageElement && image.naturalWidth > 0 ? image : FAILED);
    });
    wait();
    queue.loadManifest([{ src, type: 'image' }]);
  });
}
