// Plays effects: in the music's key, never twice quite alike, and no faster than each allows.

import type { EffectPatch } from './data';
import type { Instrument } from './instrument';
import { Room } from './room';
import type { Sources } from './sources';

const PENTATONIC = [0, 2, 4, 7, 9];
const OCTAVE = 12;
const ECHO_SECONDS = 0.17;
/** Time for an effect to reach the audio thread. */
const LEAD_SECONDS = 0.005;

/** How many semitones above its root a step of the major pentatonic scale lies. */
export function pentatonic(step: number): number {
  const octaves = Math.floor(step / PENTATONIC.length);
  return octaves * OCTAVE + (PENTATONIC[step - octaves * PENTATONIC.length] ?? 0);
}

export class EffectPlayer {
  readonly room: Room;
  private readonly built = new Map<EffectPatch, { instrument: Instrument; readyAt: number }>();

  constructor(
    private readonly sources: Sources,
    output: AudioNode,
  ) {
    this.room = new Room(sources, output, ECHO_SECONDS);
  }

  play(patch: EffectPatch, scaleRoot: number, chainStep: number): void {
    let effect = this.built.get(patch);
    if (!effect) {
      effect = { instrument: this.room.add(patch, 1, 0), readyAt: 0 };
      this.built.set(patch, effect);
    }
    const time = this.sources.context.currentTime + LEAD_SECONDS;
    if (time < effect.readyAt) return;
    effect.readyAt = time + patch.gap;

    const climbed = chainStep > 0 ? Math.min(Math.floor(chainStep), patch.climb) : 0;
    const firstStep = climbed + Math.floor(Math.random() * (patch.scatter + 1));
    const detune = (Math.random() * 2 - 1) * patch.vary;
    for (const [index, step] of patch.steps.entries()) {
      const pitch = scaleRoot + pentatonic(firstStep + step);
      effect.instrument.strike(time + index * patch.every, pitch, detune);
    }
  }
}
