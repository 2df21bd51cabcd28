// The service worker: one complete cache for its build, which takes over only when every open copy
// of the game is at the title. scripts/web-app/seal.ts bundles it.

import { PAGE_FILE, type AtTitle, type Build, type WorkerMessage } from './protocol';
import type { WorkerClient, WorkerScope } from './worker-scope';

declare const self: WorkerScope;
declare const BUILD: Build;

/** A page that is frozen, or still loading, cannot answer. It may hold a run, so it counts as one. */
const ROLL_CALL_MS = 2000;

const { registration, clients } = self;
const { scope } = registration;
/** Caches belong to the origin, which may hold other sites and other copies of the game. */
const CACHE_PREFIX = `by-a-whisker ${scope} `;
const CACHE = CACHE_PREFIX + BUILD.id;

/** The name within the game's folder, or null for an address outside it. */
function fileAt(url: string): string | null {
  if (!url.startsWith(scope)) return null;
  return url.slice(scope.length).replace(/[?#].*/, '') || PAGE_FILE;
}

async function download(file: string): Promise<Response> {
  // The hash refuses an error page, a Wi-Fi login page and a file from another build alike.
  const response = await fetch(scope + file, { cache: 'no-cache', integrity: BUILD.files[file] });
  if (file !== PAGE_FILE) return response;
  // Some hosts add to a page, so it is known by its id. Some redirect to it, and a browser will
  // not open a redirected response, so a new one is made.
  const page = await response.text();
  if (!page.includes(BUILD.id)) throw new Error(`${PAGE_FILE} is not from build ${BUILD.id}.`);
  return new Response(page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}

async function install(): Promise<void> {
  // The page is stored last, so a cache that holds it is complete.
  const files = [...Object.keys(BUILD.files), PAGE_FILE];
  const downloads = await Promise.all(
    files.map(async (file) => ({ file, response: await download(file) })),
  );
  const cache = await caches.open(CACHE);
  try {
    for (const { file, response } of downloads) await cache.put(scope + file, response);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

function stored(file: string, cacheName = CACHE): Promise<Response | undefined> {
  return caches.match(scope + file, { cacheName, ignoreVary: true });
}

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function find(file: string): Promise<Response | undefined> {
  if (file === PAGE_FILE || file in BUILD.files) return stored(file);
  // A run that began in the instant of a switch still wants its own build's late parts.
  const found = await Promise.all((await otherCaches()).map((name) => stored(file, name)));
  return found.find(Boolean);
}

function ask(page: WorkerClient): Promise<AtTitle | null> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<AtTitle | null>) => resolve(data);
    page.postMessage('roll-call' satisfies WorkerMessage, [port2]);
    setTimeout(() => resolve(null), ROLL_CALL_MS);
  });
}

async function rollCall(): Promise<(AtTitle | null)[]> {
  const pages = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  return Promise.all(pages.filter(({ url }) => fileAt(url) === PAGE_FILE).map(ask));
}

async function onTitle(page: WorkerClient, { buildId }: AtTitle): Promise<void> {
  // Another site on this origin may have emptied the caches.
  if (!(await stored(PAGE_FILE))) await install();
  if (await isInCharge()) {
    if (buildId !== BUILD.id) page.postMessage('outdated' satisfies WorkerMessage);
    else await dropOldBuilds();
  } else if ((await rollCall()).every(Boolean)) {
    await self.skipWaiting();
  }
}

/** Only the active worker has pages of its own. */
async function isInCharge(): Promise<boolean> {
  return (await clients.matchAll({ type: 'window' })).length > 0;
}

async function dropOldBuilds(): Promise<void> {
  const names = await otherCaches();
  if (names.length === 0) return;
  const isUnused = (await rollCall()).every((answer) => answer?.buildId === BUILD.id);
  // While an update is on its way, one of them is not old but new.
  if (!isUnused || registration.installing || registration.waiting) return;
  await Promise.all(names.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
// So that the first visit's page can lose its connection too.
self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(onTitle(event.source, event.data)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = fileAt(request.url);
  if (file === null || request.method !== 'GET') return;
  const found = find(file).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});
