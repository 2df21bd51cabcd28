// Frames of any length into whole ticks.

import fc from 'fast-check';
import { TickClock } from '../../../src/app/play/tick-clock';

function ticksIn(clock: TickClock, elapsed: number): number {
  let ticks = 0;
  for (clock.advance(elapsed); clock.takeTick();) ticks++;
  return ticks;
}

test('whatever the frames, the run keeps within a tick of the time and is drawn close to it', () => {
  const frames = fc.array(fc.double({ min: 0, max: 6, noNaN: true }), { maxLength: 200 });
  fc.assert(
    fc.property(frames, (lengths) => {
      const clock = new TickClock();
      let time = 0;
      let ticks = 0;
      for (const length of lengths) {
        time += length;
        ticks += ticksIn(clock, length);
        expect(Math.abs(ticks - time)).toBeLessThan(1);
        expect(clock.blend).toBeGreaterThan(0);
        expect(clock.blend).toBeLessThanOrEqual(1);
        expect(Math.abs(ticks - 1 + clock.blend - time)).toBeLessThan(0.2);
      }
    }),
    { seed: 1 },
  );
});

test('a 60 Hz screen that rounds its times to milliseconds gets one tick on every frame', () => {
  const clock = new TickClock();
  const timeOf = (frame: number) => (Math.round((frame * 1000) / 60) * 60) / 1000;
  const counts = Array.from({ length: 600 }, (_, at) =>
    ticksIn(clock, timeOf(at + 1) - timeOf(at)),
  );
  expect(new Set(counts)).toEqual(new Set([1]));
});

test('a freeze stops the picture and the ticks, and nothing hurries afterwards', () => {
  const clock = new TickClock();
  clock.freeze(5);
  const frames = Array.from({ length: 4 }, () => [ticksIn(clock, 2), clock.elapsed]);
  expect(frames).toEqual([
    [0, 0],
    [0, 0],
    [1, 1],
    [2, 2],
  ]);
});
