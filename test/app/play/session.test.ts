// The session's screens, with every output mocked.

import { setImmediate as settled } from 'node:timers/promises';
import fc from 'fast-check';
import { autoplayMode } from '../../../src/app/modes/demo/demo-mode';
import { homeModeFrom } from '../../../src/app/page-parameters';
import { NEW_SAVE } from '../../../src/core/progress/save';
import { DEFAULT_SETTINGS } from '../../../src/core/progress/settings';
import { seconds } from '../../../src/core/rules/units';
import { RULESET_1 } from '../../../src/core/rulesets/v1';
import { COUNTDOWN_FRAMES, fakeGame, FakeStorage, type Game } from '../fakes';

test('the settings go back to the screen that opened them', async () => {
  const { session, choose, screen } = fakeGame();
  await choose('Settings');
  expect(screen()).toBe('settings');
  session.escape();
  expect(screen()).toBe('title');
  await choose('Run');
  session.pause();
  await choose('Settings');
  session.jumpDown(1);
  session.escape();
  expect(screen()).toBe('pause');
});

test('a page that is slow to come does not pull the player out of a run', async () => {
  const { session, screen } = fakeGame();
  session.open('journal');
  session.jumpDown(1);
  await settled();
  expect(screen()).toBe('play');
});

test('a press that no tick has taken does not carry over into the next run', () => {
  const { session, frames } = fakeGame();
  session.setOff();
  session.jumpDown(1);
  session.quit();
  session.setOff();
  frames(3);
  expect(session.current.run.state.hero.state).toBe('run');
});

test('passing the best distance is celebrated once, and only where there is one', () => {
  const { session, scene, frames, runOut, text } = fakeGame();
  session.setOff();
  frames(seconds(1));
  session.pause();
  session.runAgain();
  expect(scene.celebrate).not.toHaveBeenCalled();
  runOut();
  expect(text()).toContain('New best!');
  expect(scene.celebrate).toHaveBeenCalledTimes(1);
  session.runAgain();
  runOut();
  expect(text()).not.toContain('New best!');
  expect(scene.celebrate).toHaveBeenCalledTimes(1);
});

test('the music carries on across a retry, and stops at the title', () => {
  const { session, sound, runOut } = fakeGame();
  sound.stopMusic.mockClear();
  session.setOff();
  runOut();
  session.runAgain();
  runOut();
  expect(sound.pauseMusic).not.toHaveBeenCalled();
  expect(sound.stopMusic).not.toHaveBeenCalled();
  session.escape();
  expect(sound.stopMusic).toHaveBeenCalledTimes(1);
});

test("settings that arrive with another tab's save take effect", () => {
  const storage = new FakeStorage();
  const { session, sound, runOut } = fakeGame(undefined, storage);
  session.setOff();
  fakeGame(undefined, storage).setSettings({ musicPercent: 5 });
  runOut();
  expect(sound.setVolumes).toHaveBeenLastCalledWith(5, DEFAULT_SETTINGS.effectsPercent);
});

test('autoplay keeps to its line through assists, a pause in mid-jump and a lost focus', () => {
  const [plain, troubled] = [0, 1].map(() => fakeGame(() => autoplayMode(1, RULESET_1))) as [
    Game,
    Game,
  ];
  troubled.setSettings({ autoHold: true });
  while (troubled.session.current.run.state.tick < seconds(15)) {
    troubled.hide();
    troubled.session.pause();
    troubled.session.resume();
    troubled.frames(80);
  }
  plain.frames(troubled.session.current.run.state.tick);
  expect(troubled.session.current.run.state).toEqual(plain.session.current.run.state);
  expect(troubled.host.vibrate).not.toHaveBeenCalled();
});

test('whatever the input, a run moves only in play, and the display shows the screen', () => {
  const inputs: Record<string, (game: Game) => void> = {
    down: ({ session }) => session.jumpDown(1),
    up: ({ session }) => session.jumpUp(1),
    pause: ({ session }) => session.escape(),
    back: ({ shell }) => shell.back(),
    blur: ({ hide }) => hide(),
    frame: ({ frames }) => frames(1),
    wait: ({ frames }) => frames(90),
  };
  const names = fc.array(fc.constantFrom(...Object.keys(inputs)), { minLength: 30, maxLength: 60 });
  fc.assert(
    fc.property(names, (sequence) => {
      const game = fakeGame();
      const { session, display } = game;
      for (const name of sequence) {
        const { state } = session.current.run;
        const [wasPlaying, tick] = [session.isPlaying, state.tick];
        inputs[name]!(game);
        if (!wasPlaying) expect(state.tick).toBe(tick);
        if (name === 'blur') expect(session.isPlaying).toBe(false);
        expect(display.show.mock.lastCall![0].at(-1)).toBe(game.shell.top);
        expect(game.screen() === 'over').toBe(session.current.run.state.outcome !== 'running');
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['seed=7&autoplay=0', null],
  ['seed=', /A seed is/],
  ['seed=-1', /A seed is/],
  ['seed=1.5', /A seed is/],
  ['level=', /no level/],
  ['steer', /needs a level/],
])('?%s leaves a plain endless run, with the notice %s', async (query, notice) => {
  const notify = jest.fn();
  const mode = (await homeModeFrom(new URLSearchParams(query), () => 7, notify))(NEW_SAVE);
  const setup = mode.setUp(NEW_SAVE);
  expect([mode.purpose, setup.id]).toMatchObject([
    'own',
    { kind: 'endless', seed: 7, metres: null },
  ]);
  expect([setup.steering, setup.autoplay]).toEqual([undefined, undefined]);
  expect(notify.mock.calls).toEqual(notice ? [[expect.stringMatching(notice)]] : []);
});

describe('a jump that is under way at a pause', () => {
  /** Presses at tick 30, lets `interrupt` act 3 ticks later, and gives the height of the jump. */
  async function heightOfJump(
    interrupt: (game: Game) => Game | Promise<Game>,
    upAt = 60,
    autoHold = false,
  ) {
    const first = fakeGame();
    first.setSettings({ autoHold });
    first.session.setOff();
    first.frames(30);
    first.session.jumpDown(1);
    first.frames(3);
    const { session, frames } = await interrupt(first);
    const { state } = session.current.run;
    let highest = 0;
    while (state.tick < 80) {
      if (state.tick === upAt) for (const finger of [1, 2]) session.jumpUp(finger);
      frames(1);
      highest = Math.min(highest, state.hero.y);
    }
    return -highest;
  }

  const carryOn = (game: Game) => game;

  function pause(game: Game) {
    game.session.pause();
    game.session.jumpUp(1);
    game.session.resume();
    game.session.jumpDown(2);
    return game;
  }

  async function reopen(game: Game) {
    game.hide();
    const next = fakeGame(undefined, game.storage);
    await settled();
    next.session.resume();
    return next;
  }

  test.each([
    ['held to its top', pause, 60, false],
    ['let go just after the countdown', pause, 36, false],
    ['the page is closed', reopen, 60, false],
    ['the page is closed, without holding', reopen, 34, true],
  ])('ends as it would have: %s', async (_, interrupt, upAt, autoHold) => {
    const height = await heightOfJump(carryOn, upAt, autoHold);
    expect(await heightOfJump(interrupt, upAt, autoHold)).toBe(height);
  });

  test('is not held for ever', () => {
    const game = fakeGame();
    game.session.setOff();
    game.session.jumpDown(1);
    game.frames(3);
    pause(game).frames(COUNTDOWN_FRAMES + seconds(2));
    expect(game.session.current.recording().presses[0]![1]).toBeLessThan(seconds(1));
  });
});
