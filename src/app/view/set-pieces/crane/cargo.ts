// Containers: in stacks, on the hook, and far off.

import type { Box } from '../../../../core/physics/box';
import { TILE_PIXELS } from '../../../../core/rules/units';
import { mix } from '../../scenery/pixel-canvas';
import { SHADE } from '../../scenery/themes';
import type { Ledge, Staging } from '../art';
import { draft, stencil } from '../drafting';
import { luck, shade, type ScreenPen, type Picture } from '../shapes';
import { QUAY_END } from './quay';

export const CONTAINER = { length: 16 * TILE_PIXELS, height: 2 * TILE_PIXELS, post: 4, rib: 5 };
/** Those in a stack are about this many tiles long. */
const STACKED_TILES = 5;
const LINES = [
  ['#2f6f86', 'TUNA'],
  ['#80405c', 'CREAM'],
  ['#36745c', 'CATNIP'],
  ['#54508f', 'YARN'],
  ['#75604a', 'SPRATS'],
] as const;
const YARD = {
  width: 352,
  height: 140,
  box: 44,
  tier: 14,
  haze: '#102838',
  joint: '#111e30',
  parallax: 0.4,
};
const HAZY_LINES = LINES.map(([colour]) =>
  [0.12, 0.24].map((share) => mix(YARD.haze, colour, share)),
);
/** What is already aboard, on the ship's far side. */
const STOWED = { x: -330, width: YARD.width, height: 8 * YARD.tier };

function drawSide(pen: ScreenPen, colour: string, name: string): void {
  const { length, height, post, rib } = CONTAINER;
  const [dark, dim, pale] = [
    mix(colour, SHADE, 0.7),
    mix(colour, SHADE, 0.35),
    mix(colour, '#ffffff', 0.5),
  ];
  pen.rect(dark, 0, 0, length, height);
  pen.rect(colour, 1, 1, length - 1, height - 3);
  for (let x = post + 1; x < length; x += rib) pen.rect(dim, x, 4, 2, height - 9);
  pen.rect(dark, post + 1, 4, length, 1);
  pen.rect(dim, 1, height - 5, length, 3);
  for (const y of [2, height - 5]) pen.rect(dark, 2, y, 2, 2);
  pen.rect(colour, 9, 10, 7 * name.length + 4, 12);
  stencil(pen, pale, name, 12, 19);
}

/** The doors' end, which darkens whatever colour it is laid over. */
function shadeDoors(x: number, y: number): string | undefined {
  if (x === 11 || x === 0) return `${SHADE}c0`;
  if (y < 3 || y > CONTAINER.height - 5) return undefined;
  return x === 4 || x === 8 || (y === 19 && x % 4 === 3) ? '#ffffff38' : `${SHADE}58`;
}

function shadeYard(x: number, y: number): string | undefined {
  const [column, tier] = [Math.floor(x / YARD.box), Math.floor((YARD.height - 1 - y) / YARD.tier)];
  if (tier > 3 + 6 * luck(column, 5)) return undefined;
  if (x % YARD.box < 2 || y % YARD.tier === 0) return YARD.joint;
  return HAZY_LINES[Math.floor(luck(column, tier) * LINES.length)]?.[Number(x % 3 > 0)];
}

export interface Cargo {
  drawYard(pen: ScreenPen, staging: Staging, deck: number): void;
  drawStack(pen: ScreenPen, block: Box, deck: number): void;
  drawLoad(pen: ScreenPen, lift: Ledge): void;
}

export function* paintCargo(): Generator<void, Cargo> {
  const sides: Picture[] = [];
  const bounds = { x: 0, y: 0, width: CONTAINER.length, height: CONTAINER.height };
  for (const [colour, name] of LINES)
    sides.push((yield* draft(bounds, (pen) => drawSide(pen, colour, name))).picture);
  const doors = yield* shade(12, CONTAINER.height, shadeDoors);
  const yard = yield* shade(YARD.width, YARD.height, shadeYard);

  function drawContainer(pen: ScreenPen, box: Box, line: number): void {
    const side = sides[Math.floor(line * sides.length)];
    if (side) pen.cover(side, box);
    pen.cover(doors, { ...box, x: box.x + box.width - doors.width, width: doors.width });
  }

  return {
    drawYard(pen, { from, screen, reducedMotion }, deck) {
      const box = { x: from, y: deck - YARD.height, width: QUAY_END - from, height: YARD.height };
      pen.cover(yard, box, reducedMotion ? 0 : (screen.left - from) * YARD.parallax);
      pen.cover(yard, { ...STOWED, y: deck - STOWED.height });
    },

    drawStack(pen, block, deck) {
      if (!pen.sees(block.x, block.y, block.width, block.height)) return;
      const count = Math.ceil(block.width / TILE_PIXELS / (STACKED_TILES + 1));
      const edge = (index: number): number => block.x + Math.round((index * block.width) / count);
      // A slab that hangs in the air is containers right through.
      const bottom = Math.min(block.y + block.height, deck);
      for (let y = block.y; y < bottom; y += CONTAINER.height) {
        const height = Math.min(CONTAINER.height, bottom - y);
        for (let index = 0; index < count; index++) {
          const x = edge(index);
          drawContainer(pen, { x, y, width: edge(index + 1) - x, height }, luck(x, y));
        }
      }
    },

    drawLoad(pen, { x, y, width }) {
      drawContainer(pen, { x, y, width, height: CONTAINER.height }, luck(x));
    },
  };
}
