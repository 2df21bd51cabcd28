// Playing by real touch events. Each expected state comes from the same presses played in Node.

import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { RULES } from '../../src/core/rules/rules';
import { seconds } from '../../src/core/rules/units';
import { Run } from '../../src/core/sim/run';
import { sweep } from '../support/sweep';
import { swallowNextRelease } from './support/devices';
import { SIZES, type Phone } from './support/phone';
import {
  expectPresses,
  firstSeedWith,
  playByTouch,
  provenUntil,
  reload,
  runOut,
  stateInNode,
  useGames,
} from './support/playing';

const open = useGames();

/** How high the cat is drawn: the mean row of the canvas's cream pixels just over its roof. */
async function drawnRow(phone: Phone, roofY: number): Promise<number> {
  const { hero, view } = await phone.state();
  const box = { x: Math.round(hero.x - view.x) - 16, y: Math.round(roofY - view.y) - 32, side: 32 };
  return phone.page.evaluate(({ x, y, side }) => {
    const { data } = document
      .querySelector('canvas')!
      .getContext('2d')!
      .getImageData(x, y, side, side);
    const rows = [];
    for (let at = 0; at < data.length; at += 4) {
      const isCream = data[at] === 0xff && data[at + 1] === 0xf4 && data[at + 2] === 0xe0;
      if (isCream) rows.push(y + Math.floor(at / 4 / side));
    }
    return rows.reduce((sum, row) => sum + row) / rows.length;
  }, box);
}

/** A course, and the opening of its proven line after which a cat that is left alone falls. */
const FALL = firstSeedWith((seed) =>
  [0, 6, 9, 12, 15]
    .map((second) => provenUntil(seconds(second), seed))
    .find((presses) => new Run(new EndlessCourse(seed)).play(presses).lastHarm === 'fall'),
);

const HOLDS = {
  sample: { sizes: ['sideways' as const], lineSeconds: 11 },
  full: { sizes: ['upright' as const, 'sideways' as const], lineSeconds: 31 },
};

sweep(HOLDS, ({ sizes, lineSeconds }) => {
  describe.each(sizes)('on a phone held %s', (size) => {
    const { width, height } = SIZES[size];

    test('a touch starts without jumping, and the proven line scores as it does in Node', async () => {
      const phone = await open({ size, query: 'seed=7' });
      await phone.advanceFrames(30);
      expect(await phone.state()).toMatchObject({ screen: 'title', tick: 0 });
      await phone.touchDown();
      expect(await phone.advanceToTick(5)).toMatchObject({
        screen: 'play',
        hero: { state: 'run' },
      });
      await phone.touchUp();

      const presses = provenUntil(seconds(lineSeconds), 7);
      await playByTouch(phone, presses, 60);
      // The distance is shown afresh when the score is.
      const { ticksPerPoint } = RULES.score;
      const last = Math.max(seconds(lineSeconds), presses.at(-1)![1]);
      const end = Math.ceil(last / ticksPerPoint) * ticksPerPoint;
      const state = await phone.advanceToTick(end);
      expect(state).toMatchObject({ ...stateInNode(presses, end, 7), screen: 'play', hits: 0 });
      expect(await phone.text()).toMatch(
        new RegExp(`${state.score}.* ${state.metres} m 0:${lineSeconds}`),
      );
    });

    test('a touch-down anywhere, with any finger, jumps on the next tick and frame', async () => {
      const phone = await open({ size });
      await phone.tap();
      const places = [
        { x: 2, y: 2 },
        { x: width / 2, y: 20 },
        { x: 2, y: height - 2 },
        { x: width - 2, y: height - 2 },
      ];
      for (const [finger, place] of places.entries()) {
        const before = await phone.advanceToTick(10 + 40 * finger);
        expect(before.hero.state).toBe('run');
        const row = await drawnRow(phone, before.hero.y);
        await phone.touchDown({ ...place, finger });
        await phone.advanceFrames(1);
        expect(await phone.state()).toMatchObject({
          tick: before.tick + 1,
          hero: { state: 'jump' },
        });
        expect(await drawnRow(phone, before.hero.y)).toBeLessThan(row - 1.5);
        await phone.touchUp(finger);
      }
    });

    test('a fall ends the run, and after 350 ms one touch goes again', async () => {
      const phone = await open({ size, query: `seed=${FALL.seed}` });
      await phone.tap();
      await playByTouch(phone, FALL.found);
      const fall = stateInNode(FALL.found, Infinity, FALL.seed);
      expect(await phone.advanceToTick(fall.tick)).toMatchObject({ ...fall, screen: 'over' });
      expect(await phone.text()).toMatch(`Ran ${fall.metres} m`);

      await phone.tap();
      await phone.advanceFrames(20);
      await phone.tap();
      expect(await phone.screen()).toBe('over');
      await phone.advanceFrames(2);
      await phone.tap();
      expect(await phone.state()).toMatchObject({ screen: 'play', tick: 0 });
      expect((await phone.advanceToTick(5)).hero.state).toBe('run');
    });
  });
});

