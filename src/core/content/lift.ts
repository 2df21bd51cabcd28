// A lift is a ledge that rises or sinks. It is where it is drawn as a running hero reaches its left
// end, and at the far end of its path as the hero leaves. Its offset is the length of that trip.

import { clamp, wrap } from '../physics/numbers';
import { LIFT } from '../rules/toys';
import { TILE } from '../rules/units';
import { UP_DOWN_PATH } from './drone';
import { extent } from './geometry';
import type { LiftType, MapCell, Placement, Placing } from './thing-type';
import { isSolid, Tile } from './tiles';

const ONE_TRIP = 'once';
/** Far enough for the hero's look ahead at a buffered landing. */
const REACH = 3 * TILE;

/**
 * How far under its drawn place a lift is.
 * @param progress The x that a running hero has reached, or would have by now.
 * @param isSteered A steered hero may come late, so every lift then goes to and fro.
 */
export function liftShift(lift: Placement, progress: number, isSteered: boolean): number {
  const { x, to: width, offset: trip, text } = lift;
  const moving = Math.max(width - 2 * LIFT.rest, LIFT.groundPerRise * Math.abs(trip));
  const stroke = moving + 2 * LIFT.rest;
  const gained = progress - x;
  const along =
    text === ONE_TRIP && !isSteered ? gained : Math.abs(wrap(gained + stroke, 2 * stroke) - stroke);
  const share = clamp((along - LIFT.rest) / moving, 0, 1);
  // Smoothstep, so that it eases out of each end and into the other.
  return Math.round(trip * share * share * (3 - 2 * share)) | 0;
}

/** Of the lift that begins at a cell. Its path may be drawn from any of its cells. */
export function measureLift(cell: Pick<MapCell, 'symbolAt'>): {
  width: number;
  trip: number;
  hasTwoPaths: boolean;
} {
  const symbol = cell.symbolAt(0, 0);
  const width = TILE + extent((across) => cell.symbolAt(across, 0) === symbol);
  const longestPath = (down: number): number => {
    let longest = 0;
    for (let across = 0; across < width / TILE; across++) {
      const length = extent((steps) => cell.symbolAt(across, down * steps) === UP_DOWN_PATH);
      longest = Math.max(longest, length);
    }
    return longest;
  };
  const [up, down] = [longestPath(-1), longestPath(1)];
  return { width, trip: down || -(up || LIFT.usualRise), hasTwoPaths: up > 0 && down > 0 };
}

/** What is wrong with the lift that begins at a cell, and how to mend it. */
export function liftMistake(
  cell: Pick<MapCell, 'symbolAt' | 'tileAt'>,
): [problem: string, remedy: string] | undefined {
  const { width, trip, hasTwoPaths } = measureLift(cell);
  if (hasTwoPaths)
    return ['This lift has two paths.', `Keep the "${UP_DOWN_PATH}" either above it or below it.`];
  const rows = trip / TILE;
  const isSolidAt = (across: number, down: number): boolean =>
    isSolid(cell.tileAt(across, down) ?? Tile.Empty);
  // The hero can stand with most of its body past either end.
  for (let across = -1; across <= width / TILE; across++) {
    for (let down = Math.min(rows, 0) - 1; down < Math.max(rows, 0) - 1; down++) {
      if (!isSolidAt(across, down) || isSolidAt(across, down + 1)) continue;
      const remedy = 'Leave a clear row over the top of its path, and a cell to each side.';
      return ['This lift would press the cat against a ceiling.', remedy];
    }
  }
  return undefined;
}

/** A row of cells is one lift, which its first cell reads. */
function read(cell: MapCell, text: string): Placing | null {
  if (cell.symbolAt(-1, 0) === cell.symbolAt(0, 0)) return null;
  const mistake = liftMistake(cell);
  if (mistake) throw cell.mistake(...mistake);
  const { width, trip } = measureLift(cell);
  return { x: cell.column * TILE, y: cell.row * TILE, to: width, offset: trip, text };
}

export const lift = {
  role: 'lift',
  element: 'lift',
  symbols: {
    lift: { symbol: 'l', format: 2, tiled: [29, 'lift'], read: (cell) => read(cell, '') },
    oneTripLift: {
      symbol: 't',
      format: 2,
      tiled: [30, 'one-trip lift'],
      read: (cell) => read(cell, ONE_TRIP),
    },
  },
  // Each row of spikes looks among them for one to ride on.
  limit: { most: 250, plural: 'lifts' },
  reach: (_rules, { x, to }) => [x - REACH, x + to + REACH],
} as const satisfies LiftType;
