// A static host's folder, on which builds are published, and what a page has installed from it.

import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Frame, Page } from 'playwright-core';
import { seal } from '../../../scripts/web-app/seal';
import { WWW } from './build';
import { until } from './until';

export { until };

/** Longer than a roll call, during which a worker cannot be replaced. */
const COMING_BACK_MS = 5000;

export const WITH_WORKERS = { serviceWorkers: 'allow' } as const;

/** Gives a function that makes a copy of the production build, removed after the test. */
export function useSites(): (subPath?: string) => { root: string; game: string } {
  const roots: string[] = [];
  afterAll(() => roots.forEach((root) => rmSync(root, { recursive: true })));
  return (subPath = '') => {
    const root = mkdtempSync(join(tmpdir(), 'whisker-site-'));
    roots.push(root);
    writeFileSync(join(root, 'index.html'), '<link rel="icon" href="data:,">Not the game');
    cpSync(WWW, join(root, subPath), { recursive: true });
    return { root, game: join(root, subPath) };
  };
}

/** Makes the next build in place, by changing the settings' chunk and so its name. */
export function publishNextBuild(folder: string): { id: string; changedFile: string } {
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const old = scripts.find((name) => name.startsWith('settings-page.'))!;
  const changed = 'settings-page.0000000b.js';
  for (const path of scripts.map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll(old, changed));
  }
  renameSync(join(folder, old), join(folder, changed));
  appendFileSync(join(folder, changed), ';window.isNextBuild = true;');
  return { id: seal(folder), changedFile: join(folder, changed) };
}

export const BUILD_ID = `document.querySelector('meta[name=whisker-build]').content`;

/** Presses a key that the game ignores, which saves waiting for the idle seconds. */
export async function install(page: Page | Frame): Promise<void> {
  await page.locator('.prompt').waitFor();
  await page.locator('body').press('F9');
  await until(page, `navigator.serviceWorker.controller?.state === 'activated'`);
}

/**
 * On a busy machine a tab may answer the roll call too late. The update then waits until the title
 * is next seen, so this comes back to it now and then.
 */
export async function untilMoved(pages: readonly Page[], id: string): Promise<void> {
  const comeBack = () =>
    pages.forEach((page) =>
      page.evaluate(`document.dispatchEvent(new Event('visibilitychange'))`).catch(() => undefined),
    );
  const timer = setInterval(comeBack, COMING_BACK_MS);
  try {
    for (const page of pages) await until(page, `${BUILD_ID} === '${id}'`);
  } finally {
    clearInterval(timer);
  }
}

/** Has the browser look for an update now, and gives what became of it. */
export function fetchUpdate(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = (registration.installing ?? registration.waiting)!;
    while (worker.state === 'installing') {
      await new Promise((changed) => worker.addEventListener('statechange', changed));
    }
    return worker.state;
  });
}

export function cachedBuilds(page: Page): Promise<string[]> {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)!));
}
