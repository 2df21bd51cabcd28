// Divides the restaurant into rooms, one for each level of the layout's floor.

import type { Box } from '../../../../core/physics/box';
import { TILE_PIXELS } from '../../../../core/rules/units';
import type { Staging } from '../art';

/** A floor whose middle lies beyond this is the kitchen's. */
const KITCHEN_DOOR = -20 * TILE_PIXELS;
export const ROOM_HEIGHT = 160;
const HEADROOM = 3 * TILE_PIXELS;
/** A narrower building, such as the one under a spring, makes no room of its own. */
const LEAST_FLOOR = 4 * TILE_PIXELS;

export interface Room {
  readonly x: number;
  width: number;
  /** The top of its tables or stoves. */
  readonly floor: number;
  ceiling: number;
  readonly isKitchen: boolean;
}

export function isInKitchen({ x, width }: Box): boolean {
  return x + width / 2 > KITCHEN_DOOR;
}

export function roomsOf({ from, to, blocks, girders, lifts }: Staging): Room[] {
  const floors = blocks.filter(({ width }) => width >= LEAST_FLOOR);
  const rooms: Room[] = [];
  for (const block of floors.length > 0 ? floors : [{ x: from, y: 0, width: 0, height: 0 }]) {
    const [last, floor, isKitchen] = [rooms.at(-1), block.y, isInKitchen(block)];
    if (last?.floor === floor && last.isKitchen === isKitchen) continue;
    const x = last ? block.x : from;
    if (last) last.width = x - last.x;
    rooms.push({ x, width: to - x, floor, ceiling: floor - ROOM_HEIGHT, isKitchen });
  }
  const highest = lifts.map((lift) => ({ ...lift, y: lift.homeY + Math.min(0, lift.trip) }));
  for (const room of rooms)
    for (const { x, y, width } of [...girders, ...highest])
      if (x < room.x + room.width && x + width > room.x)
        room.ceiling = Math.min(room.ceiling, y - HEADROOM);
  return rooms;
}
