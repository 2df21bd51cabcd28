// The hatch is a great tin, whose lid rolls back as the cat comes. What bursts from it is slim,
// blue and never level, so that it is not taken for the fish that can be caught.

import { clamp, range, wrap } from '../../../../core/physics/numbers';
import { ms, TILE_PIXELS } from '../../../../core/rules/units';
import type { Staging } from '../art';
import { draft, drawSearchlight, stencil } from '../drafting';
import { framesOf, hypot, luck, shade, shadeAround, type ScreenPen } from '../shapes';
import { AXIS, RED } from './envelope';

const TIN = { x: 26, width: 104, height: 52, corner: 13, rim: 5, roll: 10 };
const METAL = ['#151230', '#4a5590', '#7482b8', '#a9b8e0'] as const;
/** The lid rolls back over this much of the hero's run. */
const WIND_UP = 9 * TILE_PIXELS;
const RAIN = { count: 80, ticks: ms(2200), gravity: 0.055, speed: 5.5, up: 4.2, down: 2.8 };
const CONFETTI = { count: 24, inks: ['#ff9db0', '#a9c4ff', '#b48ce8'] };
/** Light pours out at these angles, on the cat's side. */
const RAYS = [0.3, 0.75, 1.2];
const SHAKE = { size: 2, ticks: 8 };
/** Those in the air climb, dive and drop, at these angles under the level. */
const FLYING = { length: 20, angles: [-1, 0.9, 1.4], inks: ['#44549c', '#7d90cc'] };
const PACKED = { length: 86, pitch: 14, inks: [METAL[1], METAL[2]] };

/** Measured from its middle, with its head to the right. */
function shadeSardine(
  { length, inks }: { length: number; inks: string[] },
  x: number,
  y: number,
): string | undefined {
  const along = 0.5 - x / length;
  const plump = 1.5 + length / 18;
  const half = plump * (along < 0.82 ? Math.sin(3.6 * along) ** 0.6 : 6.5 * (along - 0.78));
  if (along > 1 || !(Math.abs(y) < half)) return undefined;
  if (hypot((along - 0.13) * length, y) < 0.3 * plump) return METAL[0];
  return inks[Number(y > -0.2 * plump)];
}

function depthInTin(x: number, y: number): number {
  const { width, height, corner } = TIN;
  const across = Math.abs(x + 0.5 - width / 2) - width / 2 + corner;
  const down = Math.abs(y + 0.5 - height / 2) - height / 2 + corner;
  return corner - hypot(Math.max(0, across), Math.max(0, down));
}

/** Open, with its sardines packed head to tail. */
function shadeTin(x: number, y: number): string | undefined {
  const depth = depthInTin(x, y);
  if (depth < 0) return undefined;
  if (depth < TIN.rim)
    return METAL[depth < 1 || depth > TIN.rim - 1 ? 0 : y < TIN.height / 2 ? 3 : 2];
  const row = Math.floor((y - TIN.rim) / PACKED.pitch);
  const down = y + 0.5 - TIN.rim - (row + 0.5) * PACKED.pitch;
  return shadeSardine(PACKED, (x - TIN.width / 2) * (row % 2 ? -1 : 1), down) ?? RED[0];
}

export function* paintSardines(): Generator<
  void,
  (pen: ScreenPen, staging: Staging, y: number) => void
> {
  const tin = yield* shade(TIN.width, TIN.height, shadeTin);
  const plate = yield* shade(TIN.width, TIN.height, (x, y) => {
    const depth = depthInTin(x, y) - TIN.rim;
    return depth < 0 ? undefined : RED[Math.abs(depth - 3.5) < 0.6 ? 5 : 2];
  });
  const lid = yield* draft({ x: 0, y: 0, width: TIN.width, height: TIN.height }, (pen) => {
    pen.picture(plate, 0, 0);
    stencil(pen, '#e8b9c8', 'FREE', 39, 24);
    stencil(pen, '#e8b9c8', 'SAMPLES', 28, 35);
  });
  const key = yield* shade(22, TIN.height + 18, (x, y) => {
    const across = x - 10.5;
    if (y < 14) return Math.abs(hypot(across / 1.5, y - 7) - 5.5) < 1.4 ? METAL[3] : undefined;
    if (Math.abs(across) > (y < 20 ? 1 : TIN.roll / 2)) return undefined;
    return METAL[[0, 2, 3, 3, 2, 2, 2, 1, 1, 0][x - 6] ?? 0];
  });
  const sardines = yield* framesOf(FLYING.angles.length, (pose) => {
    const angle = FLYING.angles[pose] ?? 0;
    const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
    return shadeAround(FLYING.length / 2 + 1, (x, y) =>
      shadeSardine(FLYING, x * cos + y * sin, y * cos - x * sin),
    );
  });

  function drawRain(pen: ScreenPen, sinceClimax: number, y: number): void {
    const up = y < AXIS ? RAIN.up : RAIN.down;
    const flight = (
      thing: number,
      kind: number,
    ): { x: number; y: number; fall: number } | undefined => {
      const since = sinceClimax - luck(thing, kind) ** 1.5 * RAIN.ticks;
      if (since < 0) return undefined;
      const age = wrap(since, RAIN.ticks);
      const climb = up * (0.4 + 0.6 * luck(thing, kind + 1));
      return {
        x:
          TIN.x +
          TIN.width * luck(thing, kind + 2) +
          age * RAIN.speed * (0.1 + luck(thing, kind + 3)),
        y: y + age * ((RAIN.gravity * age) / 2 - climb),
        fall: RAIN.gravity * age - climb,
      };
    };
    for (const [kind, ink] of CONFETTI.inks.entries())
      pen.specks(
        ink,
        range(1, CONFETTI.count).flatMap((speck) => flight(speck, 4 * kind + 4) ?? []),
        2,
      );
    for (const sardine of range(1, RAIN.count)) {
      const at = flight(sardine, 0);
      if (at) pen.centred(sardines[at.fall < 0 ? 0 : at.fall < 2 ? 1 : 2], at.x, at.y);
    }
  }

  return (pen, staging, y) => {
    const { hero, sinceClimax, reducedMotion } = staging;
    const top = y - TIN.height / 2;
    const share = sinceClimax < 0 ? clamp(1 + hero.x / WIND_UP, 0, 1) : 1;
    const rolled = TIN.rim + Math.round(share * (TIN.width - 2 * TIN.rim));
    for (const angle of sinceClimax < 0 ? [] : RAYS)
      drawSearchlight(pen, { x: TIN.x + TIN.width / 2, y }, y < AXIS ? angle : Math.PI - angle);
    pen.picture(tin, TIN.x, top);
    pen.cover(
      lid.picture,
      { x: TIN.x + rolled, y: top, width: TIN.width - rolled, height: TIN.height },
      -rolled,
    );
    pen.picture(key, TIN.x + rolled - key.width / 2, top - 19);
    if (sinceClimax < 0 || reducedMotion) return;
    if (sinceClimax < SHAKE.ticks) staging.shake(SHAKE.size);
    drawRain(pen, sinceClimax, y);
  };
}
