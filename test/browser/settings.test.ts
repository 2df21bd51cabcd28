// Each setting, changed in the menu, and what it does after a reload.

import type { Phone } from './support/phone';
import {
  COUNTDOWN_FRAMES,
  expectPresses,
  picture,
  playByTouch,
  reload,
  runOut,
  stateInNode,
  useGames,
} from './support/playing';
import { saveWith, UNASSISTED } from './support/saves';

const open = useGames();

/** Opens the settings from the title or the pause menu, and leaves them again. */
async function inSettings(phone: Phone, change: () => Promise<unknown>): Promise<void> {
  await phone.tapButton('Settings');
  await change();
  await phone.tapButton('Back');
}

const slider = ({ page }: Phone, name: string) => page.getByRole('slider', { name });
const toggle = ({ page }: Phone, name: string) => page.getByRole('switch', { name });

const isMenuMoving = ({ page }: Phone) =>
  page.locator('.prompt').evaluate((prompt) => prompt.getAnimations().length > 0);

test('a scroll that begins on a slider leaves it alone, and a tap or a slide sets it', async () => {
  const phone = await open({ size: 'small' });
  await phone.tapButton('Settings');
  const music = slider(phone, 'Music');
  const { x, y, width, height } = (await music.boundingBox())!;
  const start = { x: x + 2, y: y + height / 2 };
  async function drag(across: number, down: number) {
    await phone.look();
    await phone.touchDown(start);
    for (const share of [0.25, 0.5, 0.75, 1])
      await phone.touchMove({ x: start.x + across * share, y: start.y + down * share });
    await phone.touchUp();
    return music.inputValue();
  }
  expect(await drag(width, 4)).toBe('100');
  expect(await drag(0, 0)).toBe('0');
  await music.fill('70');
  expect(await drag(6, -80)).toBe('70');
  expect(await phone.text()).toContain('Music 70%');
  expect((await music.boundingBox())!.y).toBeLessThan(y);
});

test('half speed halves the ticks in a second and nothing else, and is marked', async () => {
  const phone = await open();
  // Home goes to the least that the slider allows, which must be the least that a save may hold.
  await inSettings(phone, () => slider(phone, 'Game speed').press('Home'));
  await reload(phone);
  await phone.tap();
  await phone.advanceFrames(60);
  expect((await phone.state()).tick).toBe(30);
  await playByTouch(phone, [[40, 47]]);
  await expectPresses(phone, [[40, 47]], 60);
  expect(await runOut(phone)).toMatchObject(stateInNode([[40, 47]]));
  expect(await phone.text()).toContain('Assisted: 50% speed');
  await reload(phone);
  expect(await phone.text()).toMatch(/Best .* \(assisted\)/);
});

test('playing without holding makes a tap a full jump, also over a pause, and is marked', async () => {
  const phone = await open();
  await inSettings(phone, () => toggle(phone, 'Play without holding').check());
  await reload(phone);
  await phone.tap();
  await playByTouch(phone, [[10, 11]]);
  await phone.tapButton('Pause');
  await phone.tapButton('Resume');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  await playByTouch(phone, [[40, 41]]);
  await expectPresses(
    phone,
    [
      [10, 40],
      [40, 70],
    ],
    70,
  );
  await runOut(phone);
  expect(await phone.text()).toMatch(/Assisted: no holding.*\(assisted\)/);
});

test('an assist used for part of a run marks all of it, and not the next', async () => {
  const phone = await open();
  await phone.tap();
  for (const percent of ['75', '100']) {
    await phone.tapButton('Pause');
    await inSettings(phone, () => slider(phone, 'Game speed').fill(percent));
    await phone.tapButton('Resume');
    await phone.advanceFrames(COUNTDOWN_FRAMES + 10);
  }
  await runOut(phone);
  expect(await phone.text()).toContain('Assisted: 75% speed');
  await phone.tap();
  await runOut(phone);
  expect(await phone.text()).not.toContain('Assisted:');
});

