// How the hero moves on a cable: along its top, along its underside, and round from one to the other.

import { emptyBox, setBox } from '../physics/box';
import { clamp } from '../physics/numbers';
import { CABLE } from '../rules/toys';
import { sweep, type Mover } from './motion';
import type { Surroundings } from './surroundings';

/** Its `ledgeY` is the cable's height. */
export interface Rider extends Mover {
  readonly ledgeY: number;
  readonly facing: -1 | 1;
  hanging: boolean;
}

const underside = emptyBox();

/** Whether the underside is clear for as far as the hero runs while it swings back up. */
export function hasRoomToHang({ x, ledgeY, facing }: Rider, world: Surroundings): boolean {
  const { width, height } = world.rules.body;
  setBox(underside, x - width / 2, ledgeY + CABLE.hang - height, width, height);
  const ahead = facing * (CABLE.swingTicks + 1) * world.speed;
  return world.blocksInPath(underside, 'x', ahead, false).length === 0;
}

/** One tick towards the side that it is bound for. It climbs up by itself in time for a wall. */
export function swing(rider: Rider, world: Surroundings): void {
  rider.hanging &&= hasRoomToHang(rider, world);
  const goal = rider.ledgeY + (rider.hanging ? CABLE.hang : 0);
  sweep(rider, world, 'y', clamp(goal - rider.y, -CABLE.swingSpeed, CABLE.swingSpeed));
}
