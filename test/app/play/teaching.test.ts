// Rules 2: teaching stops, and a new element is named once.

import { setImmediate as settled } from 'node:timers/promises';
import { newEndlessMode } from '../../../src/app/modes/endless/endless-mode';
import { homeModeFrom } from '../../../src/app/page-parameters';
import { LESSONS } from '../../../src/core/content/lesson';
import { provenLine } from '../../../src/core/courses/endless/endless-course';
import { range } from '../../../src/core/physics/numbers';
import { NEW_SAVE, type Save } from '../../../src/core/progress/save';
import { seconds } from '../../../src/core/rules/units';
import { RULESET_2 as ruleset } from '../../../src/core/rulesets/v2';
import { fakeGame, onSeed, type Game } from '../fakes';

const newcomer = () => fakeGame((save: Save) => newEndlessMode(5, ruleset, save));
const teaches = ({ session }: Game) => 'teaches' in session.current.recording().course;

test('someone who never learns is taught for three runs, whose links say so', async () => {
  const game = newcomer();
  await game.choose('Run');
  const first = game.play(provenLine(5, { ruleset, teaches: true }), seconds(3));
  const taught = [];
  for (let run = 0; run < 5; run++) {
    game.runOut();
    taught.push(teaches(game));
    if (run === 0) {
      await game.choose('Share');
      const friend = fakeGame(undefined, undefined, await game.sentLink());
      await settled();
      expect([teaches(game), friend.text()]).toEqual([
        true,
        expect.stringContaining(`Score to beat ${first.score} `),
      ]);
      await game.choose('Back');
    }
    await game.choose('Run again');
  }
  expect(taught).toEqual([true, true, true, false, false]);
});

test.each([1, 4, 30])(
  'the first gap waits for a newcomer, whose touch of %i ticks clears it',
  async (held) => {
    for (const seed of range(1, 12)) {
      const game = fakeGame((save: Save) => newEndlessMode(seed, ruleset, save));
      await game.choose('Run');
      game.frames(seconds(4));
      const { state, world } = game.session.current.run;
      expect(state.tick).toBeLessThan(seconds(3));
      expect(game.display.showHint).toHaveBeenLastCalledWith('Tap to jump');
      expect(game.scene.showCaption).not.toHaveBeenCalled();

      const roof = world.current.plan.serial;
      game.session.jumpDown(1);
      game.frames(held);
      game.session.jumpUp(1);
      while (!state.hero.grounded && state.hits === 0) game.frames(1);
      // A toe on the far lip is enough.
      game.frames(seconds(0.25));
      expect([seed, state.hits, world.current.plan.serial]).toEqual([seed, 0, roof + 1]);
    }
  },
);

test.each([
  ['', NEW_SAVE, true],
  ['', { ...NEW_SAVE, learned: [...LESSONS] }, false],
  ['seed=5&rules=2', NEW_SAVE, false],
  ['autoplay', NEW_SAVE, false],
])('?%s teaches only while a lesson is unlearned (%#)', async (query, save, isTaught) => {
  const modeFor = await homeModeFrom(new URLSearchParams(query), () => 5, jest.fn());
  expect('teaches' in modeFor(save).setUp(save).id).toBe(isTaught);
});

test('an element is named once, and never in a later run', async () => {
  const game = fakeGame(onSeed(5, ruleset));
  const captions = [];
  for (const button of ['Run', 'Run again']) {
    game.scene.showCaption.mockClear();
    await game.choose(button);
    game.play(provenLine(5, { ruleset }), seconds(20));
    game.runOut();
    captions.push(game.scene.showCaption.mock.calls.map(([words]) => words));
  }
  expect(captions[0]!.length).toBeGreaterThan(1);
  expect(captions.flat()).toEqual([...new Set(captions.flat())]);
});
