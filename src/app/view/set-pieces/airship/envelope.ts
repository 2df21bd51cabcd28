// The envelope, painted as a sardine, with its fins.

import { clamp, wrap } from '../../../../core/physics/numbers';
import type { Staging } from '../art';
import { hypot, shade, type Picture, type ScreenPen } from '../shapes';

export const SILK = ['#151230', '#201c45', '#2a2658', '#36326c', '#42407f', '#4e4e90'] as const;
export const RED = ['#2c1430', '#4d1c3e', '#6d2649', '#883257', '#a04466', '#b85c78'] as const;
export const AXIS = 12;
export const NOSE = -520;
const TAIL = 372;
const RADIUS = 96;
/** It is a cylinder between these. */
const WAIST = { from: -290, to: -60 };
const GORES = 11;
const RING = { spacing: 62, bulge: 12 };
const NOSE_CAP = 44;
const FIN = { from: 160, peak: 290, hinge: 322, to: 352, span: 112, stripe: 16 };
const EYE = { x: NOSE + 96, y: -18, radius: 19 };
const GILL = NOSE + 168;

/** Half of its height at an x. */
export function girthAt(x: number): number {
  if (x <= NOSE || x >= TAIL) return 0;
  if (x < WAIST.from) return RADIUS * (1 - ((WAIST.from - x) / (WAIST.from - NOSE)) ** 2) ** 0.55;
  return RADIUS * (1 - (Math.max(0, x - WAIST.to) / (TAIL - WAIST.to)) ** 2.1);
}

function shadeFin(x: number, y: number): string | undefined {
  const out = Math.abs(y);
  const rise = clamp((x - FIN.from) / (FIN.peak - FIN.from), 0, 1);
  const corner = Math.max(0, x - FIN.hinge) ** 2 / 60;
  const inside = Math.min(FIN.span - 50 * (1 - rise) ** 2 - corner - out, FIN.to - x);
  if (x < FIN.from || inside < 0) return undefined;
  if (inside < 1.5 || Math.abs(x - FIN.hinge) < 1.5) return RED[0];
  const light = y < 0 ? 3 : 2;
  if (x > FIN.hinge) return (Math.floor(out / FIN.stripe) % 2 ? RED : SILK)[light + 1];
  return RED[inside < 5 ? light + 1 : wrap(x - out / 2, 22) < 1.5 ? light - 2 : light - 1];
}

function shadeFace(x: number, y: number): string | undefined {
  const fromEye = hypot(x - EYE.x, y - EYE.y);
  if (hypot(x - EYE.x + 7, y - EYE.y + 5) < 3.5) return '#c3c8f0';
  if (fromEye < EYE.radius)
    return fromEye > EYE.radius - 3 || hypot(x - EYE.x + 3, y - EYE.y) < 10 ? SILK[0] : '#7d82bd';
  const along = x - NOSE - NOSE_CAP;
  const smile = 38 - (along - 30) ** 2 / 130;
  return along > 0 && along < 78 && Math.abs(y - smile) < 1.8 ? SILK[0] : undefined;
}

/** From the axis. @param hasDetail Seams would be only noise on one that is far off. */
function shadeEnvelope(x: number, y: number, hasDetail: boolean): string | undefined {
  const girth = girthAt(x);
  if (Math.abs(y) >= girth) return shadeFin(x, y);
  const latitude = Math.asin(y / girth) / Math.PI + 0.5;
  // Rings bow outward, towards the nearer end, which makes it look round.
  const bow = Math.sqrt(1 - (y / girth) ** 2);
  const along = x - RING.bulge * bow * clamp((x - WAIST.to) / -WAIST.from, -1, 1);
  const gore = Math.floor(latitude * GORES);
  const light = [4, 5, 5, 4, 4, 3, 3, 2, 2, 1, 2][gore] ?? 0;
  const ramp = along < NOSE + NOSE_CAP || along > TAIL - NOSE_CAP ? RED : SILK;
  if (!hasDetail) return ramp[light];
  if (girth - Math.abs(y) < 1.5) return SILK[0];
  const face = shadeFace(x, y);
  if (face) return face;
  if ([0, 14].some((gill) => Math.abs(x - GILL + 30 - gill - 40 * bow) < 1.3) && bow > 0.6)
    return SILK[Math.max(0, light - 3)];
  const isSeam =
    Math.floor((Math.asin(Math.max(-1, (y - 1) / girth)) / Math.PI + 0.5) * GORES) < gore;
  const fromRing = wrap(along - NOSE - NOSE_CAP, RING.spacing);
  const isSlack = fromRing > RING.spacing - 9 && wrap(x + y, 2) === 0;
  return ramp[light - Number(isSeam || fromRing < 1.5 || isSlack)];
}

/** The whole of it, made so many times smaller. */
export function paintHull(shrink: number): Generator<void, Picture> {
  const [width, height] = [Math.ceil((TAIL - NOSE) / shrink), Math.ceil((2 * FIN.span) / shrink)];
  return shade(width, height, (x, y) =>
    shadeEnvelope(NOSE + x * shrink, y * shrink - FIN.span, shrink === 1),
  );
}

export function* paintEnvelope(): Generator<void, (pen: ScreenPen, staging: Staging) => void> {
  const hull = yield* paintHull(1);
  return (pen) => {
    pen.picture(hull, NOSE, AXIS - FIN.span);
    // The tailplane, edge on.
    pen.bar(RED[0], { x: FIN.from + 30, y: AXIS }, { x: FIN.to, y: AXIS }, 4, 12);
    pen.bar(RED[3], { x: FIN.from + 32, y: AXIS }, { x: FIN.to - 1, y: AXIS }, 2, 8);
  };
}
