// All that the hero knows of the world.

import type { Tile } from '../level/tiles';
import type { Axis, Box } from '../physics/box';
import type { Rules } from '../rules/rules';
import type { RunEvent } from './events';

/** The box of one tile, or of a lift. */
export interface Block extends Box {
  tile: Tile;
}

/** Asking changes nothing, so the hero can look ahead. */
export interface Surroundings {
  readonly rules: Rules;
  /** Whether the player steers. If not, nothing but a wall or a hit affects the hero's x. */
  readonly steering: boolean;
  /** The speed that the drive settles at. */
  readonly speed: number;
  /** What is solid for this move. The list is valid until the next call. */
  blocksInPath(box: Box, axis: Axis, distance: number, falling: boolean): readonly Block[];
  mediumAt(x: number, y: number): Tile;
  /** The height of the cable whose cell holds a point, if one does. */
  cableAt?(x: number, y: number): number | undefined;
  tell(event: RunEvent, value?: number): void;
}
