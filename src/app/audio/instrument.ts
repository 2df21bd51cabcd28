// Plays a patch on oscillators that run for good, so that a note makes no new node.
// Every change of level eases from wherever the level is, so no note can start or end with a click.

import type { Patch, Tone } from './data';
import type { Sources } from './sources';

const A4_PITCH = 69;
const A4_HZ = 440;
const OCTAVE = 12;
/** An ease is called finished after this many time constants, when 2% of the way is left. */
const EASE_CONSTANTS = 4;
const HUSH_SECONDS = 0.1;

/** One tone of one voice. */
interface Strand {
  readonly tone: Tone;
  readonly frequency: AudioParam;
  readonly gain: AudioParam;
  /** When its last scheduled change begins. */
  busyUntil: number;
}

export class Instrument {
  private readonly sum: GainNode;
  private readonly strands: Strand[] = [];
  private nextStrand = 0;
  private silentAt = 0;
  private isPluggedIn = false;

  constructor(
    private readonly patch: Patch,
    sources: Sources,
    private readonly output: AudioNode,
    private readonly onPlugIn: () => void,
  ) {
    const { context } = sources;
    this.sum = new GainNode(context);
    for (let voice = 0; voice < patch.voices; voice++) {
      for (const tone of patch.tones) {
        const source = sources.start(tone);
        const envelope = new GainNode(context, { gain: 0 });
        source.connect(envelope).connect(this.sum);
        if (tone.vibrato > 0) {
          const wobble = new OscillatorNode(context, { frequency: tone.rate });
          wobble.connect(new GainNode(context, { gain: tone.vibrato })).connect(source.detune);
          wobble.start();
        }
        this.strands.push({ tone, frequency: source.frequency, gain: envelope.gain, busyUntil: 0 });
      }
    }
  }

  /** A note of the music, scheduled well ahead. */
  play(time: number, pitch: number, seconds: number, strength: number): void {
    this.sound(time, pitch, 0, seconds, strength, false);
  }

  /** A note of an effect, wanted at once. The detune, in semitones, moves fixed tones too. */
  strike(time: number, pitch: number, detune: number): void {
    this.sound(time, pitch, detune, 0, 1, true);
  }

  hush(time: number): void {
    for (const { gain, frequency } of this.strands) {
      frequency.cancelScheduledValues(time);
      gain.cancelScheduledValues(time);
      gain.setTargetAtTime(0, time, HUSH_SECONDS / EASE_CONSTANTS);
    }
  }

  /** Unplugs the instrument if it fell silent before this time. Says whether it is plugged in. */
  settle(time: number): boolean {
    if (this.isPluggedIn && this.silentAt < time) {
      this.sum.disconnect();
      this.isPluggedIn = false;
    }
    return this.isPluggedIn;
  }

  private sound(
    time: number,
    pitch: number,
    detune: number,
    seconds: number,
    strength: number,
    mayBeLate: boolean,
  ): void {
    if (!this.isPluggedIn) {
      this.sum.connect(this.output);
      this.isPluggedIn = true;
      this.onPlugIn();
    }
    const noteHz = A4_HZ * 2 ** ((pitch - A4_PITCH) / OCTAVE);
    const shift = 2 ** (detune / OCTAVE);
    // The voices take turns.
    for (let i = 0; i < this.patch.tones.length; i++) {
      const strand = this.strands[this.nextStrand];
      if (!strand) return;
      this.nextStrand = (this.nextStrand + 1) % this.strands.length;
      const { tone, frequency, gain } = strand;
      const start = time + tone.delay;
      if (start <= strand.busyUntil) {
        gain.cancelScheduledValues(start);
        frequency.cancelScheduledValues(start);
      }

      const hz = (tone.hz || noteHz * tone.ratio) * shift;
      frequency.setValueAtTime(hz * tone.bend, start);
      if (tone.bend !== 1) frequency.setTargetAtTime(hz, start, tone.glide / EASE_CONSTANTS);

      const peak = tone.level * strength;
      let last = start + tone.attack;
      gain.setTargetAtTime(peak, start, tone.attack / EASE_CONSTANTS);
      // If the audio thread has passed the whole attack, the decay would start from silence.
      if (mayBeLate) gain.setValueAtTime(peak * (1 - Math.exp(-EASE_CONSTANTS)), last);
      gain.setTargetAtTime(peak * tone.sustain, last, tone.decay / EASE_CONSTANTS);
      if (tone.release > 0) {
        last = Math.max(last, start + seconds);
        gain.setTargetAtTime(0, last, tone.release / EASE_CONSTANTS);
      }
      strand.busyUntil = last;
      this.silentAt = Math.max(this.silentAt, last + (tone.release || tone.decay));
    }
  }
}
