// A rat patrols its roof, and can be stomped.

import { wrap } from '../physics/numbers';
import type { Rules } from '../rules/rules';
import { alongPath, centreBox, extent } from './geometry';
import type { HazardType, MapCell, Placement, Placing } from './thing-type';
import { isFooting, Tile } from './tiles';

/** Whether a rat is walking left, as it does when it meets a running hero if it has the room. */
export function isHeadingLeft(rules: Rules, rat: Placement, clock: number): boolean {
  const length = rat.to - rat.from;
  return length === 0 || wrap(rat.to + clock * rules.rat.speed, 2 * length) < length;
}

/** It turns round at an edge, a wall or spikes, or at the end of its range. */
function readPatrol(cell: MapCell): Placing {
  const isOpen = (across: number): boolean => {
    const tile = cell.tileAt(across, 0);
    const isFree = tile !== null && !isFooting(tile) && tile !== Tile.Spikes;
    return isFree && isFooting(cell.tileAt(across, 1) ?? Tile.Empty);
  };
  const room = (direction: number): number =>
    extent((steps) => isOpen(direction * steps), cell.rules.rat.range);
  return { ...cell.base, from: 0 - room(-1), to: room(1) };
}

export const rat = {
  role: 'hazard',
  cause: 'a rat',
  isStompable: true,
  symbols: { rat: { symbol: 'r', tiled: [18, 'rat'], needsFooting: true, read: readPatrol } },

  findHitBox({ rat: { box: size, speed } }, rat, clock, _ledgeY, box) {
    centreBox(box, size, rat.x + alongPath(rat, clock * speed), rat.y - size.height / 2);
    return true;
  },

  formsAt: ({ rules, x, y }) => [{ x, y, from: -rules.rat.range, to: rules.rat.range }],
} satisfies HazardType;
