// Pausing, by choice or by losing the page, and the countdown back into play.

import { blur, setHidden } from './support/devices';
import type { Phone } from './support/phone';
import { COUNTDOWN_FRAMES, expectPresses, picture, useGames } from './support/playing';
import { storing } from './support/saves';

const open = useGames();

test('the button, Escape, P, blur and hiding each pause, and none of them jumps', async () => {
  const phone = await open();
  const key = (name: string) => () => phone.page.keyboard.press(name);
  const resume = () => phone.tapButton('Resume');
  const ways = [
    [() => phone.tapButton('Pause'), resume],
    [key('Escape'), key('Escape')],
    [key('p'), key('p')],
    [() => blur(phone), resume],
    [() => setHidden(phone, true).then(() => setHidden(phone, false)), resume],
  ] as const;
  await phone.tap();
  for (const [pause, goOn] of ways) {
    const { tick } = await phone.state();
    await pause();
    await phone.advanceFrames(30);
    expect(await phone.state()).toMatchObject({ screen: 'pause', tick });
    await goOn();
    await phone.advanceFrames(COUNTDOWN_FRAMES);
    await expectPresses(phone, [], tick + 10);
  }
});

test('the countdown shows 3, 2, 1 while the run waits, and can itself be paused', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(10);
  await blur(phone);
  await phone.tapButton('Resume');
  await blur(phone);
  expect(await phone.screen()).toBe('pause');
  await phone.tapButton('Resume');
  await phone.advanceFrames(12);
  for (const count of ['3', '2', '1']) {
    expect(await phone.page.getByRole('status').innerText()).toBe(count);
    expect(await phone.state()).toMatchObject({ screen: 'countdown', tick: 10 });
    await phone.tap();
    await phone.advanceFrames(24);
  }
  await expectPresses(phone, [], 25);
});

test('a second finger can pause while the first holds a jump, which then ends as it would have', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(10);
  await phone.touchDown();
  await phone.advanceToTick(14);
  await phone.tapButton('Pause', 1);
  expect(await phone.screen()).toBe('pause');
  await phone.page.keyboard.press('Escape');
  await phone.advanceFrames(COUNTDOWN_FRAMES);
  await phone.advanceToTick(18);
  await phone.touchUp();
  await expectPresses(phone, [[10, 18]], 30);
});

test('the touch that pauses presses nothing that appears under it', async () => {
  const phone = await open({ initScript: storing('not a save') });
  await phone.tap();
  await phone.page.keyboard.press('Escape');
  const dismiss = (await phone.page.getByRole('button', { name: 'Dismiss' }).boundingBox())!;
  await phone.page.keyboard.press('Escape');
  const pause = (await phone.page.getByRole('button', { name: 'Pause' }).boundingBox())!;
  // The point of the pause button that is nearest to where the notice's button will be.
  const x = Math.max(pause.x + 1, dismiss.x + dismiss.width / 2);
  await phone.tap({ x, y: Math.min(pause.y + pause.height - 1, dismiss.y + dismiss.height / 2) });
  expect(await phone.text()).toMatch(/Paused.*could not be read/);
});

async function countDrawing(phone: Phone) {
  const counter = await phone.page.evaluateHandle(() => {
    const calls = { count: 0 };
    const { prototype } = CanvasRenderingContext2D;
    for (const name of ['drawImage', 'fillRect', 'clearRect'] as const) {
      prototype[name] = new Proxy(prototype[name], {
        apply: (draw, context, args) => (calls.count++, Reflect.apply(draw, context, args)),
      }) as never;
    }
    return calls;
  });
  return async (frames: number) => {
    await counter.evaluate((calls) => (calls.count = 0));
    await phone.advanceFrames(frames);
    return (await counter.jsonValue()).count;
  };
}

test('nothing is drawn while paused, but a lost picture is painted again', async () => {
  const phone = await open();
  const drawnIn = await countDrawing(phone);
  await phone.tap();
  expect(await drawnIn(10)).toBeGreaterThan(10);
  await setHidden(phone, true);
  expect(await drawnIn(60)).toBe(0);

  const before = await picture(phone);
  await phone.page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('2d')!.clearRect(0, 0, canvas.width, canvas.height);
  });
  await setHidden(phone, false);
  expect((await picture(phone)) === before).toBe(true);
});

test('nothing is drawn under the pause menu, the settings or a page', async () => {
  const phone = await open();
  const drawnIn = await countDrawing(phone);
  for (const name of ['Settings', 'Stages']) {
    expect(await drawnIn(2)).toBeGreaterThan(0);
    await phone.tapButton(name);
    await phone.page.getByRole('heading', { name }).waitFor();
    await drawnIn(0);
    expect(await drawnIn(30)).toBe(0);
    await phone.page.keyboard.press('Escape');
  }
  await phone.tap();
  await phone.tapButton('Pause');
  expect(await drawnIn(30)).toBe(0);
});

test('Restart begins the course again, and Quit keeps what the run had reached', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(30);
  await phone.tapButton('Pause');
  await phone.tapButton('Restart');
  expect(await phone.state()).toMatchObject({ screen: 'play', tick: 0 });
  const { score, metres } = await phone.advanceToTick(90);
  await phone.tapButton('Pause');
  await phone.tapButton('Quit');
  expect(await phone.screen()).toBe('title');
  expect(await phone.text()).toContain(`Best ${score} ${metres} m`);
});
