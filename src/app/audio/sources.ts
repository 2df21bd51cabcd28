// The waveforms and the noise that instruments share. Each is slow to make, and is made once.

import type { Tone } from './data';

const NOISE_SAMPLES = 24_000;

export class Sources {
  private readonly made = new Map<Tone['wave'], PeriodicWave | AudioBuffer>();

  constructor(readonly context: BaseAudioContext) {}

  /** Makes the tone's source if it is missing, and says whether it was already there. */
  prepare({ wave }: Tone): boolean {
    if (this.made.has(wave)) return true;
    this.made.set(wave, wave ? this.makeWave(wave) : this.makeNoise());
    return false;
  }

  /** A source that runs for good. Its frequency is an oscillator's, or that of a band of noise. */
  start(tone: Tone): OscillatorNode | BiquadFilterNode {
    const { context } = this;
    this.prepare(tone);
    const source = this.made.get(tone.wave);
    if (source instanceof AudioBuffer) {
      const noise = new AudioBufferSourceNode(context, { buffer: source, loop: true });
      const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: tone.q });
      noise.connect(filter);
      noise.start();
      return filter;
    }
    const oscillator = new OscillatorNode(context, { periodicWave: source });
    oscillator.start();
    return oscillator;
  }

  private makeWave(harmonics: readonly number[]): PeriodicWave {
    return new PeriodicWave(this.context, { imag: [0, ...harmonics] });
  }

  private makeNoise(): AudioBuffer {
    const noise = this.context.createBuffer(1, NOISE_SAMPLES, this.context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let i = 0; i < NOISE_SAMPLES; i++) samples[i] = Math.random() * 2 - 1;
    return noise;
  }
}
