// The session's screens, with every output mocked.

import fc from 'fast-check';
import { endlessMode } from '../../../src/app/session/mode';
import { modeFrom } from '../../../src/app/session/page-parameters';
import { NEW_SAVE } from '../../../src/core/progress/save';
import { DEFAULT_SETTINGS } from '../../../src/core/progress/settings';
import { seconds } from '../../../src/core/rules/units';
import { fakeGame, FakeStorage } from './fakes';

type Game = ReturnType<typeof fakeGame>;

test('the settings go back to the screen that opened them', () => {
  const { session } = fakeGame();
  session.openSettings();
  session.togglePause();
  expect(session.screen.name).toBe('title');
  session.play();
  session.pause();
  session.openSettings();
  session.jumpDown(1);
  session.back();
  expect(session.screen.name).toBe('pause');
});

test('a press that no tick has taken does not carry over into the next run', () => {
  const { session, frames } = fakeGame();
  session.play();
  session.jumpDown(1);
  session.quitToTitle();
  session.play();
  frames(3);
  expect(session.current.run.state.hero.state).toBe('run');
});

test('passing the best distance is celebrated once, and only where there is one', () => {
  const { session, scene, frames, runOut } = fakeGame();
  session.play();
  frames(seconds(1));
  session.pause();
  session.play();
  expect(scene.celebrate).not.toHaveBeenCalled();
  expect(runOut().isNewBest).toBe(true);
  expect(scene.celebrate).toHaveBeenCalledTimes(1);
  session.play();
  expect(runOut().isNewBest).toBe(false);
  expect(scene.celebrate).toHaveBeenCalledTimes(1);
});

test('the music carries on across a retry, and stops at the title', () => {
  const { session, sound, runOut } = fakeGame();
  sound.stopMusic.mockClear();
  session.play();
  runOut();
  session.play();
  runOut();
  expect(sound.pauseMusic).not.toHaveBeenCalled();
  expect(sound.stopMusic).not.toHaveBeenCalled();
  session.back();
  expect(sound.stopMusic).toHaveBeenCalledTimes(1);
});

test("settings that arrive with another tab's save take effect", () => {
  const storage = new FakeStorage();
  const { session, sound, runOut } = fakeGame(undefined, storage);
  session.play();
  fakeGame(undefined, storage).session.changeSettings({ musicPercent: 5 });
  runOut();
  expect(sound.setVolumes).toHaveBeenLastCalledWith(5, DEFAULT_SETTINGS.effectsPercent);
});

test('autoplay keeps to its line through assists, a pause in mid-jump and a lost focus', () => {
  const [plain, troubled] = [0, 1].map(() => fakeGame(endlessMode(() => 1, true))) as [Game, Game];
  troubled.session.changeSettings({ autoHold: true });
  while (troubled.session.current.run.state.tick < seconds(15)) {
    troubled.host.onInterruption.mock.calls[0]![0]();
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
    pause: ({ session }) => session.togglePause(),
    back: ({ session }) => session.back(),
    blur: ({ host }) => host.onInterruption.mock.calls[0]![0](),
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
        expect(display.show.mock.lastCall).toEqual([session.screen]);
        expect(session.screen.name === 'over').toBe(
          session.current.run.state.outcome !== 'running',
        );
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
  const mode = await modeFrom(new URLSearchParams(query), () => 7, notify);
  const outing = mode(NEW_SAVE);
  expect(outing).toMatchObject({ id: { kind: 'endless', seed: 7 }, purpose: 'own' });
  expect([outing.steering, outing.autoplay]).toEqual([undefined, undefined]);
  expect(notify.mock.calls).toEqual(notice ? [[expect.stringMatching(notice)]] : []);
});
