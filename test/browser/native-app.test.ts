// The production build inside a fake Capacitor, and what it shares opened in a plain browser.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeLevelLink } from '../../src/core/replay/shared';
import { installBridge, type FakeBridge } from '../support/fake-bridge';
import type { Phone } from './support/phone';
import { runOut, useGames } from './support/playing';
import { stored } from './support/saves';

declare const fakeBridge: FakeBridge;

const open = useGames();

const LEVEL = join(__dirname, '../../assets/stages/01-first-night-out.level');

const openApp = (preferences = {}, launchUrl = '') =>
  open({
    initScript: `(${installBridge})('android', ${JSON.stringify(preferences)}, '${launchUrl}')`,
  });
const emit = (app: Phone, event: string) =>
  app.page.evaluate((name) => fakeBridge.emit(name), event);
const reach = (phone: Phone, name: string) => phone.waitForState(({ screen }) => screen === name);

async function lastShared(app: Phone) {
  const { title, text } = (await app.page.evaluate(() =>
    fakeBridge.callsTo('Share.share').at(-1),
  ))!;
  // Many apps put the title on a line before the text.
  return (title ? `${title}\n${text}` : text) as string;
}

async function paste(phone: Phone, text: string) {
  if ((await phone.screen()) !== 'journal') await phone.tapButton('Journal');
  await phone.tapButton('Code');
  await phone.page.getByRole('textbox').fill(text);
  // The pause key, which must not close the page from here.
  await phone.page.keyboard.press('p');
  await phone.page.keyboard.press('Backspace');
  await phone.tapButton('Open');
}

test('the app keeps a run in Preferences, and shares a code and a save that a browser opens', async () => {
  const first = await openApp();
  await first.tap({ holdMs: 50 });
  await first.advanceFrames(30);
  await emit(first, 'pause');
  const { tick } = await reach(first, 'pause');
  expect(await stored(first)).toBeNull();

  const app = await openApp(await first.page.evaluate(() => fakeBridge.stored));
  expect(await reach(app, 'pause')).toMatchObject({ tick });
  await app.tapButton('Resume');
  const { score } = await runOut(app);
  expect(await app.page.evaluate(() => fakeBridge.callsTo('Haptics.vibrate'))).not.toEqual([]);
  await app.tapButton('Share');
  await reach(app, 'share');
  const code = await lastShared(app);
  expect(code).toMatch(/\nrun=\w+$/);
  await app.page.evaluate(() => (fakeBridge.failures['Share.share'] = 'Error sharing item'));
  await app.tapButton('Send');
  await app.page.getByText('Copy it instead.').waitFor();
  await app.page.evaluate(() => (fakeBridge.failures = {}));

  await emit(app, 'backButton');
  await emit(app, 'backButton');
  await app.tapButton('Journal');
  await app.tapButton('Save');
  await app.tapButton('Export save');
  const save = await lastShared(app);
  expect(save).toMatch(/^[\w.-]+\n\{/);

  const fetched: string[] = [];
  const browser = await open({
    size: 'small',
    beforeLoad: async (page) => page.on('request', (request) => fetched.push(request.url())),
  });
  await paste(browser, 'hello');
  await browser.page.getByText('This is not a link to a run or a level.').waitFor();
  await browser.tapButton('Back');
  await paste(browser, `Beat this! ${code}`);
  await browser.page.getByRole('img', { name: `Score to beat ${score}`, exact: true }).waitFor();
  await browser.tapButton('Back');
  await paste(browser, save);
  await browser.page.getByText('The save was imported.').waitFor();
  expect(JSON.parse((await stored(browser))!).best).toMatchObject({ score });

  const scriptsOfApp = await app.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  expect(scriptsOfApp.join()).toContain('native-host');
  expect(fetched.join()).not.toContain('native-host');
});

test('a link opens once at a launch, and later pauses a run to open', async () => {
  const url = writeLevelLink(readFileSync(LEVEL, 'utf8'), 'https://cat.example/');
  const app = await openApp({}, url);
  await reach(app, 'level');
  await emit(app, 'backButton');
  expect(await app.screen()).toBe('title');

  await app.tap({ holdMs: 100 });
  const { tick } = await app.state();
  await app.page.evaluate((link) => fakeBridge.emit('appUrlOpen', { url: link }), url);
  await reach(app, 'level');
  await emit(app, 'backButton');
  expect(await app.state()).toMatchObject({ screen: 'pause', tick });
});
