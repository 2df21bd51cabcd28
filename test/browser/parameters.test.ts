// ?seed, ?autoplay, ?debug and ?level.

import { EndlessCourse, provenLine } from '../../src/core/courses/endless/endless-course';
import { NEWEST_RULESET } from '../../src/core/rulesets/look-up';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import { Run } from '../../src/core/sim/run';
import { seconds } from '../../src/core/rules/units';
import { LEVEL_SOURCES } from '../../src/generated/levels';
import { ROOMS, ROOMS_2 } from '../../src/generated/rooms';
import { sweep } from '../support/sweep';
import { HASTY_HZ } from './support/phone';
import {
  firstSeedWith,
  picture,
  runOut,
  stateInNode,
  textAppears,
  useGames,
} from './support/playing';
import { stored } from './support/saves';

const open = useGames();

const ROOM = 'first-rats';
const ROOM_NAMES = [...ROOMS, ...ROOMS_2].map(({ name }) => name);
const LEVELS = LEVEL_SOURCES.map(({ name }) => name).filter((name) => !ROOM_NAMES.includes(name));

describe('?seed', () => {
  test('gives its own course on every run', async () => {
    const seed = 4294967295;
    const expected = stateInNode([], Infinity, seed);
    // Were the seed ignored, the game would draw this one, which ends otherwise.
    const other = firstSeedWith((drawn) =>
      stateInNode([], Infinity, drawn).tick === expected.tick ? undefined : true,
    );
    const phone = await open({
      query: `seed=${seed}`,
      initScript: `crypto.getRandomValues = (array) => array.fill(${other.seed})`,
    });
    for (let run = 0; run < 2; run++) {
      await phone.tap();
      expect(await runOut(phone)).toMatchObject(expected);
    }
  });

  test('means rules 1 unless ?rules names others, and unknown ones are explained', async () => {
    const phone = await open({ query: 'seed=3&rules=2' });
    await phone.tap();
    const { tick, score } = new Run(new EndlessCourse(3, { ruleset: RULESET_2 })).play([]);
    expect(await runOut(phone)).toMatchObject({ tick, score, hits: 3 });

    await phone.page.goto(phone.page.url().replace('rules=2', 'rules=9'));
    await textAppears(phone, 'There are no rules 9');
    await phone.advanceFrames(1);
    await phone.tap();
    expect(await runOut(phone)).toMatchObject(stateInNode([], Infinity, 3));
  });

  test('when absent, each run draws a new one', async () => {
    const phone = await open({
      query: '',
      initScript: () => {
        let next = 0;
        crypto.getRandomValues = (array) => (array as unknown as Uint32Array).fill(next++) as never;
      },
    });
    const ruleset = NEWEST_RULESET;
    for (const seed of [0, 1]) {
      const { tick, score } = new Run(new EndlessCourse(seed, { ruleset, teaches: true })).play([]);
      await phone.tap();
      expect(await runOut(phone)).toMatchObject({ seed, tick, score });
    }
  });

  sweep({ sample: ['cat'], full: ['cat', '4294967296'] }, (seeds) => {
    test.each(seeds)('explains "%s", and the game plays', async (seed) => {
      const phone = await open({ query: `seed=${seed}` });
      expect(await phone.text()).toContain('A seed is a whole number from 0 to 4294967295');
      await phone.tapButton('Dismiss');
      expect(await phone.text()).not.toContain('A seed');
      await phone.tap();
      expect((await phone.advanceToTick(10)).screen).toBe('play');
    });
  });
});

test('?autoplay starts at once, ignores touches and keys, and sets no records', async () => {
  const phone = await open({ query: 'autoplay&seed=0' });
  expect(await phone.screen()).toBe('play');
  for (let touch = 0; touch < 12; touch++) {
    await phone.tap({ holdMs: 200 });
    await phone.page.keyboard.press('Space');
    await phone.advanceFrames(20);
  }
  const end = seconds(8);
  expect(await phone.advanceToTick(end)).toMatchObject(stateInNode(provenLine(0), end, 0));
  await phone.tapButton('Pause');
  await phone.tapButton('Quit');
  expect(await phone.text()).not.toContain('Best');
  expect(await stored(phone)).toBeNull();
});

test('?debug draws over the game and offers a live state that cannot be changed', async () => {
  const phone = await open({ query: 'autoplay&seed=1' });
  const before = await phone.advanceToTick(30);
  await phone.page.evaluate(`{
    const { state } = whisker;
    state.score = state.hero.x = state.view.bands.left = 999;
    whisker.state = null;
    window.whisker = null;
  }`);
  expect(await phone.state()).toEqual(before);
  expect((await phone.advanceToTick(31)).hero.x).toBeGreaterThan(before.hero.x);

  const outlined = await picture(phone);
  await phone.page.goto(phone.page.url().replace('debug&', ''));
  await phone.page.getByRole('button', { name: 'Pause' }).waitFor();
  await phone.advanceFrames(32);
  expect(await phone.page.evaluate(() => 'whisker' in window)).toBe(false);
  const plain = await picture(phone);
  expect(plain === outlined).toBe(false);

  await phone.page.goto(`${phone.page.url()}&debug=state`);
  await phone.state();
  await phone.advanceFrames(32);
  expect((await picture(phone)) === plain).toBe(true);
});

describe('?level', () => {
  sweep({ sample: [ROOM], full: [ROOM, ...LEVELS] }, (names) => {
    test.each(names)('%s is finished unhurt under ?autoplay', async (name) => {
      const phone = await open({ query: `autoplay&level=${name}` });
      const end = await phone.advanceUntil(({ screen }) => screen === 'over', {
        hz: HASTY_HZ,
        stride: 20,
        maxFrames: 3000,
      });
      expect(end).toMatchObject({ hits: 0, hero: { state: 'won' } });
      expect(await phone.text()).toContain('Made it!');
    });
  });

  test('waits for a player, and sets no record', async () => {
    const phone = await open({ query: `level=${ROOM}` });
    expect(await phone.screen()).toBe('title');
    await phone.tap();
    expect((await runOut(phone)).hits).toBeGreaterThan(0);
    expect(await stored(phone)).toBeNull();
  });

  test('explains a name that it does not know', async () => {
    const phone = await open({ query: 'level=nowhere&seed=1' });
    expect(await phone.text()).toContain('There is no level of that name');
    await phone.tap();
    expect(await runOut(phone)).toMatchObject(stateInNode([]));
  });
});
