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
    for (let p = 0; p < this.instruments.length; p++) {
      const part = parts[p];
      if (!part || part.layer > multiplier) return;
      const notes = bars[part.bars[bar] ?? 0];
      for (let n = 0; notes && n < notes.length; n++) {
        const note = notes[n];
        if (note?.[0] !== stepInBar) continue;
        const steps = note[2] + ((stepInBar + note[2]) % 2) * swing - lateness;
        const seconds = steps * stepSeconds - BREATH_SECONDS;
        this.instruments[p]?.play(time + lateness * stepSeconds, note[1], seconds, note[3]);
      }
    }
  }

  hush(time: number): void {
    for (const instrument of this.instruments) instrument.hush(time);
  }
}
