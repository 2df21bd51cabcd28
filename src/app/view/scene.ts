// What the session needs of the picture. The picture reads a run, and never changes it.

import type { District } from '../../core/level/districts';
import type { Box, Point } from '../../core/physics/box';
import type { Look } from '../../core/progress/looks';
import type { RunEvent } from '../../core/sim/events';
import type { Run } from '../../core/sim/run';
import type { RunState } from '../../core/sim/run-state';

export interface Appearance {
  readonly highContrast: boolean;
  readonly reducedMotion: boolean;
}

/** The time of one frame, in ticks and parts of one. One object is reused for every frame. */
export interface FrameTime {
  /** Since the last frame. */
  elapsed: number;
  /** How far the frame is from the run's previous state to its present one, from 0 to 1. */
  blend: number;
}

/** Another run of the same course, as it is to be shown now. */
export interface Rival {
  /** A stranger's text. */
  readonly name: string;
  /** Its score less the player's. */
  readonly gap: number;
  readonly isAhead: boolean;
  readonly isRunning: boolean;
  /** For its pose. */
  readonly state: RunState;
  /** How far in front of the hero its feet are, and their height: now, and a tick ago. In subpixels. */
  readonly place: { readonly ahead: number; readonly y: number };
  readonly lastPlace: Rival['place'];
}

export interface Scene {
  /** @param bestMetres Where to mark the player's best distance, or 0 for nowhere. */
  show(run: Run, bestMetres: number): void;
  /** For as long as the run that it is `beside` is shown, which may be over already. */
  showGhost(rival: Rival, beside: Run): void;
  /**
   * The path that the hero took to its death and one that would have lived, in subpixels.
   * @param covered Gives what lies over the picture, in shares of the screen, to keep them clear of.
   */
  showArcs(arcs: { real: readonly Point[]; better: readonly Point[] }, covered: () => Box[]): void;
  /** Names the thing at a place in subpixels, until the hero gets there. */
  showCaption(text: string, place: Point): void;
  setLook(look: Look): void;
  /** Fetches a district's pictures ahead of need. It never rejects. */
  loadDistrict(district: District): Promise<void>;
  /** The run is about to step, so its present state becomes the previous one. */
  beforeStep(): void;
  react(event: RunEvent, x: number, y: number, value: number): void;
  celebrate(): void;
  draw(time: FrameTime): void;
  setAppearance(appearance: Appearance): void;
  /** For a device that cannot keep up: leaves out clouds, weather and the life on the roofs. */
  thinScenery(isThin: boolean): void;
}
