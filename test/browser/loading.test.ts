// Loading the game and its later parts, when the network is slow, broken or lying.

import { PNG } from 'pngjs';
import type { Page, Route } from 'playwright-core';
import { sweep } from '../support/sweep';
import { connectGamepad } from './support/devices';
import { SIZES, type Phone } from './support/phone';
import { picture } from './support/playing';
import { until } from './support/until';
import { usePhones } from './support/use-phones';

const open = usePhones();

const ATLAS = '**/atlas*.png';
const SETTINGS = '**/settings-page*.js';
const LEVELS = '**/level-mode*.js';
/** Longer than anyone would watch a bar that stands still. */
const LONG_WAIT_MS = 15_000;
const SKY_LAYERS = 5;
const NO_WEATHER = { reducedMotion: 'reduce' } as const;

const refuse = (route: Route) => route.abort();
const hang = () => undefined;

/** The first request for the file gets this answer. Playwright's clock stands in for the timers. */
function openWith(file: string, answer: (route: Route) => unknown, query = 'debug') {
  return open({
    query,
    isSilent: true,
    async beforeLoad(page: Page) {
      await page.clock.install();
      await page.route(file, answer, { times: 1 });
    },
  });
}

/** The browser logs each request that fails; anything else is the game's own error. */
function expectOnlyNetworkErrors(phone: Phone): void {
  expect(phone.takeErrors().filter((error) => !/Failed to load resource/.test(error))).toEqual([]);
}

test('a progress bar shows until the atlas has arrived', async () => {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  const phone = await open({ query: 'debug', beforeLoad: (page) => page.route(ATLAS, hold) });
  const route = await held;
  const bar = phone.page.getByRole('progressbar', { name: 'Loading' });
  expect(await bar.isVisible()).toBe(true);
  expect(await bar.getAttribute('aria-valuenow')).toBe('0');
  await phone.tap();
  await route.continue();
  expect(await phone.screen()).toBe('title');
  expect(await bar.count()).toBe(0);
});

test('the city shows before the main script has come, turns, and is where the title has it', async () => {
  const phone = await open({ query: 'seed=1', manualClock: true, context: NO_WEATHER });
  const main = await phone.page.locator('script').last().getAttribute('src');
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await phone.page.locator('.prompt').waitFor();
  await phone.page.route(`**/${main}`, (route) => hold(route));
  // Without its architecture, nothing stands on the roofs.
  await phone.page.route('**/old-town*.js', () => undefined);
  await phone.page.reload({ waitUntil: 'commit' });
  await until(phone.page, 'world.height > world.width');
  await phone.page.setViewportSize({ width: SIZES.sideways.width, height: SIZES.sideways.height });
  await until(phone.page, 'world.height < world.width');
  await phone.advanceFrames(SKY_LAYERS);

  /** The upper half, which is above the cat and its roofs. */
  async function city() {
    const { data } = PNG.sync.read(Buffer.from((await picture(phone)).split(',')[1]!, 'base64'));
    return Array.from({ length: data.length / 8 }, (_, pixel) => data.readUInt32BE(pixel * 4));
  }
  const early = await city();
  await (await held).continue();
  await phone.page.locator('.prompt').waitFor();
  await phone.advanceFrames(1);
  const changed = (await city()).filter((colour, pixel) => colour !== early[pixel]);
  expect(changed.length).toBe(0);
});

const BAD_ANSWERS = [
  ['no connection', refuse],
  ['a missing file', (route: Route) => route.fulfill({ status: 404 })],
  ['a login page', (route: Route) => route.fulfill({ contentType: 'text/html', body: '<p>Wi-Fi' })],
  ['an empty answer', (route: Route) => route.fulfill({ contentType: 'image/png', body: '' })],
] as const;

sweep({ sample: BAD_ANSWERS.slice(1, 3), full: BAD_ANSWERS }, (answers) => {
  test.each(answers)('%s shows a message, and Retry works', async (_name, answer) => {
    const phone = await openWith(ATLAS, answer);
    expect(await phone.page.getByRole('alert').innerText()).toMatch('did not load');
    await phone.tapButton('Retry');
    expect(await phone.screen()).toBe('title');
    expectOnlyNetworkErrors(phone);
  });
});

test('a load that hangs shows a message, and Retry works', async () => {
  const phone = await openWith(ATLAS, hang);
  await phone.page.clock.fastForward(LONG_WAIT_MS);
  expect(await phone.page.getByRole('alert').innerText()).toMatch('taking too long');
  await phone.page.keyboard.press('Enter');
  expect(await phone.screen()).toBe('title');
});

test('Retry can fail again, and a gamepad can press it', async () => {
  const phone = await open({
    query: 'debug',
    manualClock: true,
    beforeLoad: (page) => page.route(ATLAS, refuse, { times: 2 }),
  });
  const pad = await connectGamepad(phone);
  for (let attempt = 0; attempt < 2; attempt++) {
    await phone.page.getByRole('alert').waitFor();
    await pad.press('a');
  }
  expect(await phone.screen()).toBe('title');
  expectOnlyNetworkErrors(phone);
});

const LATE_FAULTS = [
  ['fail', refuse],
  ['hang', hang],
] as const;

sweep({ sample: LATE_FAULTS.slice(-1), full: LATE_FAULTS }, (faults) => {
  describe.each(faults)('when the later parts %s', (_name, answer) => {
    test('the settings say so and give the title back', async () => {
      const phone = await openWith(SETTINGS, answer);
      await phone.tapButton('Settings');
      await phone.page.clock.fastForward(LONG_WAIT_MS);
      await phone.page.getByText('The settings did not load').waitFor();
      expect(await phone.screen()).toBe('title');
      expectOnlyNetworkErrors(phone);
    });

    test('a level says so and the endless run takes its place', async () => {
      const phone = await openWith(LEVELS, answer, 'debug&level=tour');
      await phone.page
        .locator('[role=progressbar][aria-valuenow="100"], .notice')
        .first()
        .waitFor();
      await phone.page.clock.fastForward(LONG_WAIT_MS);
      expect(await phone.screen()).toBe('title');
      expect(await phone.text()).toContain('The level did not load');
      expectOnlyNetworkErrors(phone);
    });
  });
});
