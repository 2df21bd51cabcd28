// What a district must supply to be painted.

import type { Platform } from '../../../core/sim/platform';
import type { Atlas } from '../atlas';
import type { Edges, FrameContext } from '../frame-context';
import type { PixelCanvas } from './pixel-canvas';
import type { SkylineBuilder } from './skyline-builder';

/** Painting that pauses at each `yield`, so that it can be spread over many frames. */
export type Painting = Generator<void, void, void>;

/** Builds whatever stands on one lot of a skyline. */
export type LotDesign = (builder: SkylineBuilder) => void;

export interface Skyline {
  readonly colour: string;
  /** Stands on every lot. */
  readonly common: LotDesign;
  /** Spread evenly along the skyline, each once, behind the common buildings. */
  readonly landmarks: readonly LotDesign[];
}

export interface Weather {
  /** How many flakes fall together as one flurry. */
  readonly flakes: number;
  /** Pixels a second. */
  readonly fall: number;
  /** Pixels a second, leftward. */
  readonly wind: number;
  /** Pixels to either side. */
  readonly sway: number;
}

export interface Painted {
  readonly isEmpty: boolean;
  /** It must be painted again when the cat has come this far. */
  readonly until: number;
}

/** The buildings of one platform. Places are from the corner of its grid. */
export interface Site {
  /** Nothing stands higher. */
  readonly top: number;
  /** Something that it lacked has since been fetched. */
  readonly isOutdated: boolean;
  /** Call it first on each frame. */
  update(frame: FrameContext, screen: Edges): void;
  /** All that is still, but for the tiles' edges. */
  paint(context: CanvasRenderingContext2D, area: Edges): Painted;
  /** Birds, smoke and whatever else moves. */
  drawLife(context: CanvasRenderingContext2D): void;
}

export type Architect = (platform: Platform, atlas: Atlas, seed: number) => Site;

export interface Theme {
  /** From the zenith to the horizon. */
  readonly sky: readonly string[];
  readonly moon: string;
  /** How much of the moon is in shadow, from 0 to 1. */
  readonly moonShadow: number;
  readonly stars: number;
  /** Takes the place of clouds, on a strip whose picture repeats every `period` columns. */
  readonly drift?: (picture: PixelCanvas, period: number) => Painting;
  /** What the foot of each skyline fades into. */
  readonly mist: string;
  /** Distant windows, signs and lanterns. */
  readonly lights: readonly string[];
  /** Far, middle and near. */
  readonly skylines: readonly [Skyline, Skyline, Skyline];
  readonly weather: Weather;

  /** Of plain masonry, and its lit side. */
  readonly wall: string;
  readonly trim: string;
  /** Until it has been fetched, buildings are plain masonry. */
  readonly architect?: Architect;
}
