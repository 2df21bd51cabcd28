// The great chimney. It looms ahead all the way, then topples along a ledge, where the cat runs on it.

import type { Point } from '../../../../core/physics/box';
import { clamp, range } from '../../../../core/physics/numbers';
import { ms, TILE_PIXELS } from '../../../../core/rules/units';
import type { Ledge, Staging } from '../art';
import { draft, place } from '../drafting';
import { sincePassing, type Burst } from '../mishaps';
import { luck, type ScreenPen } from '../shapes';
import { BRICK, drawDebris, GREY, type Dust } from './rubble';

const SHAFT = { foot: 58, head: 36, drums: 6, course: 6, length: 19 * TILE_PIXELS };
const LIP = 10;
/** For a layout with no long girder beyond its landmark. It then falls behind the play. */
const USUAL_BED: Ledge = { x: 160, y: 8 * TILE_PIXELS, width: SHAFT.length };
/** In pixels of the cat's run: it leans from before the landmark, and lands before the cat comes. */
const FALL = { from: -110, clearance: 44, hastens: 2.4, slowestRun: 2 };
/** Until the landmark it keeps up with the cat by this share, as a thing far off does. */
const DISTANCE = 0.93;
/** It breaks its back as it falls: the top drum lags by this many radians. */
const LAG = 0.3;
/** Across the shaft: where each shade begins, and which it is. */
const SHADING = [
  [0, 3],
  [0.12, 4],
  [0.26, 3],
  [0.55, 2],
  [0.82, 1],
] as const;
const BLAST: Burst = { count: 50, rise: 4, drift: 0.4, spread: 2.4 };
const CRASH: Burst = { count: 24, rise: 4.4, drift: 0.8, spread: 1.4 };
const SHAKE = { size: 4, ticks: ms(350) };

function bedOf({ girders }: Staging): Ledge | undefined {
  return girders.find(({ x, width }) => x > 0 && width >= SHAFT.length);
}

function landingOf(bed: Ledge): number {
  return Math.max(1, bed.x - FALL.clearance);
}

/** From 0, standing, to 1, lying. */
function fallOf({ hero, sinceClimax, reducedMotion }: Staging, bed: Ledge): number {
  if (reducedMotion) return Number(sinceClimax >= 0);
  const run = sinceClimax < 0 ? hero.x : Math.max(hero.x, sinceClimax * FALL.slowestRun);
  return clamp((run - FALL.from) / (landingOf(bed) - FALL.from), 0, 1) ** FALL.hastens;
}

function footOf({ hero, from, reducedMotion }: Staging, bed: Ledge): Point {
  return {
    x: Math.round(bed.x + (reducedMotion ? 0 : DISTANCE * clamp(hero.x, from, 0))),
    y: bed.y,
  };
}

/** It turns about the left corner of its foot, so its left side ends up level with the bed. */
function drawShaft(pen: ScreenPen, foot: Point, fall: number): void {
  const { length } = SHAFT;
  const taper = Math.atan((SHAFT.foot - SHAFT.head) / 2 / length);
  const drumLength = length / SHAFT.drums;
  let start = foot;
  for (let drum = 0; drum < SHAFT.drums; drum++) {
    const lag = LAG * Math.sin(Math.PI * fall) * (drum / SHAFT.drums) ** 2;
    const angle = taper + (Math.PI / 2 - taper) * fall - lag;
    const [sin, cos, base] = [Math.sin(angle), Math.cos(angle), start];
    /** `across` is a share of the width there, and `up` is in pixels. */
    const at = (across: number, up: number): Point => {
      const share = (drum * drumLength + up) / length;
      const out = across * (SHAFT.foot + (SHAFT.head - SHAFT.foot) * share);
      const along = up + out * Math.tan(taper);
      return { x: base.x + along * sin + out * cos, y: base.y - along * cos + out * sin };
    };
    const band = (ink: string, left: number, right: number, low: number, high: number): void =>
      pen.polygon(ink, [at(left, low), at(left, high), at(right, high), at(right, low)]);
    const inks = drum >= SHAFT.drums - 3 && drum % 2 === 0 ? GREY.slice(1) : BRICK;
    for (const [left, ink] of SHADING) band(inks[ink] ?? '', left, 1, 0, drumLength);
    const joints = range(1, drumLength / SHAFT.course).flatMap((course) =>
      range(0, 4).flatMap((brick) => {
        const across = (brick + (course % 2) / 2 + luck(course + drum, brick) / 3) / 5;
        return [0, 0.03, 0.06].map((more) => at(across + more, course * SHAFT.course - 2));
      }),
    );
    pen.specks(inks[1] ?? '', joints);
    band(GREY[0], 0, 1, 0, fall < 1 ? 3 : 6);
    if (drum === SHAFT.drums - 1) {
      band(BRICK[0], -0.08, 1.08, drumLength - 16, drumLength);
      band(BRICK[4], -0.14, 1.14, drumLength - 12, drumLength - 5);
    }
    start = at(0, drumLength);
  }
}

export interface Chimney {
  /** Behind the site, while it stands or falls. */
  drawStanding(pen: ScreenPen, staging: Staging): void;
  /** Over its bed, once it lies there. */
  drawWreck(pen: ScreenPen, staging: Staging): void;
}

export function* paintChimney(farDust: Dust, nearDust: Dust): Generator<void, Chimney> {
  const [long, wide] = [SHAFT.length + 2 * LIP, SHAFT.foot + 2 * LIP];
  const upright = { x: -LIP, y: LIP - long, width: wide, height: long };
  const flat = { x: -LIP, y: -LIP, width: long, height: wide };
  const standing = yield* draft(upright, (pen) => drawShaft(pen, { x: 0, y: 0 }, 0));
  const lying = yield* draft(flat, (pen) => drawShaft(pen, { x: 0, y: 0 }, 1));
  return {
    drawStanding(pen, staging) {
      const bed = bedOf(staging) ?? USUAL_BED;
      const [foot, fall] = [footOf(staging, bed), fallOf(staging, bed)];
      for (const [left, ink] of SHADING) {
        const x = Math.round(left * SHAFT.foot);
        pen.rect(
          BRICK[ink - 1] ?? '',
          foot.x + x,
          foot.y,
          SHAFT.foot - x,
          pen.screen.bottom - foot.y,
        );
      }
      farDust(pen, { ...bed, y: bed.y - 10, height: 20 }, sincePassing(staging, landingOf(bed)));
      if (fall === 0) place(pen, standing, foot.x, foot.y);
      else if (fall < 1) drawShaft(pen, foot, fall);
      const age = sincePassing(staging, FALL.from);
      farDust(pen, { ...foot, y: foot.y + 20, width: SHAFT.foot, height: SHAFT.foot }, age);
      drawDebris(
        pen,
        { x: bed.x, y: bed.y - 20 },
        staging.reducedMotion ? -1 : staging.sinceClimax,
        BLAST,
      );
    },

    drawWreck(pen, staging) {
      const bed = bedOf(staging);
      if (!bed || fallOf(staging, bed) < 1) return;
      const age = sincePassing(staging, landingOf(bed));
      place(pen, lying, bed.x, bed.y);
      nearDust(pen, { ...bed, y: bed.y + SHAFT.foot + 44, height: 2 * SHAFT.foot }, age);
      for (const share of [0.3, 0.6, 0.9])
        drawDebris(pen, { x: Math.round(bed.x + SHAFT.length * share), y: bed.y }, age, CRASH);
      if (age >= 0 && age < SHAKE.ticks) staging.shake(SHAKE.size);
    },
  };
}
