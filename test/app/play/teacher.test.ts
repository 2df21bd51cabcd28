// Which lessons are shown, and what counts as having learned one.

import { Teacher } from '../../../src/app/play/teacher';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { seconds } from '../../../src/core/rules/units';
import { RUNNING } from '../../../src/core/sim/input';
import { PressPlayer, type Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';

function teach(
  presses: Iterable<Press>,
  { seed = 1, known = [] as string[], autoHold = false } = {},
) {
  const run = new Run(new EndlessCourse(seed));
  const teacher = new Teacher(run, known);
  const player = new PressPlayer(presses);
  const hints: string[] = [];
  run.world.listener = (event) => teacher.notice(event);
  while (run.state.outcome === 'running' && run.state.tick < seconds(30)) {
    run.step(RUNNING[player.jumpAt(run.state.tick)]);
    const hint = teacher.hint(autoHold);
    if (hint && hint !== hints.at(-1)) hints.push(hint);
  }
  return { hints, learned: [...teacher.learned] };
}

const ALL = [/^Tap to/, /^Hold/, /Near miss/, /in the air/].map((words) =>
  expect.stringMatching(words),
);

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'seed %d shows the four lessons once each, in order',
  (seed) => {
    expect(teach(provenLine(seed), { seed }).hints).toEqual(ALL);
  },
);

test('doing a thing before its lesson has been shown does not count', () => {
  const { hints, learned } = teach([
    [1, 20],
    [25, 30],
  ]);
  expect(hints).toContainEqual(ALL[0]);
  expect(learned).toEqual([]);
});

test('a tap is not a hold', () => {
  const taps = Array.from({ length: 40 }, (_, at): Press => [45 * at, 45 * at + 3]);
  const { hints, learned } = teach(taps);
  expect(hints).toContainEqual(ALL[1]);
  expect(learned).toContain('tap');
  expect(learned).not.toContain('hold');
});

test('only the lessons that are not known are shown', () => {
  expect(teach(provenLine(1), { known: ['tap', 'graze'] }).hints).toEqual([ALL[1], ALL[3]]);
});

test('someone who plays without holding is not told to hold', () => {
  const { hints, learned } = teach(provenLine(1), { autoHold: true });
  expect(hints).toEqual([ALL[0], ALL[2], ALL[3]]);
  expect(learned).not.toContain('hold');
});
