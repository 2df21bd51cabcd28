// The page's side of playing offline: installs the service worker, and lets it change builds at
// the title. Loaded late.

import { isNativeApp } from '../native-app';
import type { Host } from '../host';
import { BUILD_META, WORKER_FILE, type AtTitle, type WorkerMessage } from './protocol';

/** Private windows, sandboxed frames and lost connections all refuse, and the game plays on. */
const carryOn = (): void => undefined;

/** Gives what must be told of each screen. */
export function keepOffline(): Host['screenChanged'] {
  const buildId = document.querySelector<HTMLMetaElement>(`meta[name=${BUILD_META}]`)?.content;
  if (!buildId || isNativeApp()) return carryOn;

  let isAtTitle = false;
  let hasAskedToPersist = false;
  let reportTitle = carryOn;
  connect(() => (isAtTitle ? { buildId } : null)).then((report) => {
    reportTitle = report;
    report();
  }, carryOn);

  return (name) => {
    isAtTitle = name === 'title';
    reportTitle();
    // Firefox asks the player, so this waits until a run is over and there is something to keep.
    if (name === 'over' && !hasAskedToPersist) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(carryOn);
    }
  };
}

/** Gives a function that tells the workers if the page is at the title. */
async function connect(atTitle: () => AtTitle | null): Promise<() => void> {
  const workers = navigator.serviceWorker;
  workers.addEventListener('message', ({ data, ports }: MessageEvent<WorkerMessage>) => {
    if (data === 'roll-call') ports[0]?.postMessage(atTitle());
    else if (data === 'outdated' && atTitle()) location.reload();
  });
  const address = new URL(WORKER_FILE, location.href).href;
  const registration = await workers.register(address, { updateViaCache: 'none' });

  const report = (): void => {
    const message = atTitle();
    if (!message) return;
    registration.waiting?.postMessage(message);
    workers.controller?.postMessage(message);
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', report);
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);
  workers.addEventListener('controllerchange', report);
  // Browsers look for an update when a page loads, but an installed game may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    registration.update().catch(carryOn);
    report();
  });
  return report;
}
