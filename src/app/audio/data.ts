// The shapes that the asset build gives to sounds and music. Times are seconds, levels are gains.

/** One oscillator, or one band of noise, with its envelope. See scripts/assets/sound-format.ts. */
export interface Tone {
  /** The strength of each harmonic. Noise has none. */
  readonly wave: readonly number[] | undefined;
  /** A fixed frequency, or 0 to follow the note at `ratio` times its frequency. */
  readonly hz: number;
  readonly ratio: number;
  /** The tone starts at this multiple of its frequency, and takes `glide` to come home. */
  readonly bend: number;
  readonly glide: number;
  readonly level: number;
  readonly delay: number;
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  /** With 0, the tone rings on whatever the note's length. */
  readonly release: number;
  /** In cents. */
  readonly vibrato: number;
  readonly rate: number;
  readonly q: number;
}

export interface Patch {
  readonly tones: readonly Tone[];
  /** How many notes can sound at once. */
  readonly voices: number;
  readonly echo: number;
}

export interface EffectPatch extends Patch {
  /** Steps of the pentatonic scale, played `every` seconds. */
  readonly steps: readonly number[];
  readonly every: number;
  /** The most steps that a chain may add. */
  readonly climb: number;
  /** The most steps that chance may add. */
  readonly scatter: number;
  /** The most that chance may detune it, in semitones. */
  readonly vary: number;
  /** It is dropped if it last sounded less than this long ago. */
  readonly gap: number;
}

/** The step within its bar, the MIDI pitch, the length in steps, and the gain. */
export type Note = readonly [step: number, pitch: number, length: number, strength: number];

export interface Part {
  readonly patch: Patch;
  /** The lowest multiplier at which it plays. */
  readonly layer: number;
  readonly level: number;
  readonly pan: number;
  /** For each bar of the piece, an index into the piece's `bars`. */
  readonly bars: readonly number[];
}

export interface Piece {
  /** The MIDI pitch on which the major pentatonic scale that fits the key begins. */
  readonly scaleRoot: number;
  readonly stepSeconds: number;
  readonly stepsPerBeat: number;
  readonly stepsPerBar: number;
  /** How late every second step is, in steps. */
  readonly swing: number;
  /** The bars before this one are played only once. */
  readonly loopBar: number;
  readonly barCount: number;
  /** Every distinct bar. */
  readonly bars: readonly (readonly Note[])[];
  /** Lowest layer first. */
  readonly parts: readonly Part[];
}
