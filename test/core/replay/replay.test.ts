// Recording a run's input, and playing it again.

import fc from 'fast-check';
import { dailySeed } from '../../../src/core/courses/daily';
import { InputPlayer, InputRecorder } from '../../../src/core/replay/recording';
import { beginRun, replay } from '../../../src/core/replay/replay';
import { Jump, type Input, type Steer } from '../../../src/core/sim/input';
import { sweep } from '../../support/sweep';
import { flatLevel, level, provenPresses, recordingOf } from './recordings';

/** Any input that a player can give: the jump is held only after it has been pressed. */
const anyInputs = (steers: Steer[]) =>
  fc
    .array(
      fc.tuple(fc.constantFrom(Jump.Released, Jump.Held, Jump.Pressed), fc.constantFrom(...steers)),
      { size: 'large' },
    )
    .map((ticks) => {
      let last = Jump.Released;
      return ticks.map(([jump, steer]): Input => {
        last = jump === Jump.Held && last === Jump.Released ? Jump.Released : jump;
        return { jump: last, steer };
      });
    });

sweep({ sample: 20, full: 100 }, (numRuns) => {
  test.each([
    ['running', false, anyInputs([1])],
    ['steered', true, anyInputs([-1, 0, 1])],
  ])(
    'the input of a %s run is given back tick for tick, and gives the same run',
    (_, steering, anyInput) => {
      fc.assert(
        fc.property(anyInput, (inputs) => {
          const recorder = new InputRecorder(steering);
          const start = recordingOf({ ...recorder.log(), ticks: inputs.length });
          const live = beginRun(start);
          inputs.forEach((input, tick) => {
            recorder.record(tick, input);
            live.step(input);
          });
          const player = new InputPlayer(recorder.log());
          expect(inputs.map((_, tick) => ({ ...player.inputAt(tick) }))).toEqual(inputs);
          expect(replay({ ...start, ...recorder.log() }).state).toEqual(live.state);
        }),
        { seed: 5, numRuns },
      );
    },
  );
});

test('a log does not change as the recording goes on', () => {
  const recorder = new InputRecorder(true);
  recorder.record(0, { jump: Jump.Pressed, steer: 1 });
  const log = recorder.log();
  recorder.record(1, { jump: Jump.Held, steer: -1 });
  expect(log).toEqual({ presses: [[0, 1]], turns: [[0, 1]] });
});

test('a jump held from before the run is not a press', () => {
  const recorder = new InputRecorder(false);
  recorder.record(0, { jump: Jump.Held, steer: 1 });
  expect(recorder.log()).toEqual({ presses: [], turns: null });
});

test('a replay stops with its recording or with its run, whichever is first', () => {
  const stateAfter = (ticks: number) =>
    replay(recordingOf({ course: level(flatLevel()), ticks })).state;
  expect(stateAfter(20)).toMatchObject({ outcome: 'running', tick: 20 });
  expect(stateAfter(1e9).outcome).toBe('finished');
});

test('a checkpoint and a higher speed each shorten a level', () => {
  const ticksOf = (tier: number, checkpoint: number) =>
    replay(recordingOf({ course: level(flatLevel(), tier), checkpoint, ticks: 1000 })).state.tick;
  expect(ticksOf(1, 1)).toBeLessThan(ticksOf(1, 0));
  expect(ticksOf(4, 0)).toBeLessThan(ticksOf(1, 0));
});

test('a seed ends at its metres, and a daily at its target', () => {
  const ticks = 30_000;
  const seed = {
    course: { kind: 'endless', seed: 7, metres: 90 } as const,
    presses: provenPresses(7, ticks),
  };
  const daily = {
    course: { kind: 'daily', day: 9 } as const,
    presses: provenPresses(dailySeed(9), ticks),
  };
  expect(replay(recordingOf({ ...seed, ticks })).state).toMatchObject({
    outcome: 'finished',
    metres: 90,
  });
  const { state, course } = replay(recordingOf({ ...daily, ticks }));
  expect(state.outcome).toBe('finished');
  expect(state.score).toBeGreaterThanOrEqual(course.targetScore);
});

test.each([
  [{ checkpoint: 1 }, 'no checkpoint 1'],
  [{ course: level(flatLevel()), checkpoint: 2 }, 'no checkpoint 2'],
  [{ course: { kind: 'stage', number: 999 } as const }, 'no stage 999'],
])('a recording of what does not exist is refused (case %#)', (fields, message) => {
  expect(() => replay(recordingOf(fields))).toThrow(message);
});
