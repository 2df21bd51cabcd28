// The shell: a second tap never lands on an unseen screen, and the browser's Back is the game's.

import { press } from './support/editing';
import { HASTY_HZ, type Phone } from './support/phone';
import { screenIs, useGames } from './support/playing';
import { stored } from './support/saves';

const open = useGames();

async function back(phone: Phone, screen: string) {
  await phone.page.evaluate(() => history.back());
  await screenIs(phone, screen);
}

test('a double tap on Settings changes nothing, and one on Back starts no run', async () => {
  const phone = await open();
  await press(phone, 'Journal');
  await press(phone, 'Back', 2);
  expect(await phone.screen()).toBe('title');

  await press(phone, 'Run');
  await phone.advanceToTick(30);
  await phone.tapButton('Pause');
  // Once first, so that the page is there in time for the second tap.
  await press(phone, 'Settings');
  await screenIs(phone, 'settings');
  await phone.page.keyboard.press('Escape');
  const before = JSON.parse((await stored(phone))!).settings;
  await press(phone, 'Settings', 2);
  expect(await phone.screen()).toBe('settings');
  expect(JSON.parse((await stored(phone))!).settings).toEqual(before);
});

test('a drumming thumb does not skip the results, and a deliberate retry is not slowed', async () => {
  const phone = await open({ size: 'small' });
  const thumb = { x: 100, y: 530 };
  async function drum() {
    await phone.tap(thumb);
    await phone.advanceFrames(3, HASTY_HZ);
  }
  await phone.tap();
  await phone.advanceUntil(({ hero }) => hero.y > 24, { hz: HASTY_HZ });
  while ((await phone.screen()) === 'play') await drum();
  for (let beat = 0; beat < 5; beat++) await drum();
  expect(await phone.screen()).toBe('over');
  await phone.advanceFrames(3, HASTY_HZ);
  await phone.tap(thumb);
  expect(await phone.screen()).toBe('play');
});

test('Back pauses a run, closes Settings and an editor dialog, and leaves only from the title', async () => {
  const phone = await open({ size: 'small' });
  await phone.tap();
  await phone.advanceToTick(30);
  await back(phone, 'pause');
  await press(phone, 'Settings');
  await screenIs(phone, 'settings');
  await back(phone, 'pause');
  await back(phone, 'title');

  for (const name of ['Editor', 'New level', 'Details']) await press(phone, name);
  await phone.page.getByLabel('Title').waitFor();
  await back(phone, 'editor');
  await phone.page.getByLabel('Title').waitFor({ state: 'detached' });
  await back(phone, 'editor');
  await phone.page.getByRole('button', { name: 'New level' }).waitFor();
  await back(phone, 'title');
  await phone.page.goBack();
  expect(phone.page.url()).toBe('about:blank');
});
