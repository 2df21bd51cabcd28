// Lists of presses, and playing them.

import fc from 'fast-check';
import { range } from '../../../src/core/physics/numbers';
import { Jump } from '../../../src/core/sim/input';
import { delayPresses, mergePresses, PressPlayer, type Press } from '../../../src/core/sim/presses';
import { FLAT, Scene } from '../support/scene';

const SIGNS = { [Jump.Released]: '.', [Jump.Pressed]: 'P', [Jump.Held]: '-' };

/** A character for each tick. */
function played(presses: Iterable<Press>, first = 0, last = 11) {
  const player = new PressPlayer(presses);
  return range(first, last)
    .map((tick) => SIGNS[player.jumpAt(tick)])
    .join('');
}

/** Presses written as `down-up down-up`. */
const list = (text: string) =>
  (text.match(/\S+/g) ?? []).map((press) => press.split('-').map(Number) as [number, number]);

test.each([
  ['none', '', '............'],
  ['from its down until just before its up', '1-4 7-8', '.P--...P....'],
  ['on the first tick', '0-2', 'P-..........'],
  ['out of order', '7-9 1-3', '.P-....P-...'],
  ['overlapping, as one', '1-5 3-8', '.P------....'],
  ['one inside another', '1-9 3-4', '.P-------...'],
  ['in a chain', '5-9 1-4 3-6', '.P-------...'],
  ['end to end, as two', '1-4 4-7', '.P--P--.....'],
  ['of no length, as nothing', '3-3 6-8', '......P-....'],
])('presses are played: %s', (_name, presses, expected) => {
  expect(played(mergePresses(list(presses)))).toBe(expected);
});

test('merging keeps the jump down on just the same ticks, and leaves its input alone', () => {
  const press = fc.tuple(fc.nat(30), fc.nat(8)).map(([down, n]): Press => [down, down + n]);
  const check = (presses: Press[]) => {
    const before = JSON.stringify(presses);
    const isDown = range(0, 40).map((tick) => presses.some(([a, b]) => a <= tick && tick < b));
    expect([...played(mergePresses(presses), 0, 40)].map((sign) => sign !== '.')).toEqual(isDown);
    expect(JSON.stringify(presses)).toBe(before);
  };
  fc.assert(fc.property(fc.array(press), check), { seed: 1 });
});

test('presses can be delayed', () => {
  expect(played(delayPresses(list('1-4'), 5))).toBe('......P--...');
});

test('a player can join an endless list part-way, in the middle of a press', () => {
  function* forEver(): Generator<Press> {
    for (let down = 0; ; down += 5) yield [down, down + 3];
  }
  expect(played(forEver(), 101, 108)).toBe('--..P--.');
});

test('a run plays a list as if it were pressed by hand', () => {
  const byHand = new Scene(FLAT).step(5).press(8).step(4).press(2).toEnd();
  const byList = new Scene(FLAT);
  byList.run.play(list('5-13 17-19'));
  expect(byList.log).toEqual(byHand.log);
  expect(byList.count('airJump')).toBe(1);
});
