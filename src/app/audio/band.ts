// The instruments of one piece, and the notes that they play on each step.

import type { Piece } from './data';
import type { Instrument } from './instrument';
import { Room } from './room';
import type { Performer } from './sequencer';
import type { Sources } from './sources';

/** A note lets go this early, so that a repeated pitch is heard as two notes. */
const BREATH_SECONDS = 0.035;

export class Band implements Performer {
  readonly room: Room;
  private readonly instruments: Instrument[] = [];

  constructor(
    readonly piece: Piece,
    sources: Sources,
    output: AudioNode,
  ) {
    this.room = new Room(sources, output, piece.stepSeconds * piece.stepsPerBeat);
  }

  /** One instrument at a time: building them all at once would drop a frame. */
  prepare(multiplier: number): boolean {
    const part = this.piece.parts[this.instruments.length];
    if (!part || part.layer > multiplier) return true;
    if (this.room.prepare(part.patch)) {
      this.instruments.push(this.room.add(part.patch, part.level, part.pan));
    }
    return false;
  }

  playStep(step: number, time: number, multiplier: number): void {
    const { parts, bars, stepsPerBar, stepSeconds, swing } = this.piece;
    const stepInBar = step % stepsPerBar;
    const bar = (step - stepInBar) / stepsPerBar;
    const lateness = (stepInBar % 2) * swing;
    for (const [index, instrument] of this.instruments.entries()) {
      const part = parts[index];
      if (!part || part.layer > multiplier) return;
      for (const [start, pitch, length, strength] of bars[part.bars[bar] ?? 0] ?? []) {
        if (start !== stepInBar) continue;
        const steps = length + ((stepInBar + length) % 2) * swing - lateness;
        const seconds = steps * stepSeconds - BREATH_SECONDS;
        instrument.play(time + lateness * stepSeconds, pitch, seconds, strength);
      }
    }
  }

  hush(time: number): void {
    for (const instrument of this.instruments) instrument.hush(time);
  }
}
