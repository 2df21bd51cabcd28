// Loads pictures with PreloadJS, and gives up on one that hangs.

import { TIMEOUT_MS } from './timeout';
import { createjs } from './createjs-global';
import '@createjs/preloadjs/lib/preloadjs.js';

const FAILED = 'The pictures did not load. Check your connection.';
const HANGING = 'Loading is taking too long. Check your connection.';

/** For a picture that the game can do without: gives null if it does not come. */
export async function loadImage(src: string): Promise<HTMLImageElement | null> {
  const outcome = await attemptImage(src);
  return typeof outcome === 'string' ? null : outcome;
}

/** Gives the image, or what went wrong. */
export function attemptImage(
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
