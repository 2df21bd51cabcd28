// The mouse, the keys and a gamepad, in play and in the menus.

import { sweep } from '../support/sweep';
import { connectGamepad } from './support/devices';
import { COUNTDOWN_FRAMES, expectPresses, runOut, useGames } from './support/playing';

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

test('a gamepad starts, jumps, holds, pauses and goes again', async () => {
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
  await expectPresses(phone, [[10, 15]], 30);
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
