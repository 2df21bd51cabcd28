// What a district must supply to be painted.

import type { SkylineBuilder } from './skyline-builder';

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

export interface Theme {
  /** From the zenith to the horizon. */
  readonly sky: readonly string[];
  readonly moon: string;
  /** How much of the moon is in shadow, from 0 to 1. */
  readonly moonShadow: number;
  readonly stars: number;
  /** The hem and the crown of an aurora, which takes the place of drifting clouds. */
  readonly aurora?: readonly [string, string];
  /** What the foot of each skyline fades into. */
  readonly mist: string;
  /** Distant windows, signs and lanterns. */
  readonly lights: readonly string[];
  /** Far, middle and near. */
  readonly skylines: readonly [Skyline, Skyline, Skyline];
  readonly weather: Weather;

  /** Each building the hero runs on takes one of these. */
  readonly walls: readonly string[];
  /** The lit side of those buildings. */
  readonly trim: string;
  readonly darkGlass: string;
  readonly litGlass: readonly string[];
  /** Pixels of wall on each side of a window's glass. */
  readonly glassInset: number;
  /** Each building repeats one of these along its storeys: `#` is a window, `.` is wall. */
  readonly bays: readonly string[];
}
