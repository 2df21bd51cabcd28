// The small helpers for boxes and numbers.

import { emptyBox, overlaps, setBox } from '../../../src/core/physics/box';
import { clamp, range, wrap } from '../../../src/core/physics/numbers';
import { box, DIRECTIONS } from './drawing';

test.each(DIRECTIONS)('boxes overlap only when they do more than touch ($name)', ({ turn }) => {
  const meets = (x: number) => overlaps(turn(box(0, 0, 4, 4)), turn(box(x, 1, 4, 2)));
  expect([3, 4, 5].map(meets)).toEqual([true, false, false]);
});

test('setBox rewrites the box that it is given', () => {
  const reused = emptyBox();
  expect(setBox(reused, 1, 2, 3, 4)).toBe(reused);
  expect(reused).toEqual(box(1, 2, 3, 4));
});

test('clamp keeps a value within both ends', () => {
  expect([-5, 2, 9].map((value) => clamp(value, 1, 3))).toEqual([1, 2, 3]);
});

test('wrap carries on evenly through zero', () => {
  expect(range(-4, 4).map((value) => wrap(value, 3))).toEqual([2, 0, 1, 2, 0, 1, 2, 0, 1]);
});

test('a range includes both ends, and is empty when they cross', () => {
  expect([range(2, 4), range(2, 2), range(2, 0)]).toEqual([[2, 3, 4], [2], []]);
});
