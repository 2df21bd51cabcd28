// The same game at any refresh rate, size and pixel ratio.

import { PNG } from 'pngjs';
import { provenLine } from '../../src/core/courses/endless/endless-course';
import { RULES } from '../../src/core/rules/rules';
import { PIXEL, seconds } from '../../src/core/rules/units';
import { sweep } from '../support/sweep';
import { SIZES, type Phone } from './support/phone';
import { expectPresses, picture, SEED, stateInNode, useGames } from './support/playing';

const open = useGames();

const SECONDS = 6;
const RATES = [
  [30, 'upright'],
  [60, 'small'],
  [90, 'desktop'],
  [120, 'sideways'],
  [144, 'upright'],
] as const;
const RATIOS = [
  [1, 'desktop'],
  [2, 'small'],
  [2.625, 'upright'],
  [3, 'sideways'],
] as const;
const LEAST_AHEAD = (Math.max(...RULES.tierSpeeds) * seconds(1.2)) / PIXEL;

sweep({ sample: RATES.filter(([hz]) => hz === 90), full: RATES }, (rates) => {
  test.each(rates)('%d Hz on the %s screen gives the state that Node does', async (hz, size) => {
    const phone = await open({ size, query: `autoplay&seed=${SEED}` });
    await phone.advanceFrames(SECONDS * hz, hz);
    const state = await phone.state();
    expect(state).toMatchObject(stateInNode(provenLine(SEED), seconds(SECONDS)));
    expect(state.view.x + state.view.width - state.hero.x).toBeGreaterThanOrEqual(LEAST_AHEAD);
  });
});

test('a stall of two seconds is no leap forward', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceFrames(1, 1 / 2);
  expect((await phone.state()).tick).toBeLessThanOrEqual(seconds(0.1));
});

async function expectFilled(phone: Phone): Promise<void> {
  const { width, height } = phone.page.viewportSize()!;
  const box = (await phone.page.locator('canvas').boundingBox())!;
  expect(box).toMatchObject({ x: 0, y: 0 });
  for (const spare of [box.width - width, box.height - height]) {
    expect(spare).toBeGreaterThan(-0.2);
    expect(spare).toBeLessThan(4);
  }
}

test('the run carries on through a turn of the phone, and a pause is redrawn to fit', async () => {
  const phone = await open();
  const turn = async (size: 'upright' | 'sideways') => {
    await phone.page.setViewportSize({ width: SIZES[size].width, height: SIZES[size].height });
    await phone.waitForState(({ view }) => view.width > view.height === (size === 'sideways'));
    await expectFilled(phone);
  };
  await phone.tap();
  await phone.advanceToTick(10);
  await phone.tap({ holdMs: 100 });
  await turn('sideways');
  await phone.advanceToTick(25);
  await phone.tap({ x: 800, y: 300 });
  await expectPresses(
    phone,
    [
      [10, 16],
      [25, 26],
    ],
    35,
  );

  await phone.tapButton('Pause');
  await turn('upright');
  const { data } = PNG.sync.read(Buffer.from((await picture(phone)).split(',')[1]!, 'base64'));
  expect(new Set(data).size).toBeGreaterThan(20);
});

sweep({ sample: RATIOS.filter(([ratio]) => !Number.isInteger(ratio)), full: RATIOS }, (ratios) => {
  describe.each(ratios)('at ratio %d', (ratio, size) => {
    // Emulation alone lays the page out in CSS pixels and enlarges it, which no real screen does.
    const openAtRatio = useGames([`--force-device-scale-factor=${ratio}`]);

    test(`the ${size} screen is filled with equal, whole pixels`, async () => {
      const phone = await openAtRatio({ size, deviceScaleFactor: ratio });
      await expectFilled(phone);
      const { scale } = (await phone.state()).view;
      expect(Number.isInteger(scale)).toBe(true);

      await phone.page.locator('#ui').evaluate((menus) => menus.remove());
      const shown = PNG.sync.read(await phone.page.screenshot());
      const drawn = PNG.sync.read(Buffer.from((await picture(phone)).split(',')[1]!, 'base64'));
      const colourAt = ({ data, width }: PNG, x: number, y: number) =>
        data.readUInt32BE((y * width + x) * 4);
      let wrong = 0;
      // The last row and column can be part of a device pixel, where the ratio is not whole.
      for (let y = 0; y < shown.height - 1; y++) {
        for (let x = 0; x < shown.width - 1; x++) {
          if (colourAt(shown, x, y) !== colourAt(drawn, (x / scale) | 0, (y / scale) | 0)) wrong++;
        }
      }
      expect(wrong).toBe(0);
    });
  });
});
