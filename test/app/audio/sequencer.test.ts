import fc from 'fast-check';
import type { Piece } from '../../../src/app/audio/data';
import { LOOK_AHEAD_SECONDS, Sequencer, type Performer } from '../../../src/app/audio/sequencer';

const TICK = 0.0625;

/** One bar of intro and two of loop, each of four steps. */
class FakePerformer implements Performer {
  readonly piece: Piece;
  played: { step: number; time: number; multiplier: number }[] = [];
  hushedAt: number[] = [];

  constructor(
    stepSeconds = 0.25,
    private workLeft = 0,
  ) {
    const form = { stepsPerBeat: 2, stepsPerBar: 4, loopBar: 1, barCount: 3 };
    this.piece = { ...form, stepSeconds, scaleRoot: 72, swing: 0, bars: [], parts: [] };
  }

  get steps() {
    return this.played.map(({ step }) => step);
  }

  prepare() {
    return this.workLeft-- <= 0;
  }

  playStep(step: number, time: number, multiplier: number) {
    this.played.push({ step, time, multiplier });
  }

  hush(time: number) {
    this.hushedAt.push(time);
  }
}

function playing(band = new FakePerformer()) {
  const sequencer = new Sequencer();
  sequencer.play(band);
  const run = (from: number, to: number, multiplier = 1) => {
    for (let now = from; now <= to; now += TICK) sequencer.advance(now, multiplier);
  };
  return { sequencer, band, run };
}

test('plays the intro once, then loops without a gap', () => {
  const { band, run } = playing();
  run(0, 5);
  expect(band.steps.join(' ')).toBe('0 1 2 3 4 5 6 7 8 9 10 11 4 5 6 7 8 9 10 11 4 5');
  band.played.forEach(({ time }, i) => expect(time).toBeCloseTo(0.05 + i * 0.25, 9));
});

test('whatever the timer does, each step is ahead of the clock, on the pulse, and played once', () => {
  const gaps = fc.array(fc.oneof(fc.integer({ min: 0, max: 400 }), fc.nat(30_000)));
  fc.assert(
    fc.property(gaps, (gapsInMs) => {
      const { sequencer, band } = playing();
      let now = 0;
      let lastTime = 0;
      for (const gap of [0, ...gapsInMs]) {
        sequencer.advance((now += gap / 1000), 1);
        for (const { time } of band.played.splice(0)) {
          expect(time).toBeGreaterThan(Math.max(now, lastTime));
          expect(time).toBeLessThanOrEqual(now + LOOK_AHEAD_SECONDS);
          expect(time % 0.25).toBeCloseTo(0.05, 6);
          lastTime = time;
        }
      }
    }),
  );
});

test('plays on after a stall, from where the music would have been', () => {
  const { band, run } = playing();
  run(0, 0);
  run(2, 2);
  expect(band.steps).toEqual([0, 1, 8, 9]);
});

test('waits for the band before it starts', () => {
  const { band, run } = playing(new FakePerformer(0.25, 4));
  run(0, 1);
  expect(band.played[0]).toEqual({ step: 0, time: 4 * TICK + 0.05, multiplier: 1 });
});

test('asking for the piece that is playing changes nothing', () => {
  const { sequencer, band, run } = playing();
  run(0, 0.5);
  sequencer.play(band);
  run(0.5, 1, 3);
  expect(band.steps).toEqual([0, 1, 2, 3, 4, 5]);
  expect(band.played.at(-1)!.multiplier).toBe(3);
});

test('a pause hushes, holds, and carries on from the beat that was being heard', () => {
  const { sequencer, band, run } = playing();
  run(0, 1.5);
  sequencer.pause(1.5);
  band.played = [];
  run(1.5, 9);
  sequencer.pause(9);
  expect([band.hushedAt, band.played]).toEqual([[1.5], []]);
  sequencer.play(band);
  run(10, 10);
  expect(band.steps).toEqual([4, 5]);
});

test('pausing again at once does not creep backward', () => {
  const { sequencer, band, run } = playing();
  run(0, 1.5);
  for (const now of [1.5, 2, 3]) {
    run(now, now);
    sequencer.pause(now);
    sequencer.play(band);
  }
  band.played = [];
  run(4, 4);
  expect(band.steps[0]).toBe(4);
});

test('after a stop, the piece starts from the top', () => {
  const { sequencer, band, run } = playing();
  run(0, 2);
  sequencer.stop(2);
  expect([band.hushedAt, sequencer.isPlaying]).toEqual([[2], false]);
  band.played = [];
  sequencer.play(band);
  run(3, 3);
  expect(band.steps[0]).toBe(0);
});

test.each([
  ['at the next bar line', 0, 8],
  ['a bar later if its band is not ready', 16, 12],
])('another piece takes over %s', (_, work, stepsBefore) => {
  const { sequencer, band, run } = playing();
  const next = new FakePerformer(0.2, work);
  run(0, 1);
  sequencer.play(next);
  run(1, 4);
  expect(band.played).toHaveLength(stepsBefore);
  expect(band.hushedAt).toEqual([]);
  expect(next.steps.slice(0, 2)).toEqual([0, 1]);
  expect(next.played[1]!.time).toBeCloseTo(0.05 + stepsBefore * 0.25 + 0.2);
});

test('another piece asked for during a pause starts at once', () => {
  const { sequencer, run } = playing();
  const next = new FakePerformer();
  run(0, 1.5);
  sequencer.pause(1.5);
  sequencer.play(next);
  run(2, 2);
  expect(next.played[0]).toMatchObject({ step: 0, time: 2.05 });
});
