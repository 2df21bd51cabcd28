// The clock tower's colours, its masonry and its timbers.

import { wrap } from '../../../../core/physics/numbers';
import type { Ledge } from '../art';
import { hypot, luck, type ScreenPen, type Shader } from '../shapes';

/** Each runs from dark to light. The bronze is dull, so that fish and danger stand out on it. */
export const STONE = ['#150f29', '#211838', '#2a1f47', '#332654', '#44336b', '#5b4788'] as const;
export const BRONZE = ['#1b1326', '#382a33', '#4d3b3b', '#634d42', '#8c7050'] as const;
export const TIMBER = ['#1d1226', '#3a2438', '#513247'] as const;

const BRICK = { width: 16, height: 8 };
export const LAMPLIGHT = '#c9a36b';
export const VAULT = { width: 64, height: 112, radius: 18, springing: 50, sill: 44 };
const BEAM = { depth: 8, boltSpacing: 16, brace: 14 };

/** Courses of stone in three neighbouring shades, from `darkest` up. */
export function masonry(darkest: 0 | 1 | 2): Shader {
  return (x, y) => {
    const course = Math.floor(y / BRICK.height);
    const along = x + (wrap(course, 2) * BRICK.width) / 2;
    if (wrap(y, BRICK.height) === 0 || wrap(along, BRICK.width) === 0) return STONE[darkest];
    const isPale = luck(wrap(Math.floor(along / BRICK.width), 4), course) > 0.7;
    return STONE[darkest + 1 + Number(isPale)];
  };
}

/** How far inside a round-headed arch a pixel is, measured from the middle of its springing line. */
export function depthInArch(x: number, y: number, radius: number, height: number): number {
  return Math.min(radius - (y < 0 ? hypot(x, y) : Math.abs(x)), height - y);
}

/** The side of a pier: blind arches, with a lamp in each. */
export function shadeVault(x: number, y: number): string | undefined {
  const across = x - VAULT.width / 2 + 0.5;
  const depth = depthInArch(across, y - VAULT.springing, VAULT.radius, VAULT.sill);
  if (depth < 0) return depth > -4 ? STONE[(x + y) % 7 === 0 ? 1 : 4] : masonry(1)(x, y);
  const fromLamp = hypot(across, y - VAULT.springing - 6);
  if (fromLamp < 3) return LAMPLIGHT;
  if (Math.abs(across) < 1 && y < VAULT.springing + 6) return BRONZE[2];
  return (
    [TIMBER[2], TIMBER[1], TIMBER[0]][Math.floor((fromLamp + 2 * wrap(x + y, 2)) / 9)] ?? STONE[0]
  );
}

export function drawBeam(pen: ScreenPen, { x, y, width }: Ledge): void {
  pen.rect(TIMBER[0], x, y, width, BEAM.depth + 1);
  pen.rect(TIMBER[2], x + 1, y, width - 2, BEAM.depth - 2);
  for (let bolt = x + BEAM.boltSpacing / 2; bolt < x + width; bolt += BEAM.boltSpacing)
    pen.rect(BRONZE[4], bolt - 1, y + BEAM.depth / 2, 2, 1);
}

/** A beam that is fixed to the wall behind it. */
export function drawBracketed(pen: ScreenPen, ledge: Ledge): void {
  const { x, y, width } = ledge;
  for (let left = x + BEAM.depth; left < x + width; left += 2 * BEAM.boltSpacing)
    for (const step of [0, 1, 2])
      pen.rect(TIMBER[0], left + step, y + BEAM.depth, 6 - 2 * step, 3 + 3 * step);
  drawBeam(pen, ledge);
}

/** A beam on a post at each end, with a brace. */
export function drawGallery(pen: ScreenPen, ledge: Ledge): void {
  const { x, y, width } = ledge;
  for (const side of [1, -1]) {
    const post = x + width / 2 - side * (width / 2 - BEAM.depth);
    const top = y + BEAM.depth;
    pen.rect(TIMBER[0], post - 3, top, 6, pen.screen.bottom - top);
    pen.rect(TIMBER[1], post - 2, top, 3, pen.screen.bottom - top);
    pen.bar(
      TIMBER[1],
      { x: post, y: top + BEAM.brace },
      { x: post + side * BEAM.brace, y: top },
      3,
    );
  }
  drawBeam(pen, ledge);
}
