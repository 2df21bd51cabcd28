// Keeps the music's place, and hands out its steps a little ahead of the audio clock.

import type { Piece } from './data';

export interface Performer {
  readonly piece: Piece;
  /** Does a little of the work needed to play at this multiplier, or says that none is left. */
  prepare(multiplier: number): boolean;
  playStep(step: number, time: number, multiplier: number): void;
  /** Fades what sounds, and drops what is scheduled. */
  hush(time: number): void;
}

/** The timer may be late by this much, less its own period, before a note is lost. */
export const LOOK_AHEAD_SECONDS = 0.35;
const START_DELAY_SECONDS = 0.05;
/** A step nearer than this might reach the audio thread too late to sound whole. */
const TOO_LATE_SECONDS = 0.01;

export class Sequencer {
  /** Whose steps are being handed out. It gives way to the one asked for at a bar line. */
  sounding: Performer | undefined;
  private wanted: Performer | undefined;
  /** The next step to hand out, counted from the top without wrapping at the loop. */
  private step = 0;
  /** When step 0 was, or would have been, on the audio clock. */
  private origin = 0;
  /** Where the music last started or resumed. A pause never goes back beyond it. */
  private firstStep = 0;
  private isRolling = false;
  /** As a multiple of the piece's own. */
  private tempo = 1;

  get isPlaying(): boolean {
    return this.wanted !== undefined;
  }

  play(performer: Performer): void {
    this.wanted = performer;
    if (!this.isRolling && performer !== this.sounding) this.begin(performer);
  }

  /** The next step keeps its time, and those after it come at the new pace. */
  setTempo(tempo: number): void {
    const stepSeconds = this.sounding?.piece.stepSeconds ?? 0;
    this.origin += this.step * stepSeconds * (1 / this.tempo - 1 / tempo);
    this.tempo = tempo;
  }

  /** Goes back to the beat being heard, since the steps handed out after it never will be. */
  pause(now: number): void {
    if (this.isRolling && this.sounding) {
      const { stepSeconds, stepsPerBeat } = this.sounding.piece;
      const beat = Math.floor(((now - this.origin) * this.tempo) / stepSeconds / stepsPerBeat);
      this.step = Math.max(this.firstStep, Math.min(this.step, beat * stepsPerBeat));
      this.sounding.hush(now);
    }
    this.isRolling = false;
    this.wanted = undefined;
  }

  stop(now: number): void {
    this.pause(now);
    this.sounding = undefined;
  }

  /** To be called several times within every LOOK_AHEAD_SECONDS. */
  advance(now: number, multiplier: number): void {
    const { wanted } = this;
    if (!wanted) return;
    const isReady = wanted.prepare(multiplier);
    if (!this.isRolling) {
      if (!isReady) return;
      this.isRolling = true;
      this.firstStep = this.step;
      this.origin = now + START_DELAY_SECONDS - (this.step * wanted.piece.stepSeconds) / this.tempo;
    }
    while (this.sounding) {
      const { piece } = this.sounding;
      const time = this.origin + (this.step * piece.stepSeconds) / this.tempo;
      if (time > now + LOOK_AHEAD_SECONDS) return;
      // Steps missed in a stall are skipped: the pulse holds, and there is no burst.
      if (time < now + TOO_LATE_SECONDS) {
        this.step++;
      } else if (wanted !== this.sounding && isReady && this.step % piece.stepsPerBar === 0) {
        this.begin(wanted);
        this.origin = time;
      } else {
        this.sounding.playStep(wrap(this.step++, piece), time, multiplier);
      }
    }
  }

  private begin(performer: Performer): void {
    this.sounding = performer;
    this.step = this.firstStep = 0;
  }
}

function wrap(step: number, { loopBar, barCount, stepsPerBar }: Piece): number {
  const loopStart = loopBar * stepsPerBar;
  const loopLength = (barCount - loopBar) * stepsPerBar;
  return step < loopStart ? step : loopStart + ((step - loopStart) % loopLength);
}
