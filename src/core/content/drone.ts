// A drone follows the path drawn through it, or else bobs in place.

import type { Rules } from '../rules/rules';
import { alongPath, centreBox, extent } from './geometry';
import type { HazardType, MapCell, Placing } from './thing-type';

export const UP_DOWN_PATH = '|';
const SIDEWAYS_PATH = '-';

export function bobbingAt({ drone }: Rules, x: number, y: number): Placing {
  return { x, y, from: -drone.bob, to: drone.bob, vertical: true };
}

function readPath(cell: MapCell): Placing {
  const length = (across: number, down: number): number => {
    const symbol = across === 0 ? UP_DOWN_PATH : SIDEWAYS_PATH;
    return extent((steps) => cell.symbolAt(across * steps, down * steps) === symbol);
  };
  const [left, right, up, down] = [length(-1, 0), length(1, 0), length(0, -1), length(0, 1)];
  if (left + right > 0 && up + down > 0) {
    const remedy = `Keep either its "${UP_DOWN_PATH}" or its "${SIDEWAYS_PATH}".`;
    throw cell.mistake('This drone has two paths.', remedy);
  }
  const { x, y } = cell.middle;
  if (left + right > 0) return { x, y, from: 0 - left, to: right };
  if (up + down > 0) return { x, y, from: 0 - up, to: down, vertical: true };
  return bobbingAt(cell.rules, x, y);
}

export const drone = {
  role: 'hazard',
  cause: 'a drone',
  symbols: {
    drone: { symbol: 'd', tiled: [19, 'drone'], read: readPath },
    upDownPath: { symbol: UP_DOWN_PATH, tiled: [21, 'up and down path'] },
    sidewaysPath: { symbol: SIDEWAYS_PATH, tiled: [20, 'sideways path'] },
  },

  findHitBox({ drone: { box: size, speed } }, drone, clock, _ledgeY, box) {
    const { x, y, vertical } = drone;
    const offset = alongPath(drone, clock * speed);
    centreBox(box, size, vertical ? x : x + offset, vertical ? y + offset : y);
    return true;
  },

  formsAt: ({ rules, random, x, y, hoverHeights }) => [
    bobbingAt(rules, x, y - random.pick(hoverHeights)),
  ],
} satisfies HazardType;
