// The demolition's colours, its brickwork, and the dust and bricks that fly.

import type { Box, Point } from '../../../../core/physics/box';
import { clamp, wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import { thrown, type Burst } from '../mishaps';
import { framesOf, hypot, luck, shadeAround, type Picture, type ScreenPen } from '../shapes';

/** Each runs from dark to light, and is dull enough to suit every district's sky. */
export const GREY = ['#14121f', '#211e30', '#2e2a40', '#3d3852', '#524c69', '#7a7391'] as const;
export const BRICK = ['#241622', '#3d232e', '#532e37', '#693a40', '#85504e'] as const;
export const WOOD = ['#2e2429', '#4f3f38', '#75603f'] as const;
/** What rolls behind the play is darker than what rolls under it. */
const DUSTS = {
  far: { inks: ['#352f48', '#433c58', '#524a68'], sizes: 9, rise: 64 },
  near: { inks: ['#4a425c', '#655c75', '#83798f'], sizes: 12, rise: 30 },
} as const;
const DEBRIS_SIZES = [5, 2, 4];
const PUFF = { crowding: 1.05, growth: 4, lobes: 5, swells: ms(600), churns: ms(1700) };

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
    const lobe = lobes.find((at) => hypot(x - at.x, y - at.y) < at.size);
    if (!lobe) return undefined;
    const fromLight = hypot((x - lobe.x) / lobe.size + 0.3, (y - lobe.y) / lobe.size + 0.45);
    return inks[fromLight < 0.6 ? 2 : Number(fromLight < 1.1)];
  });
}

/** Draws dust that boils up from all over a box, `age` ticks after it was raised. It rolls for good. */
export type Dust = (pen: ScreenPen, from: Box, age: number) => void;

export function* paintDust(kind: keyof typeof DUSTS): Generator<void, Dust> {
  const { inks, sizes, rise } = DUSTS[kind];
  const puffs = yield* framesOf(sizes, (size) => paintPuff((size + 1) * PUFF.growth, inks));
  const radius = sizes * PUFF.growth;
  return (pen, { x, y, width, height }, age) => {
    if (age < 0 || !pen.sees(x - 2 * radius, y - radius - rise, width + 4 * radius, Infinity))
      return;
    const count = Math.ceil((PUFF.crowding * width * (height + radius)) / radius ** 2);
    for (let puff = 0; puff < count; puff++) {
      // Steps of these sizes spread the puffs evenly, with no pattern to be seen.
      const [across, life] = [(puff * 0.618) % 1, (age / PUFF.churns + puff * 0.755) % 1];
      const down = puff / count;
      const swell = clamp(age / PUFF.swells - down, 0, 1) ** 0.6;
      const size = swell * (0.65 + 0.35 * down) * Math.sin(Math.PI * life) ** 0.4;
      pen.centred(
        puffs[Math.ceil(sizes * size) - 1],
        x + width * across + (2 * across - 1) * life * radius * down,
        y + height * down - rise * life * swell,
      );
    }
  };
}

export function drawDebris(pen: ScreenPen, from: Point, age: number, burst: Burst): void {
  const pieces = thrown(from, age, burst);
  [BRICK[4], GREY[5], BRICK[3]].forEach((ink, kind) =>
    pen.specks(
      ink,
      pieces.filter((_, index) => index % 3 === kind),
      DEBRIS_SIZES[kind],
    ),
  );
}
