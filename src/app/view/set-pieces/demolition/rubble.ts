// The demolition's colours, its brickwork, and the dust and bricks that fly.

import type { Point } from '../../../../core/physics/box';
import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import { thrown, type Burst } from '../mishaps';
import { framesOf, luck, shadeAround, type Pen, type Picture } from '../shapes';

/** Each runs from dark to light, and is dull enough to suit every district's sky. */
export const GREY = ['#14121f', '#211e30', '#2e2a40', '#3d3852', '#524c69', '#7a7391'] as const;
export const BRICK = ['#241622', '#3d232e', '#532e37', '#693a40', '#85504e'] as const;
export const WOOD = ['#2e2429', '#4f3f38', '#75603f'] as const;
/** What rolls behind the play is darker than what rolls under it. */
const DUSTS = {
  far: ['#352f48', '#433c58', '#524a68'],
  near: ['#574f68', '#736a82', '#938a9e'],
} as const;
const PUFF = { sizes: 8, growth: 4, lobes: 5, swells: ms(600), churns: ms(1700) };

export function shadeBricks(x: number, y: number): string | undefined {
  const course = Math.floor(y / 4);
  const along = x + 4 * wrap(course, 2);
  if (wrap(y, 4) === 0 || wrap(along, 8) === 0) return BRICK[1];
  return BRICK[luck(along >> 3, course) > 0.7 ? 3 : 2];
}

/** A cluster of lobes, each lit from the upper left. */
function paintPuff(radius: number, inks: readonly string[]): Generator<void, Picture> {
  const lobes = Array.from({ length: PUFF.lobes }, (_, lobe) => {
    const angle = (2 * Math.PI * lobe) / PUFF.lobes + radius;
    const size = radius * (0.45 + 0.15 * luck(lobe, radius));
    return { x: (radius - size) * Math.cos(angle), y: (radius - size) * Math.sin(angle), size };
  }).sort((one, other) => other.y - one.y);
  return shadeAround(radius, (x, y) => {
    const lobe = lobes.find((at) => Math.hypot(x - at.x, y - at.y) < at.size);
    if (!lobe) return undefined;
    const fromLight = Math.hypot((x - lobe.x) / lobe.size + 0.3, (y - lobe.y) / lobe.size + 0.45);
    return inks[fromLight < 0.6 ? 2 : Number(fromLight < 1.1)];
  });
}

export interface Cloud extends Point {
  readonly width: number;
  /** From 0 to 1. */
  readonly size: number;
  /** How far it boils up, in pixels. */
  readonly rise: number;
}

/** Draws a bank of dust along a line, `age` ticks after it was raised. It rolls for good. */
export type Dust = (pen: Pen, cloud: Cloud, age: number) => void;

export function* paintDust(kind: keyof typeof DUSTS): Generator<void, Dust> {
  const puffs = yield* framesOf(PUFF.sizes, (size) => paintPuff((size + 1) * PUFF.growth, DUSTS[kind]));
  return (pen, { x, y, width, size, rise }, age) => {
    if (age < 0) return;
    const swell = size * Math.min(1, age / PUFF.swells) ** 0.6;
    const count = Math.ceil(width / (0.4 * size * PUFF.sizes * PUFF.growth));
    for (let puff = 0; puff <= count; puff++) {
      const life = (age / PUFF.churns + puff * 0.382) % 1;
      const picture = puffs[Math.floor(PUFF.sizes * swell * Math.sin(Math.PI * life) ** 0.5 - 0.01)];
      const roll = (puff / count - 0.5) * life * 2 * PUFF.sizes * PUFF.growth * swell;
      pen.centred(picture, x + (width * puff) / count + roll, y - rise * swell * life * (0.5 + luck(puff, width) / 2));
    }
  };
}

export function drawDebris(pen: Pen, from: Point, age: number, burst: Burst): void {
  const pieces = thrown(from, age, burst);
  [BRICK[4], GREY[5], BRICK[3]].forEach((ink, kind) =>
    pen.specks(ink, pieces.filter((_, index) => index % 3 === kind), kind + 2),
  );
}
