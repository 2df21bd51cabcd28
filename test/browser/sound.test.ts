// Real Web Audio, heard at the speakers. The game's clock is manual; the audio clock cannot be.

import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { setHidden } from './support/devices';
import type { Phone } from './support/phone';
import { COUNTDOWN_FRAMES, reload, runOut, stateInNode, useGames } from './support/playing';
import { saveWith } from './support/saves';
import { until as untilInPage } from './support/site';

const openGame = useGames(['--autoplay-policy=document-user-activation-required']);
const open: typeof openGame = (options) => openGame({ isSilent: false, ...options });

const AUDIBLE = 0.01;
const SILENT = 0.001;

const beforeLoad = (page: Page) =>
  page.addInitScript({ path: join(__dirname, 'support/listening.js') });

const until = ({ page }: Phone, condition: string) => untilInPage(page, condition);
const untilHeard = (phone: Phone) => until(phone, `speakers.peak() > ${AUDIBLE}`);
const untilSilent = (phone: Phone) => until(phone, `(speakers.peak() ?? 1) < ${SILENT}`);

test('music starts after a touch, and pauses, goes on and stops with the game', async () => {
  const phone = await open({ beforeLoad, initScript: saveWith({ effectsPercent: 0 }) });
  await phone.advanceFrames(30);
  await until(phone, 'speakers.contexts === 1');
  expect(await phone.page.evaluate('speakers.peak() ?? 0')).toBe(0);
  await phone.tap();
  await untilHeard(phone);

  await setHidden(phone, true);
  await setHidden(phone, false);
  await untilSilent(phone);
  await phone.tapButton('Resume');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  await untilHeard(phone);

  await phone.tapButton('Pause');
  await untilSilent(phone);
  await phone.tapButton('Restart');
  await untilHeard(phone);
  await phone.tapButton('Pause');
  await phone.tapButton('Quit');
  await untilSilent(phone);
  expect(await phone.page.evaluate('speakers.contexts')).toBe(1);
});

test('each volume takes effect at once, and is remembered', async () => {
  const phone = await open({ beforeLoad });
  const slider = (name: string) => phone.page.getByRole('slider', { name });
  await phone.tapButton('Settings');
  await slider('Effects').fill('0');
  await untilHeard(phone);
  await slider('Music').fill('0');
  await untilSilent(phone);
  await slider('Effects').fill('100');

  await reload(phone);
  await phone.tap();
  await untilSilent(phone);
  // However slow the machine, one of these jumps is still in the analyser when it is read.
  let peak = 0;
  for (let jump = 0; jump < 20 && peak <= AUDIBLE; jump++) {
    await phone.tapButton('Pause');
    await phone.tapButton('Restart');
    await phone.tap({ holdMs: 100 });
    peak = await phone.page.evaluate<number>('speakers.peak()');
  }
  expect(peak).toBeGreaterThan(AUDIBLE);
  await untilSilent(phone);
  await phone.tapButton('Pause');
  await phone.tapButton('Settings');
  expect([await slider('Music').inputValue(), await slider('Effects').inputValue()]).toEqual([
    '0',
    '100',
  ]);
});

test('the game plays on where AudioContext throws', async () => {
  const phone = await open({
    initScript: `window.tries = 0;
      window.AudioContext = function () { tries++; throw new Error('No sound card'); }`,
  });
  await phone.tap();
  expect(await runOut(phone)).toMatchObject(stateInNode([]));
  expect(await phone.page.evaluate('tries')).toBeGreaterThan(0);
});

test('the game plays on where the sound does not load', async () => {
  const phone = await open({
    beforeLoad: (page) => page.route('**/engine*.js', (route) => route.abort()),
  });
  await Promise.all([phone.page.waitForEvent('requestfailed'), phone.tap()]);
  expect(await runOut(phone)).toMatchObject(stateInNode([]));
  expect(phone.takeErrors().filter((error) => !/Failed to load resource/.test(error))).toEqual([]);
});
