// What the art of a set piece is, and what it is told. Places are whole pixels from its landmark.

import type { Box, Point } from '../../../core/physics/box';
import type { Edges } from '../frame-context';

/** The top of a girder or a lift. */
export interface Ledge extends Point {
  readonly width: number;
}

export interface ShownLift extends Ledge {
  /** Where its top is drawn in the map, and how far down from there its path ends. */
  readonly homeY: number;
  readonly trip: number;
}

export interface Staging {
  readonly screen: Readonly<Edges>;
  /** The ends of the stretch. */
  readonly from: number;
  readonly to: number;
  /** Its buildings. Those in the map's bottom row go on down, out of sight. */
  readonly blocks: readonly Box[];
  readonly girders: readonly Ledge[];
  readonly lifts: readonly ShownLift[];
  /** The ground that each hazard covers or patrols. Busy art keeps clear of it. */
  readonly hazards: readonly Ledge[];
  /** The middle of the feet. The climax comes as its x passes 0. */
  readonly hero: Readonly<Point>;
  readonly isHeroOut: boolean;
  /** The animation clock, in ticks. It stands still under reduced motion. */
  readonly time: number;
  /** In ticks, and negative until then. */
  readonly sinceClimax: number;
  readonly reducedMotion: boolean;
  /** Shakes the view by up to so many pixels. */
  readonly shake: (size: number) => void;
}

export interface SetPieceArt {
  /** It draws the stretch's buildings, girders and lifts itself, all but their bright edges. */
  readonly drawsGround: boolean;
  /** Behind all that the hero can meet. */
  behind(context: CanvasRenderingContext2D, staging: Staging): void;
  /** The same, but in front of the district's roofs and props. */
  amid?(context: CanvasRenderingContext2D, staging: Staging): void;
  /** In front of the hero, so it must never hide the way ahead. */
  over?(context: CanvasRenderingContext2D, staging: Staging): void;
}

/** Paints the art's pictures, pausing after each so that no frame is long. */
export type Painting = Generator<void, SetPieceArt>;
