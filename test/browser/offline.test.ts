// Playing with no connection, wherever the game is hosted, and moving from one build to the next.

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Response } from 'playwright-core';
import { installBridge } from '../support/fake-bridge';
import type { Phone } from './support/phone';
import { reload, runOut, useGames } from './support/playing';
import { BUILD_ID, cachedBuilds, fetchUpdate, install, publishNextBuild } from './support/site';
import { until, untilMoved, useSites, WITH_WORKERS } from './support/site';
import { usePhones } from './support/use-phones';

const newSite = useSites();
/** Few pixels, since nothing here is looked at. */
const INSTALLABLE = { context: WITH_WORKERS, size: 'small', deviceScaleFactor: 1 } as const;

async function visit(phone: Phone, menu: string): Promise<void> {
  await phone.tapButton(menu);
  await phone.page.getByRole('heading', { name: menu }).waitFor();
  await phone.page.keyboard.press('Escape');
}

describe('as a page', () => {
  const open = useGames();

  async function openInstalled() {
    const { game } = newSite();
    const phone = await open({ ...INSTALLABLE, folder: game });
    await install(phone.page);
    return { phone, page: phone.page, game, first: await phone.page.evaluate<string>(BUILD_ID) };
  }

  test('after one idle visit to a sub-path, the menus, sound and coach work offline', async () => {
    const phone = await open({
      ...INSTALLABLE,
      folder: newSite('games/by a whisker').root,
      path: 'games/by a whisker/',
      isSilent: false,
      beforeLoad: (page) => page.addInitScript({ path: join(__dirname, 'support/listening.js') }),
    });
    await until(phone.page, `navigator.serviceWorker.controller?.state === 'activated'`);
    await phone.goOffline();
    await reload(phone);

    for (const menu of ['Settings', 'Stages', 'Journal']) await visit(phone, menu);
    await phone.tapButton('Run');
    await until(phone.page, 'speakers.peak() > 0.01');
    await runOut(phone);
    await phone.page.locator('.advice p').waitFor();
  });

  test('a build with a file missing or wrong is refused, and the old one plays offline', async () => {
    const { phone, page, game, first } = await openInstalled();
    const { changedFile } = publishNextBuild(game);
    rmSync(changedFile);
    expect(await fetchUpdate(page)).toBe('redundant');
    writeFileSync(changedFile, '<p>Log in to use this Wi-Fi');
    expect(await fetchUpdate(page)).toBe('redundant');
    expect(await cachedBuilds(page)).toEqual([first]);

    await phone.goOffline();
    await reload(phone);
    await visit(phone, 'Settings');
    expect(await page.evaluate(BUILD_ID)).toBe(first);
  });

  test('an update waits through a run and its pause, and takes over at the title', async () => {
    const { phone, page, game, first } = await openInstalled();
    await phone.tapButton('Run');
    const next = publishNextBuild(game).id;
    expect(await fetchUpdate(page)).toBe('installed');
    await phone.goOffline();
    await phone.advanceToTick(20);
    await phone.tapButton('Pause');
    await visit(phone, 'Settings');
    expect(await page.evaluate(`[${BUILD_ID}, window.isNextBuild]`)).toEqual([first, undefined]);
    expect(await cachedBuilds(page)).toEqual([first, next]);

    await page.getByRole('button', { name: 'Quit' }).press('Enter');
    await untilMoved([page], next);
    await install(page);
    await until(page, 'caches.keys().then((names) => names.length === 1)');
    await visit(phone, 'Settings');
    expect(await page.evaluate('window.isNextBuild')).toBe(true);
  });

  test("an update waits for another tab's run, and then both tabs move", async () => {
    const { phone, page, game, first } = await openInstalled();
    const other = await page.context().newPage();
    await other.addInitScript({ path: join(__dirname, 'support/frame-clock.js') });
    await other.goto(page.url());
    await install(other);
    await phone.tapButton('Run');
    await page.evaluate(`navigator.serviceWorker.addEventListener('message', ({ data }) => {
      window.wasAsked ||= data === 'roll-call';
    })`);
    const next = publishNextBuild(game).id;
    await fetchUpdate(other);
    await until(page, 'window.wasAsked');
    await phone.advanceToTick(20);
    await phone.tapButton('Pause');
    expect(await page.evaluate('navigator.serviceWorker.ready.then((r) => !!r.waiting)')).toBe(
      true,
    );
    expect(await other.evaluate(BUILD_ID)).toBe(first);

    await page.getByRole('button', { name: 'Quit' }).press('Enter');
    await untilMoved([page, other], next);
  });

  test('an installed copy of release 1 is spoken to in the words that it knows', async () => {
    const { page, first } = await openInstalled();
    const scope = new URL('.', page.url()).href;
    expect(await page.evaluate('caches.keys()')).toEqual([`by-a-whisker ${scope} ${first}`]);
    const answer = await page.evaluate(async () => {
      const worker = navigator.serviceWorker.controller!;
      const heard = new Promise((hear) =>
        navigator.serviceWorker.addEventListener(
          'message',
          (event) => {
            // Or the page would reload.
            event.stopImmediatePropagation();
            hear(event.data);
          },
          true,
        ),
      );
      worker.postMessage({ buildId: 'release 1' });
      return [worker.scriptURL, await heard];
    });
    expect(answer).toEqual([`${scope}service-worker.js`, 'outdated']);
  });

  test('a cache that something else deleted is filled again at the title', async () => {
    const { phone, page } = await openInstalled();
    await page.evaluate(async () => caches.delete((await caches.keys())[0]!));
    await visit(phone, 'Settings');
    await until(page, `caches.match('index.html').then(Boolean)`);
  });

  test.each([
    ['in a browser, one is', 1, ''],
    ['in the native app, none is', 0, `(${installBridge})('android', {})`],
  ])('%s registered', async (_name, count, bridge) => {
    let loaded!: Promise<Response>;
    const phone = await open({
      size: 'small',
      // On a slow machine the idle seconds may pass before the key is pressed.
      beforeLoad: async (page) => void (loaded = page.waitForResponse('**/offline*.js')),
      initScript: `${bridge}; window.registered = 0;
        navigator.serviceWorker.register = () => Promise.reject(registered++)`,
    });
    await phone.page.keyboard.press('F9');
    await (await loaded).finished();
    await visit(phone, 'Settings');
    expect(await phone.page.evaluate('registered')).toBe(count);
  });
});

describe('in an iframe', () => {
  const open = usePhones();

  test('it installs, and starts a run offline', async () => {
    const { root } = newSite('game');
    const portal = join(root, 'index.html');
    const frameTag = '<iframe src="game/index.html?debug" width="900" height="600"></iframe>';
    writeFileSync(portal, readFileSync(portal, 'utf8') + frameTag);
    const phone = await open({ context: WITH_WORKERS, size: 'desktop', folder: root });
    const frame = phone.page.frames()[1]!;
    await install(frame);
    await phone.goOffline();
    await frame.goto(`${frame.url()}&seed=1`);
    await frame.getByRole('button', { name: 'Run' }).click();
    await until(frame, `whisker.state.screen === 'play' && whisker.state.tick > 0`);
  });
});
