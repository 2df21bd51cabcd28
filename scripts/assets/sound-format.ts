// The sound text format: waves, and the instruments and effects that are built from their tones.

import type { EffectPatch, Patch, Tone } from '../../src/app/audio/data';
import type { Effect, SetPieceEffect } from '../../src/app/audio/sound';
import { SET_PIECES } from '../../src/core/content/set-pieces';
import {
  blocksOf,
  define,
  lookUp,
  readNumber,
  readParameters,
  type Block,
  type Range,
} from './block-format';
import { AssetError, linesOf, type Source, type SourceLine } from './source';

export interface Sounds {
  readonly waves: ReadonlyMap<string, readonly number[]>;
  readonly instruments: ReadonlyMap<string, Patch>;
  readonly effects: ReadonlyMap<string, EffectPatch>;
}

const HEADER = 'sounds 1';
const NOISE = 'noise';
const MS = 1000;
const PERCENT = 100;
const OCTAVE = 12;
const CENTS_PER_SEMITONE = 100;

/** A record, so that the compiler notices a new effect that is missing here. */
// prettier-ignore
const REQUIRED: Record<Exclude<Effect, SetPieceEffect>, true> = {
  jump: true, airJump: true, land: true, bump: true, spring: true, stomp: true, splash: true,
  swim: true, shatter: true, crumble: true, fish: true, grazing: true, graze: true, hit: true,
  keepsake: true, warning: true, checkpoint: true, door: true, speedUp: true, dead: true, finish: true,
  close: true, closer: true, whisker: true, airJumpBack: true, claw: true, zoomies: true,
  zoomiesEnding: true, zoomiesEnd: true, smash: true, fling: true, prize: true, home: true,
  swing: true, umbrella: true, glide: true,
  menu: true, count: true, start: true, newBest: true, overtake: true, overtaken: true,
};
export const EFFECT_NAMES = [
  ...Object.keys(REQUIRED),
  ...SET_PIECES.flatMap((name) => [`${name}-warning`, `${name}-pulse`, `${name}-climax`]),
] as Effect[];

const TONE = {
  // A fixed frequency, or the middle of noise's band. Without it, `ratio` times the note's.
  hz: [20, 12000, 0],
  ratio: [0.125, 16, 1],
  // It starts this many semitones away, and comes home in `glide` ms.
  bend: [-48, 48, 0],
  glide: [1, 2000, 100],
  // In dB. The times that follow are in ms.
  level: [-60, 12, 0],
  delay: [0, 2000, 0],
  // Anything faster is a click.
  attack: [2, 2000, 4],
  decay: [10, 4000, 200],
  // The percentage that the decay falls to.
  sustain: [0, 100, 0],
  // The fade when the note ends, as an effect's does with its attack. Without it, it rings on.
  release: [10, 4000, 0],
  // In cents, at `rate` Hz.
  vibrato: [0, 1200, 0],
  rate: [0.1, 60, 5.5],
  // How narrow a band of noise is.
  q: [0.1, 30, 1],
} satisfies Record<string, Range>;

const INSTRUMENT = {
  // In dB, added to each tone's.
  level: [-60, 12, 0],
  // How many notes can sound at once.
  voices: [1, 6, 1],
  // The percentage that is sent to the echo.
  echo: [0, 100, 0],
} satisfies Record<string, Range>;

const EFFECT = {
  ...INSTRUMENT,
  // The ms between the notes of its `steps`.
  every: [10, 1000, 80],
  // The most steps of the scale that the caller may add, and that chance may.
  climb: [0, 15, 0],
  scatter: [0, 15, 0],
  // The most cents that chance may detune it.
  vary: [0, 400, 60],
  // The fewest ms between two playings.
  gap: [0, 2000, 40],
} satisfies Record<string, Range>;

const STEP: Range = [-10, 15, 0];
const HARMONIC: Range = [-100, 100, 0];

export function gainOfDecibels(decibels: number): number {
  return 10 ** (decibels / 20);
}

