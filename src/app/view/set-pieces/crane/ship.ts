// The ship: her hull from bow to stern, her bridge and her funnels. Heights are from her deck.

import { wrap } from '../../../../core/physics/numbers';
import type { Staging } from '../art';
import { draft, figure, place, stencil, strut } from '../drafting';
import { hypot, luck, shade, type Picture, type ScreenPen } from '../shapes';
import { LAMP, STEEL } from './gantry';
import { FREEBOARD, QUAY_END } from './quay';

const HULL = {
  bow: -440,
  forefoot: -376,
  stern: 456,
  bay: 128,
  strake: 12,
  boot: 94,
  ports: [30, 62],
};
const PLATES = ['#0c1226', '#16224a', '#1b2a58', '#2c3f78'] as const;
const RED = ['#3f1a2e', '#5e2439', '#7a2e44', '#933d50'] as const;
/** White paint by night. It is no lighter, since the cat and its dangers pass in front. */
const WHITE = ['#16222f', '#2b3f52', '#385064', '#4a667b'] as const;
const GLOW = ['#8f7352', '#c4a672'] as const;
/** Of the lower and the upper cabins. It is dim, so that neither spikes nor fish are lost on it. */
const GLASS = [
  ['#1d3644', '#2c5a62'],
  ['#54483f', '#7a634c'],
] as const;
export const BRIDGE = { x: 70, width: 132, height: 138, tier: 26, mast: 84 };
export const FUNNEL = { xs: [252, 350], width: 54, top: -148, rake: 0.14 };
export const DECKHOUSE = { to: 424, height: 2 * BRIDGE.tier };
const CAPTAIN = [
  '..wwwwww..',
  '.wwwwwwww.',
  'kkkkkkkk..',
  '..kkkkkk..',
  '.kkkkkkk..',
  'k.wwwwkk..',
  'kkwwwwk...',
  '..kwwkkk..',
  '.kkkkkkkk.',
  'kkkkkkkkkk',
  'kkkkkkkkkk',
];
const ANCHOR = [
  '......###......',
  '......#.#......',
  '......###......',
  '.......#.......',
  '...#########...',
  '.......#.......',
  '.......#.......',
  '.......#.......',
  '.#.....#.....#.',
  '###....#....###',
  '.##....#....##.',
  '..##...#...##..',
  '...###.#.###...',
  '.....#####.....',
  '.......#.......',
];

function shadePlating(x: number, y: number, hasPorts = true): string {
  if (y < HULL.strake) return WHITE[y < HULL.strake - 4 ? 2 : y < HULL.strake - 2 ? 1 : 0];
  if (y >= HULL.boot) return y < HULL.boot + 2 ? WHITE[3] : RED[y > FREEBOARD - 6 ? 0 : 1];
  for (const row of hasPorts ? HULL.ports : []) {
    const [across, down] = [wrap(x, 32) - 15.5, y - row + 0.5];
    const distance = hypot(across, down);
    const isLit = luck(x >> 5, row) > 0.25;
    // A glazing bar and a dark rim keep it from looking like a coin.
    if (distance < 5 && isLit && y !== row) return GLOW[down < 1 ? 1 : 0];
    if (distance < 7) return PLATES[distance < 6 ? 0 : 3];
  }
  const [along, down] = [wrap(x + 32 * Math.floor((y - 14) / 32), 64), wrap(y - 14, 32)];
  if (along === 0 || down === 0) return PLATES[0];
  if ((down === 3 && along % 4 === 2) || (along === 3 && down % 4 === 3)) return PLATES[3];
  return PLATES[y + 8 * wrap(x + y, 2) < 56 ? 2 : 1];
}

function shadeBow(x: number, y: number): string | undefined {
  const inside = x - 64 * (y / FREEBOARD) ** 0.75;
  if (inside < 0) return undefined;
  return inside < 2 && y > HULL.strake ? PLATES[3] : shadePlating(x, y, false);
}

function shadeStern(x: number, y: number): string | undefined {
  return HULL.bay - x > 60 * (y / FREEBOARD) ** 2.5 ? shadePlating(x, y, x < 96) : undefined;
}

function drawTier(pen: ScreenPen, x: number, y: number, width: number): void {
  const { tier } = BRIDGE;
  pen.rect(WHITE[2], x, y, width, tier);
  pen.rect(WHITE[0], x - 4, y, width + 8, 3);
  pen.rect(WHITE[1], x, y + 3, width, 3);
  pen.rect(WHITE[3], x, y + 6, 2, tier - 6);
  for (let left = x + 8; left < x + width - 12; left += 15) {
    pen.rect(WHITE[0], left - 1, y + 9, 9, 10);
    const glass = GLASS[y < -2 * tier ? 1 : 0];
    pen.rect(glass[Math.round(luck(left, y))] ?? '', left, y + 10, 7, 8);
  }
}

function drawFunnel(pen: ScreenPen, middle: number): void {
  const { width, top, rake } = FUNNEL;
  for (let y = top; y < -DECKHOUSE.height; y++) {
    const left = middle - width / 2 - (y - top) * rake;
    const down = y - top;
    const ramp = down < 18 ? PLATES : down > 26 && down < 50 ? WHITE : RED;
    pen.rect(ramp[0], left, y, width, 1);
    if (down === 4 || down === 72) continue;
    pen.rect(ramp[1], left + 1, y, width - 7, 1);
    pen.rect(ramp[2], left + 3, y, width - 21, 1);
    pen.rect(ramp[3], left + 8, y, 7, 1);
  }
}

