// What the session needs of the sound system. No method may throw: the game plays on in silence.

import type { SetPiece } from '../../core/content/set-pieces';
import type { District } from '../../core/level/districts';
import type { RunEvent } from '../../core/sim/events';

export type Tune = District | SetPiece;
/** Each set piece has these three sounds. Its pulse repeats all through it. */
export type SetPieceMoment = 'warning' | 'pulse' | 'climax';
export type SetPieceEffect = `${SetPiece}-${SetPieceMoment}`;
export type Effect =
  RunEvent | SetPieceEffect | 'menu' | 'count' | 'start' | 'newBest' | 'overtake' | 'overtaken';

export interface Sound {
  /** `step` climbs the music's pentatonic scale, for chains of grazes and of fish. */
  play(effect: Effect, step?: number): void;
  /** Starts the tune's piece, or moves over to it. The piece already playing carries on. */
  playMusic(tune: Tune): void;
  /** The score multiplier, from 1 to 8. Music gains layers with it. */
  setMultiplier(multiplier: number): void;
  /** For Zoomies: the music runs faster. */
  liftMusic(isLifted: boolean): void;
  /** Holds the music where it is, until `playMusic`. Effects still sound. */
  pauseMusic(): void;
  /** Ends the music; the next `playMusic` starts from the top. */
  stopMusic(): void;
  setVolumes(musicPercent: number, effectsPercent: number): void;
}
