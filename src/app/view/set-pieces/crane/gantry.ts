// The crane itself: its towers, its jib, its winch, and the trolleys that its loads hang from.

import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Ledge, Staging } from '../art';
import { draft, figure, paintLattice, place, stencil, strut } from '../drafting';
import { framesOf, hypot, shade, shadeAround, type ScreenPen } from '../shapes';

/** Dull crimson, which is never taken for danger's orange. */
const PAINT = ['#190e1e', '#3e1b33', '#5c243f', '#772f4b'] as const;
export const STEEL = ['#0d1420', '#223244', '#3a5064', '#6f8c9c'] as const;
export const LAMP = '#e6d3a0';
const JIB = { from: -1090, to: 26, depth: 26, bay: 36 };
/** The last stands at the water's edge, and carries the cab. */
const TOWERS = [-880, -550];
const TOWER = { leg: 28, straddle: 44, apex: 150, stays: [-190, 150, 330, 560] };
const FLOOD = { spacing: 180, width: 120, reach: 150 };
const WINCH = { x: -760, radius: 17, frames: 4, ticks: ms(110) };
const SPREADER = { rise: 46, half: 14 };
const DRIVER = [
  '...hhhh.....',
  '..hhhhhh....',
  '..hhhhhhhh..',
  '...kkkk.....',
  '...kkkkk....',
  '...kkkk....k',
  '..kkkkk...k.',
  '.kkkkkkkkkk.',
  '.kkkkkkkk.k.',
  '.kkkkkk...k.',
];

function shadeJib(x: number, y: number): string | undefined {
  const fromEdge = Math.min(y, JIB.depth - 1 - y);
  if (fromEdge < 5) return PAINT[fromEdge % 4 === 0 ? 0 : fromEdge === 2 && x % 6 === 0 ? 3 : 2];
  const off = Math.abs(x - JIB.bay / 2) - ((y - 4) * JIB.bay) / 2 / (JIB.depth - 8);
  return Math.abs(off) < 1.6 ? PAINT[x < JIB.bay / 2 ? 3 : 2] : x === 18 ? PAINT[1] : undefined;
}

function shadeFlood(x: number, y: number): string | undefined {
  const across = Math.abs(x + 0.5 - FLOOD.width / 2);
  if (y < 5) return across < 3 + y ? (y < 3 ? STEEL[1] : LAMP) : undefined;
  if (across > 5 + y / 3) return undefined;
  return LAMP + (['22', '18', '10', '08'][Math.floor((y + 8 * wrap(x + y, 2)) / 38)] ?? '00');
}

/** Around the middle of the jib's top: the A-frame above it, and the portal's bracing below. */
function drawHead(pen: ScreenPen): void {
  const { straddle, apex } = TOWER;
  const halfAt = (up: number): number => straddle - ((straddle - 5) * up) / apex;
  for (let up = 0, side = 1; up < apex - 25; up += 25, side = -side) {
    strut(pen, PAINT[1], 3, side * halfAt(up), -up, -side * halfAt(up + 25), -up - 25);
    pen.rect(PAINT[2], -halfAt(up + 25), -up - 26, 2 * halfAt(up + 25), 2);
  }
  for (const side of [-1, 1]) {
    strut(pen, PAINT[0], 9, side * straddle, 0, side * 5, -apex);
    strut(pen, PAINT[side < 0 ? 3 : 2], 6, side * straddle, 0, side * 5, -apex);
    strut(pen, PAINT[1], 4, side * straddle, JIB.depth, -side * straddle, 84);
  }
  pen.rect(PAINT[0], -straddle, 82, 2 * straddle, 15);
  pen.rect(PAINT[2], -straddle, 83, 2 * straddle, 13);
  stencil(pen, '#b98a90', 'PIER 9', -17, 93);
  pen.rect(PAINT[2], -11, -apex - 5, 22, 10);
  pen.rect(STEEL[2], -1, -apex - 20, 2, 15);
  pen.rect('#ff9db0', -2, -apex - 24, 4, 4);
}

/** It stands on the jib, and is open round the winch. */
function drawHouse(pen: ScreenPen): void {
  pen.rect(PAINT[0], -54, -50, 108, 50);
  pen.rect(PAINT[2], -52, -46, 104, 46);
  for (let x = -50; x < 52; x += 5) pen.rect(PAINT[1], x, -46, 1, 46);
  pen.rect(STEEL[1], -58, -53, 116, 5);
  pen.rect(STEEL[1], 30, -70, 7, 17);
  pen.rect(PAINT[0], -21, -42, 42, 40);
  pen.rect('#5e4a44', -19, -40, 38, 38);
  for (const x of [-46, 29]) {
    pen.rect(PAINT[0], x, -36, 17, 16);
    for (const pane of [1, 9]) pen.rect('#b3986a', x + pane, -35, 7, 14);
  }
}

function shadeWinch(frame: number, x: number, y: number): string | undefined {
  const distance = hypot(x, y);
  const turn = wrap((Math.atan2(y, x) * 3) / Math.PI - frame / WINCH.frames, 1);
  if (distance > WINCH.radius) return undefined;
  return distance > WINCH.radius - 4 || distance < 4 || turn < 0.3 ? STEEL[0] : undefined;
}

