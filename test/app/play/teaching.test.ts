// Rules 2: teaching stops, and a new element is named once.

import { setImmediate as settled } from 'node:timers/promises';
import { newEndlessMode } from '../../../src/app/modes/endless/endless-mode';
import { homeModeFrom } from '../../../src/app/page-parameters';
import { LESSONS } from '../../../src/core/content/lesson';
import { provenLine } from '../../../src/core/courses/endless/endless-course';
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