test('a hold jumps higher than a tap', async () => {
  const phone = await open();
  await phone.tap();
  const roof = (await phone.state()).hero.y;
  await playByTouch(phone, [[10, 12]]);
  const tapped = roof - (await phone.advanceToTick(22)).hero.y;
  await playByTouch(phone, [[60, 78]]);
  const held = roof - (await phone.advanceToTick(81)).hero.y;
  expect(tapped).toBeGreaterThan(16);
  expect(held).toBeGreaterThan(tapped + 24);
});

test('a second finger jumps in the air while the first is down, and holds that jump', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(10);
  await phone.touchDown({ x: 100 });
  await phone.advanceToTick(30);
  await phone.touchDown({ x: 300, finger: 1 });
  expect((await phone.advanceToTick(31)).hero).toMatchObject({ state: 'airJump', airJumps: 0 });
  await phone.touchUp(0);
  await expectPresses(
    phone,
    [
      [10, 30],
      [30, 50],
    ],
    50,
  );
});

test('a whole tap between two frames counts, even where the next frame has no tick', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(10, 144);
  await phone.tap();
  await phone.advanceFrames(1, 144);
  expect((await phone.state()).tick).toBe(10);
  await expectPresses(phone, [[10, 11]], 22);
});

test('a cancelled touch lets go of the jump', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(10);
  await phone.touchDown();
  await phone.advanceToTick(14);
  await phone.touchCancel();
  await playByTouch(phone, [[30, 36]]);
  await expectPresses(
    phone,
    [
      [10, 14],
      [30, 36],
    ],
    45,
  );
});

test('after a release that never arrives, the next tap is still a tap', async () => {
  const phone = await open();
  await phone.tap();
  await swallowNextRelease(phone);
  await playByTouch(phone, [
    [10, 30],
    [80, 82],
  ]);
  await expectPresses(
    phone,
    [
      [10, 80],
      [80, 82],
    ],
    95,
  );
});

test('a finger that is down as the results appear does not press the button under it', async () => {
  const phone = await open();
  await phone.tap();
  await phone.advanceToTick(stateInNode([]).tick);
  const menu = await phone.page.getByText('Menu').evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await phone.tap({ ...menu, holdMs: 400 });
  expect(await phone.screen()).toBe('over');
  await phone.tap(menu);
  expect(await phone.screen()).toBe('title');
});

test('the play surface neither zooms, scrolls nor opens a menu', async () => {
  const phone = await open();
  const cancelled = await phone.page.evaluateHandle(() => {
    const types: string[] = [];
    for (const type of ['touchstart', 'contextmenu']) {
      addEventListener(type, (event) => event.defaultPrevented && types.push(type));
    }
    return types;
  });
  await phone.tap();
  await phone.page.mouse.click(100, 400, { button: 'right' });
  expect(await cancelled.jsonValue()).toEqual(['touchstart', 'contextmenu']);
  const surface = phone.page.locator('#surface');
  expect(await surface.evaluate((element) => getComputedStyle(element).touchAction)).toBe('none');
});

test('the best score survives a reload and a worse run, and a better run is a new best', async () => {
  const phone = await open();
  const play = async (ticks: number) => {
    await phone.tap();
    await phone.play(provenUntil(ticks));
    return runOut(phone);
  };
  const first = await play(seconds(5));
  const record = `Best ${first.score} ${first.metres} m`;
  await reload(phone);
  expect(await phone.text()).toContain(record);

  expect((await play(0)).score).toBeLessThan(first.score);
  expect(await phone.text()).toContain(record);
  expect(await phone.text()).not.toContain('New best');

  const better = await play(seconds(9));
  expect(await phone.text()).toMatch(
    new RegExp(`New best.*Best ${better.score} ${better.metres} m`),
  );
});