export interface Gantry {
  draw(pen: ScreenPen, staging: Staging, deck: number, jib: number): void;
  drawHoist(pen: ScreenPen, lift: Ledge, jib: number): void;
  drawGirder(pen: ScreenPen, girder: Ledge, deck: number, jib: number): void;
}

export function* paintGantry(): Generator<void, Gantry> {
  const truss = yield* shade(JIB.bay, JIB.depth, shadeJib);
  const leg = yield* paintLattice(TOWER.leg, PAINT);
  const flood = yield* shade(FLOOD.width, FLOOD.reach, shadeFlood);
  const head = yield* draft({ x: -52, y: -176, width: 104, height: 274 }, drawHead);
  const house = yield* draft({ x: -58, y: -70, width: 116, height: 70 }, drawHouse);
  const winch = yield* framesOf(WINCH.frames, (frame) =>
    shadeAround(WINCH.radius, (x, y) => shadeWinch(frame, x, y)),
  );
  const driver = yield* figure(DRIVER, { h: PAINT[2], k: STEEL[0] });
  const cab = yield* draft({ x: 0, y: 0, width: 46, height: 34 }, (pen) => {
    const outline = [
      [0, 0],
      [38, 0],
      [46, 20],
      [36, 34],
      [0, 34],
    ] as const;
    pen.polygon(
      PAINT[2],
      outline.map(([x, y]) => ({ x, y })),
    );
    pen.polygon(
      '#7d6b52',
      outline.map(([x, y]) => ({ x: 10 + 0.7 * x, y: 5 + 0.55 * y })),
    );
    pen.picture(driver, 17, 14);
    pen.rect(PAINT[0], 0, 27, 39, 2);
  });
  const trolley = yield* draft({ x: -26, y: -8, width: 52, height: 18 }, (pen) => {
    for (const x of [-22, -10, 2, 14]) {
      pen.rect(STEEL[0], x, -8, 8, 8);
      pen.rect(STEEL[3], x + 3, -5, 2, 2);
    }
    pen.rect(STEEL[0], -26, 0, 52, 10);
    for (let x = -25; x < 25; x += 10) strut(pen, '#8a7c52', 3, x + 2, 8, x + 8, 2);
  });
  const beam = yield* shade(16, 8, (x, y) =>
    y === 7 || (y > 2 && y < 6 && x % 8 > 2) ? STEEL[0] : STEEL[2],
  );

  return {
    draw(pen, { time }, deck, jib) {
      const under = jib + JIB.depth;
      for (let x = JIB.to - FLOOD.spacing / 4; x > JIB.from; x -= FLOOD.spacing)
        pen.picture(flood, x - FLOOD.width / 2, under);
      for (const x of TOWERS) {
        for (const reach of TOWER.stays)
          strut(pen, STEEL[2], 2, x, jib - TOWER.apex, x + reach, jib);
        place(pen, head, x, jib);
        for (const side of [-1, 1]) {
          const left = x + side * TOWER.straddle - TOWER.leg / 2;
          pen.cover(leg, { x: left, y: jib, width: TOWER.leg, height: deck - jib });
        }
        place(pen, cab, x + TOWER.straddle + TOWER.leg / 2, under);
      }
      place(pen, house, WINCH.x, jib);
      pen.centred(winch[Math.floor(time / WINCH.ticks) % WINCH.frames], WINCH.x, jib - 21);
      pen.cover(truss, { x: JIB.from, y: jib, width: JIB.to - JIB.from, height: JIB.depth });
      for (const x of [JIB.from, JIB.to]) pen.rect(PAINT[2], x - 3, jib - 3, 6, JIB.depth + 6);
    },

    drawHoist(pen, { x, y, width }, jib) {
      const [middle, under] = [x + width / 2, jib + JIB.depth];
      const hook = Math.max(under + 4, y - SPREADER.rise);
      for (const side of [-1, 1]) {
        const rope = middle + side * SPREADER.half;
        for (const fall of [-2, 2]) pen.rect(STEEL[3], rope + fall, under, 1, hook - under);
        strut(pen, STEEL[3], 1.4, rope, hook, middle + side * (width / 2 - 3), y);
      }
      pen.rect(STEEL[0], middle - SPREADER.half - 5, hook - 5, 2 * SPREADER.half + 10, 8);
      pen.rect(PAINT[3], middle - SPREADER.half - 4, hook - 4, 2 * SPREADER.half + 8, 6);
      place(pen, trolley, middle, under);
    },

    /** It is slung from the jib, or else stands on the deck. */
    drawGirder(pen, { x, y, width }, deck, jib) {
      if (y === deck) return;
      for (const post of [x + 6, x + width - 8]) {
        const end = post > JIB.from && post < JIB.to ? jib : deck;
        pen.rect(STEEL[2], post, Math.min(y, end), 2, Math.abs(y - end));
      }
      pen.cover(beam, { x, y, width, height: beam.height });
    },
  };
}
