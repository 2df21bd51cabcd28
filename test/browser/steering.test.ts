// ?level=NAME&steer: by keys, a gamepad and the left thumb.

import { blur, connectGamepad, swallowNextRelease } from './support/devices';
import type { Phone } from './support/phone';
import { COUNTDOWN_FRAMES, expectPresses, useGames } from './support/playing';

const open = useGames();

/** It begins with a stretch of plain roof. */
const STEERED = { query: 'level=first-rats&steer', size: 'sideways' } as const;
const LEFT_THUMB = { x: 150, y: 300, finger: 0 };
const RIGHT_THUMB = { x: 700, y: 300, finger: 1 };

async function expectGoing(phone: Phone, direction: -1 | 1): Promise<void> {
  const before = await phone.state();
  await phone.advanceFrames(direction > 0 ? 16 : 12);
  const { hero } = await phone.state();
  expect(Math.sign(hero.x - before.hero.x)).toBe(direction);
  expect(hero.facing).toBe(direction);
}

async function expectIdle(phone: Phone): Promise<void> {
  await phone.advanceFrames(25);
  const { hero } = await phone.state();
  expect(hero.state).toBe('idle');
  await phone.advanceFrames(5);
  expect((await phone.state()).hero).toEqual(hero);
}

test('the arrows and A/D steer, the latest key decides, and the edge is a bound', async () => {
  const phone = await open(STEERED);
  const { keyboard } = phone.page;
  await phone.tap();
  // Standing still ends a running hero's run within this.
  await phone.advanceFrames(90);
  await expectIdle(phone);
  for (const [left, right] of [
    ['ArrowLeft', 'ArrowRight'],
    ['KeyA', 'KeyD'],
  ] as const) {
    await keyboard.down(right);
    await expectGoing(phone, 1);
    await keyboard.down(left);
    await expectGoing(phone, -1);
    await keyboard.up(right);
    await keyboard.up(left);
    await expectIdle(phone);
    expect((await phone.state()).hero.facing).toBe(-1);
  }
  await keyboard.down('ArrowLeft');
  await phone.advanceFrames(60);
  await expectIdle(phone);
  expect(await phone.state()).toMatchObject({ screen: 'play', hits: 0 });
  expect((await phone.state()).hero.x).toBeGreaterThan(0);
});

test("a gamepad's cross and stick steer, also when held from before the run", async () => {
  const phone = await open(STEERED);
  const pad = await connectGamepad(phone);
  await pad.down('right');
  await phone.tap();
  await expectGoing(phone, 1);
  await pad.up('right');
  await pad.lean(-1);
  await expectGoing(phone, -1);
  await pad.lean(0.2);
  await expectIdle(phone);
});

test('the left thumb steers by dragging while the right thumb jumps', async () => {
  const phone = await open(STEERED);
  await phone.tap();
  await phone.touchDown(LEFT_THUMB);
  await expectIdle(phone);
  await phone.touchMove({ x: LEFT_THUMB.x + 120 });
  await expectGoing(phone, 1);
  await phone.touchDown(RIGHT_THUMB);
  await phone.advanceFrames(1);
  expect((await phone.state()).hero.state).toBe('jump');
  await phone.touchUp(RIGHT_THUMB.finger);
  // Turning round takes no long way back, and works in the air.
  await phone.touchMove({ x: LEFT_THUMB.x + 70 });
  await phone.advanceFrames(6);
  await expectGoing(phone, -1);
  await phone.touchCancel();
  await expectIdle(phone);
});

test('each device is taught until it has steered, and the stick follows the thumb', async () => {
  const phone = await open(STEERED);
  const stick = phone.page.locator('.stick');
  expect(await stick.isVisible()).toBe(false);
  await phone.tap({ holdMs: 50 });
  await phone.page.getByText('Drag on the left to move').waitFor();
  expect(await stick.isVisible()).toBe(true);
  await phone.touchDown(LEFT_THUMB);
  await phone.advanceFrames(1);
  const { x, y, width, height } = (await stick.boundingBox())!;
  expect([x + width / 2, y + height / 2]).toEqual([LEFT_THUMB.x, LEFT_THUMB.y]);
  await phone.touchMove({ x: LEFT_THUMB.x + 20 });
  await phone.advanceFrames(1);
  expect(await phone.text()).not.toContain('Drag');
  await phone.touchUp();
  await phone.advanceFrames(1);
  expect(await stick.isVisible()).toBe(false);

  await phone.page.keyboard.press('Space');
  await phone.advanceFrames(1);
  expect(await phone.text()).toContain('Move with ← and →. Jump with Space');
  const pad = await connectGamepad(phone);
  await pad.press('a');
  expect(await phone.text()).toContain('Move with the stick');
  await pad.lean(1);
  expect(await phone.text()).not.toContain('Move with');
});

test('a thumb whose release was lost stops steering at the next touch', async () => {
  const phone = await open(STEERED);
  await phone.tap();
  await swallowNextRelease(phone);
  await phone.touchDown(LEFT_THUMB);
  await phone.touchMove({ x: LEFT_THUMB.x + 40 });
  await phone.touchUp();
  await phone.tap(LEFT_THUMB);
  await expectIdle(phone);
});

test('a held key steers on after a pause or a restart, but not once the focus has gone', async () => {
  const phone = await open(STEERED);
  const { keyboard } = phone.page;
  await phone.tap();
  await keyboard.down('ArrowRight');
  await keyboard.press('Escape');
  await keyboard.press('Escape');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  await expectGoing(phone, 1);
  await keyboard.press('Escape');
  await phone.tapButton('Restart');
  await expectGoing(phone, 1);

  await keyboard.press('Escape');
  await blur(phone);
  await phone.tapButton('Restart');
  await expectIdle(phone);
});

test('without ?steer, the same keys and drag leave a running hero alone', async () => {
  const phone = await open({ size: 'sideways' });
  await phone.tap();
  await phone.page.keyboard.down('ArrowLeft');
  await phone.advanceToTick(10);
  await phone.touchDown(LEFT_THUMB);
  await phone.touchMove({ x: 20 });
  await expectPresses(phone, [[10, 30]], 30);
});
