// The chef's pride, a tuna on a spit. The cat runs along it, and leaves only the bones.

import { clamp, wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Ledge, Staging } from '../art';
import { thrown, type Burst } from '../mishaps';
import { hypot, shade, type ScreenPen } from '../shapes';
import { BRASS } from './house';

/** Its tail is at the left. Places along it are in pixels from there. */
const FISH = { length: 192, height: 76, spine: 31, girth: 27, tail: 26, gill: 148, eye: 168 };
const SCALES = ['#161a4a', '#25338a', '#3757b5', '#5b8bd0', '#a4bfe6', '#d3dcf5'] as const;
const BONE = '#c9bfdc';
const FLESH = '#d9708c';
const BITE = { reach: 14, height: 19, depth: 6 };
const CRUMBS: Burst = { count: 12, rise: 1.4, drift: 0.6, spread: 1.4 };
const CRUMB_TICKS = ms(400);
const BITE_SPACING = 24;

/** Half its depth, at a place along it. */
function girthAt(x: number): number {
  const along = (x - FISH.tail) / (FISH.length - FISH.tail);
  return along < 0 ? 0 : 3 + (FISH.girth - 3) * Math.sin(Math.PI * along ** 1.35) ** 0.7;
}

function shadeTail(x: number, down: number): string | undefined {
  const sweep = x + (Math.abs(down) / FISH.girth) ** 1.5 * (FISH.tail - 6);
  const isFin = sweep < FISH.tail + 3 && sweep > 15 + Math.abs(down) / 2.2;
  return isFin ? SCALES[wrap(Math.round(down + x / 3), 4) === 0 ? 2 : 3] : undefined;
}

function shadeFish(x: number, y: number): string | undefined {
  const [down, girth] = [y - FISH.spine, girthAt(x)];
  if (Math.abs(down) >= girth) {
    const out = down - girth;
    const isFin = out > 0 && out < 16 && x > 84 - out && x < 104 - 2.2 * out;
    const isFinlet = x > 34 && x < 76 && Math.abs(down) - girth < 4 - (x % 8) / 2;
    return isFin || isFinlet ? SCALES[2] : shadeTail(x, down);
  }
  const fromEye = hypot(x - FISH.eye, down + 5);
  if (fromEye < 7) return SCALES[fromEye > 5.8 || hypot(x - FISH.eye + 2, down + 6) < 2.6 ? 0 : 5];
  const isMouth = x > FISH.eye + 4 && Math.abs(down - 2 - (FISH.length - x) / 3.5) < 0.9;
  const gill = FISH.gill + down ** 2 / 60;
  if (isMouth || Math.abs(x - gill) < 1 || girth - Math.abs(down) < 1) return SCALES[0];
  const back = FISH.gill - 4 - x;
  if (back > 0 && Math.abs(down - 2 - back / 4) < 5 - back / 7) return SCALES[wrap(y, 3) ? 1 : 2];
  const isScale = x < gill && wrap(x + Math.abs(wrap(y, 6) - 3), 7) === 0;
  const band = 3.3 + (2.5 * down) / girth + 0.3 * wrap(x + y, 2);
  return SCALES[clamp(Math.floor(band) - Number(isScale), 1, 5)];
}

function shadeBones(x: number, y: number): string | undefined {
  const down = y - FISH.spine;
  if (x > FISH.gill + down ** 2 / 60 - 1 || x < FISH.tail + 3) return shadeFish(x, y);
  const isRib = wrap(x + down ** 2 / 45, 9) < 2 && Math.abs(down) < girthAt(x) - 2;
  return isRib || Math.abs(down) < (x % 9 === 5 ? 1 : 2) ? BONE : undefined;
}

export type GreatFish = (pen: ScreenPen, staging: Staging, spit: Ledge, ceiling: number) => void;

export function* paintGreatFish(): Generator<void, GreatFish> {
  const whole = yield* shade(FISH.length, FISH.height, shadeFish);
  const bones = yield* shade(FISH.length, FISH.height, shadeBones);
  return (pen, { hero, reducedMotion }, { x, y, width }, ceiling) => {
    const left = x + (width - FISH.length) / 2;
    const mouthfuls = Math.floor((hero.x + BITE.reach - left) / BITE_SPACING + 0.5);
    const eaten = clamp(mouthfuls * BITE_SPACING, 0, FISH.length);
    pen.picture(bones, left, y);
    pen.cover(
      whole,
      { x: left + eaten, y, width: FISH.length - eaten, height: FISH.height },
      -eaten,
    );
    if (eaten > FISH.tail && eaten <= FISH.gill) {
      const girth = girthAt(eaten);
      for (let down = -girth; down < girth - 2; down += 3) {
        const depth = BITE.depth * Math.abs(Math.sin((Math.PI * down) / BITE.height));
        pen.rect(FLESH, left + eaten + depth - BITE.depth, y + FISH.spine + down, 8 - depth, 3);
      }
      const age =
        (wrap(hero.x + BITE.reach - left + BITE_SPACING / 2, BITE_SPACING) * CRUMB_TICKS) /
        BITE_SPACING;
      const mouth = { x: left + eaten, y: y + FISH.spine / 2 };
      if (!reducedMotion) pen.specks(FLESH, thrown(mouth, age, CRUMBS), 2);
    }
    for (const end of [x + 3, x + width - 5]) pen.rect(BRASS[2], end, ceiling, 2, y - ceiling);
    for (const tie of [FISH.tail + 2, FISH.gill + 8])
      pen.rect(BRASS[2], left + tie, y, 2, FISH.spine + girthAt(tie));
    pen.rect(BRASS[2], x, y, width, 5);
  };
}