function readTone(line: SourceLine, waves: Sounds['waves'], patchDecibels: number): Tone {
  const [keyword, waveName] = line.words;
  if (keyword !== 'tone') throw line.mistake('Write a tone as "tone WAVE hz 440 decay 120".');
  const wave = waveName === NOISE ? undefined : lookUp(waves, 'wave', line, waveName);
  const tone = readParameters(line, 2, TONE);
  if (tone.sustain > 0 && tone.release === 0) {
    throw line.mistake('A tone with a "sustain" needs a "release", or it would never end.');
  }
  return {
    wave,
    ...tone,
    bend: 2 ** (tone.bend / OCTAVE),
    glide: tone.glide / MS,
    level: gainOfDecibels(tone.level + patchDecibels),
    delay: tone.delay / MS,
    attack: tone.attack / MS,
    decay: tone.decay / MS,
    sustain: tone.sustain / PERCENT,
    release: tone.release / MS,
  };
}

function readPatch(
  { heading, body }: Block,
  waves: Sounds['waves'],
  { level, voices, echo }: Record<keyof typeof INSTRUMENT, number>,
): Patch {
  if (body.length === 0) throw heading.mistake(`"${heading.words[1]}" needs at least one tone.`);
  return { tones: body.map((line) => readTone(line, waves, level)), voices, echo: echo / PERCENT };
}

function readEffect({ heading, body }: Block, waves: Sounds['waves']): EffectPatch {
  lookUp(new Map(EFFECT_NAMES.map((name) => [name, true])), 'effect', heading, heading.words[1]);
  const effect = readParameters(heading, 2, EFFECT);
  const tune = body.find((line) => line.words[0] === 'steps');
  if (tune?.words.length === 1) throw tune.mistake('Write a tune as "steps 0 2 3".');
  return {
    ...readPatch({ heading, body: body.filter((line) => line !== tune) }, waves, effect),
    steps: tune?.words.slice(1).map((word) => readNumber(tune, 'steps', word, STEP)) ?? [0],
    every: effect.every / MS,
    climb: effect.climb,
    scatter: effect.scatter,
    vary: effect.vary / CENTS_PER_SEMITONE,
    gap: effect.gap / MS,
  };
}

function readWave({ heading, body: [stray] }: Block): number[] {
  if (stray) throw stray.mistake('Only an instrument or an effect has lines under it.');
  if (heading.words[1] === NOISE) throw heading.mistake(`"${NOISE}" is built in.`);
  const wave = heading.words.slice(2).map((word) => readNumber(heading, 'wave', word, HARMONIC));
  if (!wave.some(Boolean)) throw heading.mistake('Write a wave as "wave NAME 100 50 25".');
  return wave;
}

/** Reads all the sources as one, so that a wave may be used in any of them. */
export function parseSounds(sources: readonly Source[]): Sounds {
  const waves = new Map<string, number[]>();
  const instruments = new Map<string, Patch>();
  const effects = new Map<string, EffectPatch>();
  const blocks = sources.flatMap((source) =>
    blocksOf(linesOf(source, HEADER), ['wave', 'instrument', 'effect']),
  );
  const blocksOfKind = (kind: string): Block[] => blocks.filter((b) => b.heading.words[0] === kind);

  for (const block of blocksOfKind('wave')) define(waves, block.heading, readWave(block));
  for (const block of blocksOfKind('instrument')) {
    const parameters = readParameters(block.heading, 2, INSTRUMENT);
    define(instruments, block.heading, readPatch(block, waves, parameters));
  }
  for (const block of blocksOfKind('effect')) {
    define(effects, block.heading, readEffect(block, waves));
  }

  const missing = EFFECT_NAMES.filter((name) => !effects.has(name));
  if (missing.length > 0) {
    const message = `These effects are missing: ${missing.join(', ')}.`;
    throw blocksOfKind('effect').at(-1)?.heading.mistake(message) ?? new AssetError(message);
  }
  return { waves, instruments, effects };
}
