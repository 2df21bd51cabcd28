// A run of the player's own is resumed or credited, and credited once.

import { setImmediate as settled } from 'node:timers/promises';
import { SAVE_KEY } from '../../../src/app/profile/save-store';
import { dayAt, startOfDay } from '../../../src/core/courses/daily';
import { NEW_SAVE, writeSave } from '../../../src/core/progress/save';
import { RUN_LIMITS } from '../../../src/core/progress/stored-runs';
import { seconds } from '../../../src/core/rules/units';
import { pressesFor } from '../../support/endless';
import { fakeGame, FakeStorage, network, NOW, onSeed, type Game } from '../fakes';

/** Seed 1's proven line for some 20 s, and then nothing. */
const SHORT_RUN = pressesFor(1, 150).filter(([down]) => down < seconds(20));

afterEach(() => (network.isDown = false));

async function hiddenAt(tick: number, presses = SHORT_RUN) {
  const game = fakeGame();
  await game.choose('Run');
  const left = game.play(presses, tick).clone();
  game.hide();
  return { game, left };
}

async function reopened({ storage }: Pick<Game, 'storage'>, link?: string) {
  const game = fakeGame(onSeed(2), storage, link);
  await settled();
  return game;
}

describe('a run that the game was closed in', () => {
  test('comes back paused where it was, ends as if it had never stopped, and leads to a new course', async () => {
    const { game, left } = await hiddenAt(SHORT_RUN[3]![1] + 1);
    const second = await reopened(game);
    expect(second.screen()).toBe('pause');
    expect(second.session.current.run.state).toEqual(left);
    await second.choose('Resume');
    const unbroken = fakeGame();
    await unbroken.choose('Run');
    expect(second.play(SHORT_RUN)).toEqual(unbroken.play(SHORT_RUN));
    await settled();
    expect(second.save()).toMatchObject({ interrupted: null, figures: { runs: 1 } });
    await second.choose('Run again');
    expect(second.session.current.setup.id).toMatchObject({ seed: 2 });
  });

  test('keeps its lessons learned', async () => {
    const { game } = await hiddenAt(seconds(12));
    expect((await reopened(game)).save().learned).toEqual(expect.arrayContaining(['tap', 'hold']));
  });

  test.each([
    ['the title is touched before it is offered', undefined],
    ['a link is opened and left', '#run=abc'],
  ])('is credited and announced when %s, and another is paused', async (_, link) => {
    const { game, left } = await hiddenAt(seconds(15));
    const second = fakeGame(onSeed(2), game.storage, link);
    if (link) await settled().then(() => second.choose('Back'));
    await second.choose('Run');
    expect(second.screen()).toBe('play');
    second.frames(30);
    second.session.pause();
    const { score, metres } = left;
    expect(second.save()).toMatchObject({
      best: { score, metres },
      figures: { runs: 1, metres },
      interrupted: { course: { seed: 2 } },
    });
    expect(second.notices()).toEqual([expect.stringContaining(`${score} points, ${metres} m`)]);
  });

  test('that is too long to be a ghost is still kept', async () => {
    const presses = pressesFor(1, 43_000);
    const ticks = RUN_LIMITS.ticks + 1;
    const { game } = await hiddenAt(1);
    const played = presses.filter(([, up]) => up < ticks);
    const interrupted = { ...game.save().interrupted!, presses: played, ticks };
    game.storage.items.set(SAVE_KEY, writeSave({ ...NEW_SAVE, interrupted }));
    const second = await reopened(game);
    await second.choose('Resume');
    second.play(presses, ticks + 100);
    second.hide();
    expect((await reopened(second)).session.current.run.state.tick).toBe(ticks + 100);
  });

  test("that is yesterday's daily says so, and leads to today's", async () => {
    const first = fakeGame();
    await first.choose('Daily');
    await first.choose('Run');
    first.frames(30);
    first.hide();
    const second = await reopened(first);
    second.clock.now = startOfDay(dayAt(NOW) + 1);
    expect(second.text()).toMatch(/Daily #425: .* of 1 March/);
    await second.choose('Restart');
    expect(second.session.current.setup.id).toEqual({ kind: 'daily', day: dayAt(NOW) + 1 });
  });
});

describe('a run that is open in two tabs', () => {
  test.each([1, 2])('counts once when both quit it, from a save of version %d', async (version) => {
    const { game, left } = await hiddenAt(seconds(15));
    const stored = JSON.parse(game.storage.read(SAVE_KEY)!);
    if (version === 1) delete stored.interrupted.id;
    const storage = new FakeStorage();
    storage.write(SAVE_KEY, JSON.stringify({ ...stored, version }));
    const tabs = [await reopened({ storage }), await reopened({ storage })];
    for (const tab of tabs) await tab.choose('Quit');
    expect(tabs[1]!.save().figures).toMatchObject({ runs: 1, metres: left.metres });
  });

  test('adds only the rest when one quits it and the other plays on', async () => {
    const { game } = await hiddenAt(seconds(5));
    await (await reopened(game)).choose('Quit');
    await game.choose('Resume');
    const { metres, score, tick } = game.play(SHORT_RUN);
    expect(game.save()).toMatchObject({
      best: { score },
      figures: { runs: 1, metres, ticks: tick },
    });
  });
});

test('offline, a page says that it did not load, and a run is credited on a later visit', async () => {
  network.isDown = true;
  const game = fakeGame();
  await game.choose('Stages');
  await game.choose('Run');
  const { score } = game.play(SHORT_RUN);
  await settled();
  expect(game.notices()).toEqual([
    expect.stringContaining('did not load'),
    expect.stringContaining('Your run is saved'),
  ]);
  expect(game.save().best!.score).toBe(score);
  expect(game.buttons()).toContain('Share');

  network.isDown = false;
  const later = await reopened(game);
  expect(later.save()).toMatchObject({ uncredited: [], figures: { runs: 1 } });
  expect(later.screen()).toBe('title');
});
