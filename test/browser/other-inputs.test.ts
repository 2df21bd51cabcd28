// The mouse, the keys and a gamepad, in play and in the menus.

import type { Locator } from 'playwright-core';
import { sweep } from '../support/sweep';
import { connectGamepad } from './support/devices';
import { choose } from './support/layout';
import { COUNTDOWN_FRAMES, expectPresses, runOut, useGames } from './support/playing';
import { saveWith } from './support/saves';

const open = useGames();

test('the main mouse button starts, jumps and holds, and the others do nothing', async () => {
  const phone = await open({ size: 'desktop' });
  const { mouse } = phone.page;
  await mouse.click(720, 450);
  await phone.advanceToTick(5);
  await mouse.click(720, 450, { button: 'right' });
  await phone.advanceToTick(10);
  await mouse.down();
  await phone.advanceToTick(17);
  await mouse.up();
  await expectPresses(phone, [[10, 17]], 30);
});

sweep({ sample: ['Space'], full: ['Space', 'ArrowUp', 'KeyW'] }, (keys) => {
  test.each(keys)('%s starts, jumps, holds and goes again', async (key) => {
    const phone = await open({ size: 'desktop' });
    const { keyboard } = phone.page;
    await keyboard.press(key);
    await phone.advanceToTick(10);
    await keyboard.down(key);
    await phone.advanceToTick(14);
    // A key that repeats is still one press.
    await keyboard.down(key);
    await phone.advanceToTick(17);
    await keyboard.up(key);
    await expectPresses(phone, [[10, 17]], 30);

    await keyboard.down(key);
    await runOut(phone);
    await keyboard.down(key);
    await keyboard.up(key);
    expect(await phone.screen()).toBe('over');
    await keyboard.press(key);
    await expectPresses(phone, [], 5);
  });
});

test('a gamepad starts, jumps, holds, pauses and goes again, and losing it pauses', async () => {
  const phone = await open({ size: 'sideways' });
  const pad = await connectGamepad(phone);
  await pad.press('a');
  await phone.advanceToTick(10);
  await pad.down('a');
  await phone.advanceToTick(17);
  await pad.up('a');
  await expectPresses(phone, [[10, 17]], 30);

  await pad.press('start');
  expect(await phone.screen()).toBe('pause');
  await pad.press('a');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  await expectPresses(phone, [[10, 17]], 40);

  await runOut(phone);
  await pad.press('a');
  await phone.advanceToTick(10);
  await pad.down('b');
  await phone.advanceToTick(15);
  await pad.unplug();
  expect(await phone.state()).toMatchObject({ screen: 'pause', tick: 15 });
  await phone.page.keyboard.press('Escape');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  await expectPresses(phone, [[10, 30]], 30);
});

test('no other device disturbs the one in use', async () => {
  const phone = await open({ size: 'sideways', query: 'level=first-rats&steer' });
  const pedals = await connectGamepad(phone, { index: 0, axes: [1, 1] });
  const pad = await connectGamepad(phone);
  await pad.press('a');
  const { hero } = await phone.state();
  await pedals.lean(0);
  await pedals.lean(1);
  await phone.advanceFrames(10);
  expect((await phone.state()).hero.x).toBe(hero.x);
  await pedals.unplug();
  expect(await phone.screen()).toBe('play');

  await phone.page.keyboard.down('ArrowRight');
  await pad.unplug();
  await phone.advanceFrames(10);
  expect(await phone.state()).toMatchObject({ screen: 'play', hero: { state: 'run' } });
});

test('keys are named as marked, a rebound jump starts a run, and Escape leaves every menu', async () => {
  const keys = { jump: ['ArrowDown', 'Escape'], left: ['KeyA'], right: ['KeyD'], pause: ['KeyP'] };
  const phone = await open({
    size: 'small',
    initScript: `${saveWith({ keys })};
      navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])`,
  });
  const { page, cdp } = phone;
  async function expectEscapeFrom(control: Locator, screen: string) {
    await control.focus();
    await page.keyboard.press('Escape');
    expect(await phone.screen()).toBe(screen);
  }
  await choose(phone, 'Settings');
  await page.getByRole('button', { name: 'Left key: Q' }).waitFor();
  // A key that the browser's layout did not tell of.
  await choose(phone, 'Right key: D');
  await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Semicolon', key: 'm' });
  expect(await phone.text()).toContain('Right: M.');
  await expectEscapeFrom(page.getByRole('slider', { name: 'Music' }), 'title');

  await choose(phone, 'Journal');
  await choose(phone, 'Code');
  const field = page.getByRole('textbox');
  // Or iOS would zoom to it.
  expect(await field.evaluate((box) => getComputedStyle(box).fontSize)).toBe('16px');
  await expectEscapeFrom(field, 'title');

  await page.keyboard.press('ArrowDown');
  expect(await phone.screen()).toBe('play');
  await page.keyboard.press('p');
  await expectEscapeFrom(page.getByRole('button', { name: 'Quit' }), 'countdown');
  await runOut(phone);
  await expectEscapeFrom(page.getByRole('button', { name: 'Run again' }), 'title');
});

test.each(['small', 'sideways'] as const)('the arrows reach all of the %s room', async (size) => {
  const phone = await open({ size });
  const { page } = phone;
  await choose(phone, 'Journal');
  await page.locator('.house').waitFor();
  await page.keyboard.press('ArrowDown');
  // From each control that has been reached, it tries every arrow.
  const missed = await page.evaluate(() => {
    const reached = new Set([document.activeElement as HTMLElement]);
    for (const from of reached) {
      for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
        from.focus();
        from.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
        reached.add(document.activeElement as HTMLElement);
      }
    }
    const all = [...document.querySelectorAll<HTMLElement>('.journal button')];
    return all.filter((button) => !reached.has(button)).map((button) => button.outerHTML);
  });
  expect(missed).toEqual([]);

  const pad = await connectGamepad(phone);
  await page.getByRole('button', { name: 'Medals' }).focus();
  await pad.press('down');
  expect(await page.locator('.about').innerText()).toContain('Looks');
  await pad.press('a');
  await page.getByRole('dialog', { name: 'Looks' }).waitFor();
  await pad.press('b', 'down');
  expect(await page.locator('.about').innerText()).toContain('Keepsakes');
});

test('a gamepad works the menus', async () => {
  const phone = await open({ size: 'sideways' });
  const pad = await connectGamepad(phone);
  await pad.press('right', 'a');
  const music = phone.page.getByRole('slider', { name: 'Music' });
  await music.waitFor();
  await pad.lean(0, 1);
  await pad.lean(0, 0);
  await pad.press('left', 'left', 'down', 'down', 'a');
  expect(await music.inputValue()).toBe('60');
  expect(await phone.page.getByRole('switch', { name: 'Haptics' }).isChecked()).toBe(false);
  await pad.press('b');
  expect(await phone.screen()).toBe('title');

  await pad.press('a', 'start', 'up', 'a');
  expect(await phone.screen()).toBe('title');
  await pad.press('a');
  await runOut(phone);
  await pad.press('b');
  expect(await phone.screen()).toBe('title');
});
