// The quay's wall, and the water that the ship lies in.

import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Staging } from '../art';
import { hypot, luck, shade, type Picture, type ScreenPen } from '../shapes';

export const QUAY_END = -488;
/** How far under the deck the water is. */
export const FREEBOARD = 116;
const WALL = { width: 96, course: 14, stone: 32, coping: 9, tyre: 38, weed: 92 };
const GRANITE = ['#0b1620', '#172a36', '#1d3441', '#2f4d5a'] as const;
const SEA = { width: 192, height: 96, horizon: 24, deep: '#0b2233', ticksPerPixel: ms(90) };
const RIPPLES = ['#12334a', '#1d4c60', '#6b6350'] as const;

export interface Quay {
  readonly wall: Picture;
  readonly ripples: Picture;
}

/** Granite, with a tyre hung on it for a fender. */
function shadeWall(x: number, y: number): string {
  if (y < WALL.coping)
    return y === WALL.coping - 1 ? GRANITE[0] : GRANITE[wrap(x + y, 16) < 8 ? 3 : 1];
  const across = x - WALL.width / 2;
  const fromTyre = hypot(across, y - WALL.tyre);
  if (fromTyre < 13 && fromTyre > 5)
    return Math.abs(fromTyre - 10) < 1 && y < WALL.tyre ? GRANITE[3] : '#070b14';
  if (Math.abs(across) < 1 && y < WALL.tyre) return '#5d5a4c';
  const course = Math.floor((y - WALL.coping) / WALL.course);
  const along = wrap(x + (course * WALL.stone) / 2, WALL.width);
  if ((y - WALL.coping + 1) % WALL.course === 0 || along % WALL.stone === 0) return GRANITE[0];
  if (y > WALL.weed + 12 * luck(x >> 1)) return '#12332f';
  return GRANITE[luck(Math.floor(along / WALL.stone), course) > 0.6 ? 2 : 1];
}

function shadeRipples(x: number, y: number): string | undefined {
  if (y % 4 > 0) return undefined;
  const dash = luck(Math.floor(wrap(x + SEA.width * luck(y), SEA.width) / 12), y);
  return dash > 0.7 ? RIPPLES[dash > 0.98 ? 2 : Number(dash > 0.9)] : undefined;
}

export function* paintQuay(): Generator<void, Quay> {
  return {
    wall: yield* shade(WALL.width, FREEBOARD, shadeWall),
    ripples: yield* shade(SEA.width, SEA.height, shadeRipples),
  };
}

/** The water goes back behind the ship, so it is drawn before her. */
export function drawQuayside(pen: ScreenPen, quay: Quay, staging: Staging, deck: number): void {
  const { from, to, time, screen } = staging;
  const y = deck + SEA.horizon;
  const sea = { x: from, y, width: to - from, height: screen.bottom - y };
  pen.rect(SEA.deep, sea.x, sea.y, sea.width, sea.height);
  pen.cover(quay.ripples, sea, time / SEA.ticksPerPixel);
  pen.cover(quay.ripples, { ...sea, y: y + 6 }, -time / SEA.ticksPerPixel);
  pen.cover(quay.wall, { x: from, y: deck, width: QUAY_END - from, height: FREEBOARD });
}
