// The latch between fingers and ticks.

import { Controls } from '../../../src/app/input/controls';
import { Jump } from '../../../src/core/sim/input';

const { Pressed, Held, Released } = Jump;

const jumps = (controls: Controls, ticks: number) =>
  Array.from({ length: ticks }, () => controls.take().jump);

test('two taps between ticks are two presses, and a palm is no more', () => {
  const controls = new Controls();
  for (const finger of [1, 2, 3, 4, 5]) {
    controls.press(finger);
    controls.release(finger);
  }
  expect(jumps(controls, 3)).toEqual([Pressed, Pressed, Released]);
});

test('a resting thumb does not hold the jump of a later tap', () => {
  const controls = new Controls();
  controls.press('resting');
  expect(jumps(controls, 2)).toEqual([Pressed, Held]);
  controls.press('tapping');
  controls.release('tapping');
  expect(jumps(controls, 2)).toEqual([Pressed, Released]);
});

test('a pause forgets a press that no tick has taken, and leaves the steering', () => {
  const controls = new Controls();
  controls.reset(true);
  controls.press(1);
  controls.steer(2, -1);
  controls.suspend(false);
  expect(controls.take()).toEqual({ jump: Released, steer: -1 });
});

test('a hold that is made for the player outlasts a release and an interruption', () => {
  const controls = new Controls();
  controls.autoHold = true;
  controls.press(1);
  controls.release(1);
  expect(jumps(controls, 2)).toEqual([Pressed, Held]);
  controls.suspend(true);
  controls.resume();
  controls.release(1);
  expect(jumps(controls, 1)).toEqual([Held]);
});

test('the latest direction decides, and the earlier one returns when it is let go', () => {
  const controls = new Controls();
  controls.reset(true);
  const after = (finger: string, direction: -1 | 0 | 1) => {
    controls.steer(finger, direction);
    return controls.take().steer;
  };
  expect([after('D', 1), after('A', -1), after('A', 0), after('A', -1)]).toEqual([1, -1, 1, -1]);
  controls.stopSteering();
  expect(controls.take().steer).toBe(0);
});

test('a running hero is steered to the right whatever is pressed', () => {
  const controls = new Controls();
  controls.steer('A', -1);
  expect(controls.take().steer).toBe(1);
  controls.stopSteering();
  expect(controls.take().steer).toBe(1);
});