function drawLifeboat(pen: ScreenPen, x: number, y: number): void {
  for (const davit of [4, 38]) pen.rect(STEEL[3], x + davit, y - 8, 1, 10);
  for (let row = 0; row < 10; row++) {
    const cut = row ** 2 / 10;
    pen.rect(row < 3 ? RED[2] : WHITE[row % 3 ? 3 : 1], x + cut, y + row, 44 - 2 * cut, 1);
  }
}

function drawUpperworks(pen: ScreenPen, captain: Picture, anchor: Picture): void {
  const { x, width, height, tier, mast } = BRIDGE;
  const middle = x + width / 2;
  for (const funnel of FUNNEL.xs) {
    drawFunnel(pen, funnel);
    pen.centred(anchor, funnel - 8, FUNNEL.top + 38);
  }
  for (const up of [1, 2])
    drawTier(pen, x - 24 + 8 * up, -up * tier, DECKHOUSE.to - x - 16 * up + 32);
  for (const up of [3, 4]) drawTier(pen, x + 4 * up - 8, -up * tier, width - 8 * up + 16);
  for (const funnel of FUNNEL.xs) drawLifeboat(pen, funnel - 32, -DECKHOUSE.height - 12);
  pen.rect(WHITE[2], middle - 2, -height - mast, 4, mast);
  for (const [up, half] of [
    [30, 26],
    [56, 15],
  ] as const)
    pen.rect(WHITE[3], middle - half, -height - up, 2 * half, 2);
  for (const side of [-1, 1]) {
    strut(pen, WHITE[1], 2, middle, -height - 44, middle + side * 16, -height);
    pen.rect(STEEL[2], middle + side * 52 - 4, -height - 8, 8, 8);
    pen.rect(LAMP, middle + side * 52 - 3, -height - 9, 6, 2);
  }
  pen.rect(LAMP, middle - 2, -height - mast - 3, 4, 4);
  // The wheelhouse overhangs the rest, and is all window.
  pen.rect(WHITE[2], x - 8, -height, width + 16, height - 4 * tier);
  pen.rect(WHITE[0], x - 13, -height, width + 26, 4);
  pen.rect(WHITE[0], x - 6, -height + 7, width + 12, 18);
  for (let left = x - 5; left < x + width; left += 18)
    pen.rect('#4f8f8c', left, -height + 8, 16, 16);
  pen.picture(captain, x + 16, -height + 13);
  pen.rect(RED[2], x - 8, -height + 27, width + 16, 3);
}

/** Wherever the quay or the deck cannot be stood on, it is seen to be open. */
export function drawHolds(pen: ScreenPen, { blocks, from, to }: Staging, deck: number): void {
  const floors = blocks.filter(({ y, height }) => y + height > deck);
  let x = from;
  for (const floor of [...floors, { x: to, width: 0 }]) {
    for (const [least, most] of [
      [from, QUAY_END],
      [HULL.forefoot, HULL.stern],
    ] as const) {
      const [left, right] = [Math.max(x, least), Math.min(floor.x, most)];
      if (right > left) pen.rect(PLATES[0], left, deck, right - left, FREEBOARD);
    }
    x = Math.max(x, floor.x + floor.width);
  }
}

export function* paintShip(): Generator<
  void,
  (pen: ScreenPen, staging: Staging, deck: number) => void
> {
  const plating = yield* shade(HULL.bay, FREEBOARD, shadePlating);
  const stem = yield* shade(2 * HULL.bay, FREEBOARD, shadeBow);
  const stern = yield* shade(HULL.bay, FREEBOARD, shadeStern);
  const captain = yield* figure(CAPTAIN, { w: '#c4dbe0', k: STEEL[0] });
  const anchor = yield* figure(ANCHOR, { '#': '#a5c0cc' });
  const bow = yield* draft({ x: 0, y: 0, width: stem.width, height: FREEBOARD }, (pen) => {
    pen.picture(stem, 0, 0);
    pen.picture(anchor, 50, 22);
    stencil(pen, '#a5c0cc', 'QUEEN MIAOW', 78, 34);
  });
  const top = -BRIDGE.height - BRIDGE.mast - 4;
  const upperworks = yield* draft({ x: 0, y: top, width: HULL.stern, height: -top }, (pen) =>
    drawUpperworks(pen, captain, anchor),
  );
  return (pen, { blocks }, deck) => {
    place(pen, upperworks, 0, deck);
    place(pen, bow, HULL.bow, deck);
    const [x, end] = [HULL.bow + stem.width, HULL.stern - stern.width];
    pen.cover(plating, { x, y: deck, width: end - x, height: FREEBOARD });
    pen.picture(stern, end, deck);
    // Whatever lies astern is a pier.
    for (const { x: left, width, height, y } of blocks) {
      const from = Math.max(left, HULL.stern);
      if (left + width > from) pen.rect(STEEL[1], from, y, left + width - from, height);
    }
  };
}
