// A level, once read: its own database of tiles, things, start, finish and district.

import type { Point } from '../physics/box';
import type { District } from './districts';
import type { Thing } from './things';
import type { TileGrid } from './tile-grid';

/** Where a room belongs in the endless run's waves of tension. */
export const PACES = ['rest', 'build', 'peak'] as const;
export type Pace = (typeof PACES)[number];

/** Positions are in subpixels from the grid's top left corner. */
export interface Area {
  readonly name: string;
  readonly grid: TileGrid;
  /** From left to right. Spikes are in the grid. */
  readonly things: readonly Thing[];
  /** Where the hero's feet begin. */
  readonly start: Readonly<Point>;
  /** The area ends when the hero reaches this x, at any height. */
  readonly finish: Readonly<Point>;
}

export interface Level {
  readonly title: string;
  /** What the level is about, in a line. It may be empty. */
  readonly idea: string;
  readonly district: District;
  /** The speed tiers that the level is made for, slowest first. It is played at the first. */
  readonly tiers: readonly [number, ...number[]];
  readonly pace: Pace;
  /** The score that earns a stage's third medal. */
  readonly medalScore: number | null;
  /** The main area, then those behind doors. */
  readonly areas: readonly [Area, ...Area[]];
}