test('a distance set with an assist is marked beside a score that was not', async () => {
  const best = { score: 9000, metres: 1, assists: UNASSISTED };
  const phone = await open({ initScript: saveWith({ autoHold: true }, { best }) });
  await phone.tap();
  const { metres } = await runOut(phone);
  await reload(phone);
  expect(await phone.text()).toContain(`Best 9000 ${metres} m (distance assisted)`);
});

test('remapped keys work, and the old ones no longer do', async () => {
  const phone = await open({ size: 'desktop' });
  const { page } = phone;
  await page.getByRole('button', { name: 'Settings' }).click();
  for (const [name, key] of [
    ['Jump key: Space', 'KeyJ'],
    ['Pause key: P', 'KeyQ'],
  ] as const) {
    await page.getByRole('button', { name }).click();
    await page.keyboard.press(key);
  }
  await reload(phone);
  await page.keyboard.press('KeyJ');
  await page.keyboard.press('Space');
  await page.keyboard.press('KeyP');
  await phone.advanceToTick(10);
  await page.keyboard.press('KeyJ');
  await expectPresses(phone, [[10, 11]], 20);
  await page.keyboard.press('KeyQ');
  expect(await phone.screen()).toBe('pause');
});

test('motion follows the system, as it changes, until the player chooses', async () => {
  const phone = await open({ context: { reducedMotion: 'reduce' } });
  // The buildings come when they will, and would make two titles differ.
  await phone.page.route('**/old-town*.js', () => undefined);
  const titleAfterASecond = async () => {
    await reload(phone);
    await phone.advanceFrames(60);
    return picture(phone);
  };
  const choose = (name: string) =>
    inSettings(phone, () => phone.page.getByRole('radio', { name }).check());

  const calm = await titleAfterASecond();
  expect(await isMenuMoving(phone)).toBe(false);
  await choose('full');
  expect((await titleAfterASecond()) === calm).toBe(false);
  expect(await isMenuMoving(phone)).toBe(true);

  await choose('system');
  expect(await isMenuMoving(phone)).toBe(false);
  await phone.page.emulateMedia({ reducedMotion: 'no-preference' });
  await phone.page.locator('#ui:not(.reduced-motion)').waitFor();
  expect(await isMenuMoving(phone)).toBe(true);
  await choose('reduced');
  expect((await titleAfterASecond()) === calm).toBe(true);
});

test('high contrast darkens the sky and the menus', async () => {
  const phone = await open();
  const look = () =>
    phone.page.evaluate(() => {
      const canvas = document.querySelector('canvas')!;
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height / 2);
      const light = data.reduce((sum, value, at) => (at % 4 === 3 ? sum : sum + value), 0);
      const button = [...document.querySelectorAll('button')].at(-1)!;
      return { light, button: getComputedStyle(button).backgroundColor };
    });
  const usual = await look();
  await inSettings(phone, () => toggle(phone, 'High contrast').check());
  const atOnce = await look();
  expect(atOnce.light).toBeLessThan(usual.light * 0.9);
  expect(atOnce.button).not.toBe(usual.button);
  await reload(phone);
  expect(await look()).toEqual(atOnce);
});

test('a fall vibrates until haptics are switched off', async () => {
  const phone = await open({
    initScript: 'window.buzzes = 0; navigator.vibrate = () => ++buzzes',
  });
  const buzzesInARun = async () => {
    await reload(phone);
    await phone.tap();
    await runOut(phone);
    return phone.page.evaluate('buzzes');
  };
  expect(await buzzesInARun()).toBeGreaterThan(0);
  await phone.tapButton('Menu');
  await inSettings(phone, () => toggle(phone, 'Haptics').uncheck());
  expect(await buzzesInARun()).toBe(0);
});

test("the settings' styles, once loaded, move nothing on another page", async () => {
  const phone = await open();
  async function districtBox() {
    await phone.tapButton('Stages');
    const box = await phone.page.locator('.district').first().boundingBox();
    await phone.tapButton('Back');
    return box;
  }
  const before = await districtBox();
  await inSettings(phone, () => slider(phone, 'Music').waitFor());
  expect(await districtBox()).toEqual(before);
});
