// A group of instruments and their shared echo. What is silent is unplugged, and costs nothing.

import type { Patch } from './data';
import { Instrument } from './instrument';
import type { Sources } from './sources';

const ECHO_FEEDBACK = 0.4;
const ECHO_CUTOFF_HZ = 2600;
/** In decibels: no resonance, which the feedback would build up. */
const ECHO_RESONANCE = -3;
/** Long enough for the echo to die away. */
const LINGER_SECONDS = 4;

export class Room {
  private readonly mix: GainNode;
  private readonly echo: BiquadFilterNode;
  private readonly instruments: Instrument[] = [];
  private isPluggedIn = false;

  constructor(
    private readonly sources: Sources,
    private readonly output: AudioNode,
    echoSeconds: number,
  ) {
    const { context } = sources;
    this.mix = new GainNode(context);
    this.echo = new BiquadFilterNode(context, { frequency: ECHO_CUTOFF_HZ, Q: ECHO_RESONANCE });
    // The echo answers on the left, then on the right, and round again, duller each time.
    const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
    let last: AudioNode = this.echo;
    for (const side of [0, 1]) {
      const delay = last.connect(new DelayNode(context, { delayTime: echoSeconds }));
      delay.connect(sides, 0, side);
      last = delay.connect(new GainNode(context, { gain: ECHO_FEEDBACK }));
    }
    last.connect(this.echo);
    sides.connect(this.mix);
  }

  /** Makes one of the sources that the patch lacks, or says that it lacks none. */
  prepare(patch: Patch): boolean {
    return patch.tones.every((tone) => this.sources.prepare(tone));
  }

  add(patch: Patch, level: number, pan: number): Instrument {
    const { context } = this.sources;
    const channel = new GainNode(context, { gain: level });
    channel.connect(new StereoPannerNode(context, { pan })).connect(this.mix);
    if (patch.echo > 0) {
      channel.connect(new GainNode(context, { gain: patch.echo })).connect(this.echo);
    }
    const instrument = new Instrument(patch, this.sources, channel, this.plugIn);
    this.instruments.push(instrument);
    return instrument;
  }

  /** Unplugs what has long been silent, and says whether anything is still plugged in. */
  settle(now: number): boolean {
    if (!this.isPluggedIn) return false;
    const longAgo = now - LINGER_SECONDS;
    let isInUse = false;
    for (const instrument of this.instruments) {
      if (instrument.settle(longAgo)) isInUse = true;
    }
    if (!isInUse) this.mix.disconnect();
    return (this.isPluggedIn = isInUse);
  }

  private readonly plugIn = (): void => {
    if (!this.isPluggedIn) this.mix.connect(this.output);
    this.isPluggedIn = true;
  };
}
