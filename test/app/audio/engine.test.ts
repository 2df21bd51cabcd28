// The engine against fake Web Audio nodes that record the frequencies asked of them.

import { Engine, TICK_MS, type Wishes } from '../../../src/app/audio/engine';
import { PIECES } from '../../../src/generated/music';

let notes: { hz: number; time: number }[];
let nodesMade: number;
let context: { currentTime: number };
let wishes: Wishes;
let engine: Engine;

const ignore = () => undefined;
const param = { setValueAtTime: ignore, setTargetAtTime: ignore, cancelScheduledValues: ignore };

class FakeNode {
  gain = param;
  frequency = { ...param, setValueAtTime: (hz: number, time: number) => notes.push({ hz, time }) };
  connect = (next: unknown) => next;
  disconnect = ignore;
  start = ignore;

  constructor(readonly context: unknown) {
    nodesMade++;
  }
}

class FakeBuffer {
  getChannelData = () => [];
}

function wait(seconds: number) {
  for (let ms = 0; ms < seconds * 1000; ms += TICK_MS) {
    context.currentTime += TICK_MS / 1000;
    jest.advanceTimersByTime(TICK_MS);
  }
}

function wish(change: Partial<Wishes>) {
  Object.assign(wishes, change);
  engine.follow(false);
}

beforeEach(() => {
  jest.useFakeTimers();
  const kinds =
    'Gain Oscillator BiquadFilter Delay ChannelMerger StereoPanner DynamicsCompressor AudioBufferSource';
  for (const kind of kinds.split(' ')) Object.assign(globalThis, { [`${kind}Node`]: FakeNode });
  Object.assign(globalThis, { PeriodicWave: FakeNode, AudioBuffer: FakeBuffer });
  [notes, nodesMade] = [[], 0];
  context = Object.assign({ currentTime: 0 }, { createBuffer: () => new FakeBuffer() });
  wishes = { isPlaying: true, multiplier: 1, music: 100, effects: 100 };
  engine = new Engine(context as BaseAudioContext, wishes);
});

afterEach(() => jest.clearAllTimers());

test.each(['old-town', 'market'] as const)(
  'a chain climbs the scale of %s, to a top',
  (district) => {
    wish({ tune: district, music: 0 });
    const semitones = [0, 1, 2, 3, 4, 5, 10, 99, -1, NaN].map((step) => {
      wait(1);
      notes = [];
      engine.play('graze', step);
      return Math.round(69 + 12 * Math.log2(notes[0]!.hz / 440)) - PIECES[district].scaleRoot;
    });
    expect(semitones).toEqual([0, 2, 4, 7, 9, 12, 24, 24, 0, 0]);
  },
);

test('an effect is never twice quite alike, and stays within a tone of itself', () => {
  const pitches = Array.from({ length: 10 }, () => {
    wait(1);
    notes = [];
    engine.play('jump', 0);
    return notes[0]!.hz;
  });
  expect(new Set(pitches).size).toBe(10);
  expect(Math.max(...pitches) / Math.min(...pitches)).toBeLessThan(2 ** (2 / 12));
});

test('grazing on every tick sounds only on every fourth', () => {
  for (let tick = 0; tick < 60; tick++) {
    context.currentTime = tick / 60;
    engine.play('grazing', 0);
  }
  expect(new Set(notes.map(({ time }) => time)).size).toBe(15);
});

test('each multiplier plays more notes than the one below', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((multiplier) => {
    wish({ tune: 'old-town', multiplier });
    wait(3);
    wish({ tune: undefined });
    notes = [];
    wish({ tune: 'old-town' });
    wait(15);
    return notes.length;
  });
  counts.slice(1).forEach((count, below) => expect(count).toBeGreaterThan(counts[below]!));
});

test('swings every second step', () => {
  wish({ tune: 'old-town' });
  wait(4);
  const { stepSeconds } = PIECES['old-town'];
  const places = notes.map(({ time }) => Math.round(((time - notes[0]!.time) / stepSeconds) * 50));
  expect(new Set(places.map((percentOfBeat) => percentOfBeat % 100))).toEqual(new Set([0, 64]));
});

test('builds a band a few nodes at a time, and then makes none', () => {
  wish({ tune: 'market', multiplier: 8 });
  for (let tick = 0; tick < 50; tick++) {
    nodesMade = 0;
    wait(TICK_MS / 1000);
    expect(nodesMade).toBeLessThan(15);
  }
  [notes, nodesMade] = [[], 0];
  wait(90);
  expect(notes.length).toBeGreaterThan(1000);
  expect(nodesMade).toBe(0);
});

test('has no timer and plays nothing while hidden, then carries on', () => {
  wish({ tune: 'harbour' });
  wait(3);
  engine.follow(true);
  notes = [];
  engine.play('jump', 0);
  expect([jest.getTimerCount(), notes]).toEqual([0, []]);
  engine.follow(false);
  wait(1);
  expect(notes).not.toEqual([]);
});

test.each([{ isPlaying: false }, { tune: undefined }, { music: 0 }])(
  'after %o its timer stops, and effects still sound',
  (change) => {
    wish({ tune: 'harbour' });
    wait(3);
    wish(change);
    notes = [];
    wait(10);
    expect([jest.getTimerCount(), notes]).toEqual([0, []]);
    engine.play('menu', 0);
    expect(notes).toHaveLength(1);
  },
);

test('a node that cannot be made ends the music quietly', () => {
  wish({ tune: 'harbour' });
  Object.assign(globalThis, { OscillatorNode: undefined });
  wait(1);
  expect([jest.getTimerCount(), notes]).toEqual([0, []]);
});
