// Runs in a blank page: plays a take through the real engine, offline, and measures it.

import { Engine, type Wishes } from '../../src/app/audio/engine';
import type { Effect } from '../../src/app/audio/sound';
import { Random } from '../../src/core/rules/random';
import { between, clicksOf, loudnessOf, peakOf, SAMPLE_RATE, throughPhone } from './meter';

export interface Cue {
  readonly at: number;
  readonly effect?: Effect;
  readonly step?: number;
  readonly wishes?: Partial<Wishes>;
}

export interface Take {
  /** The name of its WAV file. A take with none is not kept. */
  readonly name?: string;
  readonly seconds: number;
  readonly cues: readonly Cue[];
  /** The stretches to measure, in seconds. */
  readonly spans: readonly (readonly [from: number, to: number])[];
  /** Silences the noise, which would hide a click. */
  readonly isNoiseless?: boolean;
}

/** Decibels from full scale, or LUFS. */
export interface Figures {
  readonly peak: number;
  readonly loudness: number;
  readonly loudest: number;
  readonly onPhone: number;
  readonly click: number;
}

export interface Result {
  readonly figures: Figures[];
  /** 16-bit stereo samples, in base 64. */
  readonly samples?: string;
}

/** Fewer stops than the real timer makes, since each is slow, but still within the look-ahead. */
const STOP_SECONDS = 0.25;
/** Enough for a band to be built at once, so that music starts at a known time. */
const TICKS_PER_STOP = 30;
/** An offline context can stop only between blocks of this many samples. */
const BLOCK = 128;
const RANDOM_RANGE = 2 ** 24;
const FULL_SCALE = 2 ** 15 - 1;

async function render({ seconds, cues, isNoiseless }: Take): Promise<Float32Array[]> {
  const random = new Random(1);
  Math.random = () => (isNoiseless ? 0.5 : random.between(0, RANDOM_RANGE - 1) / RANDOM_RANGE);
  let tick: (() => void) | undefined;
  Object.assign(globalThis, {
    setInterval: (callback: () => void) => (tick = callback),
    clearInterval: () => (tick = undefined),
  });

  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const wishes: Wishes = { isPlaying: true, multiplier: 1, music: 100, effects: 100 };
  const engine = new Engine(context, wishes);
  const blockAt = (time: number): number => Math.floor((time * SAMPLE_RATE) / BLOCK);
  const stops = new Set(cues.map((cue) => blockAt(cue.at)));
  for (let time = 0; time < seconds - STOP_SECONDS; time += STOP_SECONDS) stops.add(blockAt(time));

  const stopAt = async (block: number): Promise<void> => {
    await context.suspend((block * BLOCK) / SAMPLE_RATE);
    for (const cue of cues.filter(({ at }) => blockAt(at) === block)) {
      Object.assign(wishes, cue.wishes);
      engine.follow(false);
      if (cue.effect) engine.play(cue.effect, cue.step ?? 0);
    }
    for (let i = 0; i < TICKS_PER_STOP; i++) tick?.();
    await context.resume();
  };
  const stopping = Promise.all([...stops].map(stopAt));
  const [buffer] = await Promise.all([context.startRendering(), stopping]);
  return [buffer.getChannelData(0), buffer.getChannelData(1)];
}

function encode(channels: Float32Array[]): string {
  const samples = new Int16Array(channels.length * (channels[0]?.length ?? 0));
  channels.forEach((channel, side) =>
    channel.forEach((sample, i) => {
      samples[i * channels.length + side] = Math.max(-1, Math.min(1, sample)) * FULL_SCALE;
    }),
  );
  return btoa(Array.from(new Uint8Array(samples.buffer), (b) => String.fromCharCode(b)).join(''));
}

async function record(take: Take): Promise<Result> {
  const channels = await render(take);
  const clicks = clicksOf(channels);
  const figures = take.spans.map(([from, to]): Figures => {
    const span = between(channels, from, to);
    const { mean, most } = loudnessOf(span);
    return {
      peak: peakOf(span),
      loudness: mean,
      loudest: most,
      onPhone: loudnessOf(throughPhone(span)).mean,
      click: peakOf(between(clicks, from, to)),
    };
  });
  return take.name ? { figures, samples: encode(channels) } : { figures };
}

export interface Recorder {
  record: typeof record;
}

Object.assign(globalThis, { record } satisfies Recorder);
