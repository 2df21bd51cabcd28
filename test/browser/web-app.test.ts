// What makes the page an app: its manifest and policy, the wake lock, and keeping the save.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { WWW } from './support/build';
import { setHidden } from './support/devices';
import { COUNTDOWN_FRAMES, reload, runOut, useGames } from './support/playing';
import { until } from './support/site';

const openGame = useGames();
const open: typeof openGame = (options) =>
  openGame({ size: 'small', deviceScaleFactor: 1, ...options });

function sizeOfOpaque(file: string): string {
  const { width, height, data } = PNG.sync.read(readFileSync(join(WWW, file)));
  expect(data.every((byte, index) => index % 4 !== 3 || byte === 255)).toBe(true);
  return `${width}x${height}`;
}

test('the browser accepts the manifest, and every picture is the size that it claims', async () => {
  const { page, cdp } = await open();
  const { errors, data } = await cdp.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, ...manifest } = JSON.parse(data!);
  expect(manifest).toMatchObject({ name: await page.title(), start_url: './', scope: './' });
  for (const { src, sizes } of icons) expect(sizeOfOpaque(src)).toBe(sizes);
  expect(icons).toMatchObject([
    { sizes: '192x192', purpose: 'any' },
    { sizes: '512x512', purpose: 'any' },
    { sizes: '512x512', purpose: 'maskable' },
  ]);
  const apple = await page.getAttribute('link[rel=apple-touch-icon]', 'href');
  expect(sizeOfOpaque(apple!)).toBe('180x180');
  const preview = await page.getAttribute('meta[property="og:image"]', 'content');
  expect(sizeOfOpaque(preview!.split('/').at(-1)!)).toBe('1200x630');
});

test('the policy blocks an inline script', async () => {
  const phone = await open();
  const blocked = await phone.page.evaluate(
    () =>
      new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', (event) => resolve(event.blockedURI));
        const script = document.createElement('script');
        script.textContent = 'window.hasRun = true';
        document.body.append(script);
      }),
  );
  expect(blocked).toBe('inline');
  expect(await phone.page.evaluate('window.hasRun')).toBeUndefined();
  expect(phone.takeErrors()).toEqual([expect.stringContaining('Content Security Policy')]);
});

test('the screen is kept awake in a run and only then, and again after hiding', async () => {
  const phone = await open({
    initScript: `window.locks = new Set();
      navigator.wakeLock.request = async () => {
        const lock = { release: async () => locks.delete(lock) };
        locks.add(lock);
        return lock;
      };
      document.addEventListener('visibilitychange', () => document.hidden && locks.clear());`,
  });
  const held = () => phone.page.evaluate('locks.size');
  expect(await held()).toBe(0);
  await phone.tapButton('Run');
  expect(await held()).toBe(1);
  await phone.tapButton('Pause');
  expect(await held()).toBe(0);
  await phone.tapButton('Resume');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  expect(await held()).toBe(1);
  await runOut(phone);
  expect(await held()).toBe(0);

  // Autoplay is the one run that hiding does not pause.
  await phone.page.goto(`${phone.page.url()}&autoplay`);
  await phone.state();
  await setHidden(phone, true);
  expect(await held()).toBe(0);
  await setHidden(phone, false);
  expect(await held()).toBe(1);
});

test('the game asks to keep its save, and one that is lost comes back from a file', async () => {
  const phone = await open({
    initScript: 'window.asked = 0; navigator.storage.persist = async () => !++asked',
  });
  const { page } = phone;
  async function openSavePage() {
    await phone.tapButton('Journal');
    await page.getByRole('button', { name: 'Save', exact: true }).click();
  }
  await phone.tapButton('Run');
  const { score, metres } = await runOut(phone);
  await until(page, 'asked === 1');
  await phone.tapButton('Menu');
  await openSavePage();
  expect(await phone.text()).toContain('Add to Home Screen');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export save' }).click();
  const file = await (await download).path();

  const { origin } = new URL(page.url());
  await phone.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await reload(phone);
  expect(await phone.text()).not.toContain('Best');
  await openSavePage();
  await page.setInputFiles('input[type=file]', file);
  await page.getByText('The save was imported').waitFor();
  await reload(phone);
  expect(await phone.text()).toContain(`Best ${score} ${metres} m`);
});
