// The house itself, cut open: its walls, pillars and lanterns, under two tiers of tiled eaves.

import { wrap } from '../../../../core/physics/numbers';
import { ms, TILE_PIXELS } from '../../../../core/rules/units';
import { translucent } from '../../scenery/pixel-canvas';
import type { Staging } from '../art';
import { hypot, luck, shade, shadeAround, type ScreenPen } from '../shapes';
import { EATING, paintFigure, SIGN } from './figures';
import { ROOM_HEIGHT, type Room } from './rooms';

/** Each runs from dark to light. */
export const RED = ['#1c0c20', '#2f0f26', '#43132c', '#5c1833', '#82213e', '#b8455a'] as const;
export const PLUM = ['#150f29', '#221636', '#2d1d45', '#3b2757', '#54407a', '#75659c'] as const;
export const BRASS = ['#3a2630', '#5e4038', '#8c6a4c'] as const;
const JADE = ['#0f1428', '#162b3a', '#1f444b', '#33696a'] as const;
const NIGHT = ['#1a1c4a', '#272a68', '#7d84c9'] as const;
const PAPER = ['#5c3345', '#7d4a52', '#96605a'] as const;

export const BAY = 128;
const MOON_GATE = { y: 88, radius: 35 };
const EAVES = { height: 30, tip: 44, tile: 8 };
const GALLERY = { width: 64, height: 52, inset: 20 };
const LANTERN = { radius: 10, glow: 26, drop: 26, sway: 3, ticks: ms(1800) };
const WINDOW_HEIGHT = 7 * TILE_PIXELS;
const WELL = { width: 192, height: 96, step: 8, fade: 56 };
const PILLAR = 10;
const NEON = '#ff8fc4';

function shadeDiningWall(x: number, y: number): string | undefined {
  const [across, down] = [x - BAY / 2 + 0.5, y - MOON_GATE.y];
  const [outside, fromSide] = [hypot(across, down) - MOON_GATE.radius, BAY / 2 - Math.abs(across)];
  if (outside < 0) {
    const isLattice = [x, y].some((at) => at % 14 === 8) && outside > -13;
    if (isLattice || Math.abs(outside + 13) < 0.7) return RED[0];
    const skyline = 4 + 16 * luck(x >> 3);
    if (down > skyline) return x % 4 === 1 && y % 5 === 0 && luck(x, y) > 0.6 ? PAPER[2] : PLUM[0];
    return luck(x, y) > 0.992 ? NIGHT[2] : NIGHT[Number(down + 6 * wrap(x + y, 2) > -6)];
  }
  if (outside < 5) return outside < 1 || outside > 4 ? RED[0] : BRASS[across + down < 0 ? 1 : 0];
  if (y > 132) return RED[y < 135 ? 3 : x % 32 < 3 || y < 138 ? 0 : 1];
  // A scroll of brushed characters hangs between each two windows.
  if (fromSide < 9 && y > 62 && y < 122) {
    if (y < 65 || y > 118) return BRASS[1];
    return fromSide < 5 && y % 13 > 3 && luck(x >> 1, y >> 1) > 0.45 ? RED[0] : PAPER[0];
  }
  const isDamask = Math.abs(wrap(x, 16) - 8) + Math.abs(wrap(y, 16) - 8) === 3;
  return RED[isDamask ? 3 : 2];
}

function shadeKitchenWall(x: number, y: number): string | undefined {
  const [hook, along] = [Math.floor(x / 32), (x % 32) - 15.5];
  // Pans hang from a rail, under a shelf of jars.
  const radius = [11, 5, 9, 7][hook] ?? 0;
  const fromPan = hypot(along, y - 94 - radius / 2) - radius;
  if (fromPan < 0) return fromPan > -1.5 && along < 0 ? BRASS[1] : PLUM[Number(fromPan < -3)];
  if (Math.abs(along) < 1.5 && y > 74 && y < 100) return PLUM[0];
  if (y === 73 || y === 74) return PLUM[y === 73 ? 4 : 0];
  if (y >= 58 && y < 62) return RED[y < 60 ? 2 : 0];
  const [jar, fromJar] = [x >> 4, Math.abs((x % 16) - 7.5)];
  const intoJar = y - 36 - Math.floor(12 * luck(jar));
  if (intoJar > 0 && y < 58 && fromJar < Math.min(6, Math.max(3, intoJar - 1)))
    return [JADE, RED.slice(1), BRASS][jar % 3]?.[intoJar < 3 || x % 16 === 4 ? 2 : 1];
  // The stoves light the foot of the wall.
  const glow = Math.floor(
    (y + 4 * wrap(x + y, 2) + 4 * Math.cos((4 * Math.PI * x) / BAY) - 134) / 11,
  );
  const isJoint = x % 8 === 0 || y % 8 === 0;
  if (glow >= 0) return RED[Math.min(3, 2 + glow) - Number(isJoint)];
  if (isJoint) return PLUM[1];
  const isChequer = y > 112 && y < 128 && ((x >> 3) + (y >> 3)) % 2 === 0;
  return isChequer ? JADE[2] : PLUM[luck(x >> 3, y >> 3) > 0.8 ? 3 : 2];
}

/** Where there is no floor, the back stairs go down in the dark. */
function shadeWell(x: number, y: number): string | undefined {
  const { width, height, step } = WELL;
  const flight = Math.abs(x - width / 2 + 0.5);
  const belowTread = wrap(y - step * Math.floor(flight / step), height);
  if (belowTread < step) return RED[belowTread < 2 ? 2 : 1];
  const belowRail = wrap(y - Math.floor(flight) + 3 * step, height);
  if (belowRail < 2 || (belowRail < 2.5 * step && x % step === 4)) return RED[1];
  return PLUM[Number(y % 8 === 0 || (x + (y & 8)) % 16 === 0)];
}

/** The wall fades into the well, since a line there would look like a floor. */
function shadeDusk(x: number, y: number): string {
  const left = 1 - (y + 3 * wrap(x + y, 2)) / (WELL.fade + 3);
  return translucent(RED[2], Math.ceil(5 * left) / 5);
}

/** Rolls of tile run down to round ends, over red rafters. */
function shadeEaves(x: number, y: number): string | undefined {
  const [roll, up] = [wrap(x, EAVES.tile), EAVES.height - y];
  if (y < 0 || up <= 0) return undefined;
  if (up <= 5) return RED[roll < 4 ? 4 : 0];
  if (up <= 11) return JADE[hypot(roll - 3, up - 8.5) < 2.8 ? 3 : 0];
  return JADE[y < 3 ? 2 : y % 6 === 3 ? 0 : ([1, 2, 2, 3, 2, 1, 0, 0][roll] ?? 0)];
}

/** The left end of the eaves, which thins and sweeps upward. */
function shadeTip(x: number, y: number): string | undefined {
  const out = 1 - x / EAVES.tip;
  const down = y + Math.round(20 * out ** 2.4);
  return down < (EAVES.height - 7) * out ** 0.7 ? undefined : shadeEaves(x - EAVES.tip, down);
}

function shadeGallery(x: number, y: number): string | undefined {
  if (x < 6) return RED[x < 2 ? 4 : 3];
  if (y > 40) return RED[y < 43 || x % 6 < 2 ? 3 : 0];
  if (y < 4 || x % 15 === 5 || y % 13 === 3) return RED[1];
  return PAPER[Math.max(0, 2 - Math.floor((hypot(x - 35, y - 18) + 4 * wrap(x + y, 2)) / 17))];
}

function shadeLantern(x: number, y: number): string | undefined {
  const { radius, glow } = LANTERN;
  const distance = hypot(x / 1.2, y);
  if (Math.abs(x) < 5 && Math.abs(Math.abs(y) - radius) < 1.6) return BRASS[2];
  if (distance < radius) {
    const isRib = wrap((3 * x) / Math.sqrt(radius ** 2 - y ** 2) + 0.1, 1.2) < 0.25;
    return RED[(distance < 7 ? 5 : 4) - Number(isRib)];
  }
  if (Math.abs(x) < 2 && y > 0 && y < radius + 10) return RED[4];
  return distance < glow / 1.2 ? (distance < 16 ? '#e0405a2c' : '#e0405a14') : undefined;
}

export interface House {
  drawRoom(pen: ScreenPen, staging: Staging, room: Room): void;
  drawRoof(pen: ScreenPen, room: Room): void;
  drawOuterWalls(pen: ScreenPen, first: Room, last: Room): void;
}

export function* paintHouse(): Generator<void, House> {
  const dining = yield* shade(BAY, ROOM_HEIGHT, shadeDiningWall);
  const kitchen = yield* shade(BAY, ROOM_HEIGHT, shadeKitchenWall);
  const well = yield* shade(WELL.width, WELL.height, shadeWell);
  const dusk = yield* shade(2, WELL.fade, shadeDusk);
  const eaves = yield* shade(EAVES.tile, EAVES.height, shadeEaves);
  const leftTip = yield* shade(EAVES.tip, EAVES.height, shadeTip);
  const rightTip = yield* shade(EAVES.tip, EAVES.height, (x, y) => shadeTip(EAVES.tip - 1 - x, y));
  const gallery = yield* shade(GALLERY.width, GALLERY.height, shadeGallery);
  const lantern = yield* shadeAround(LANTERN.glow, shadeLantern);
  const shadow = yield* paintFigure(EATING.replace(/\w/g, 'x'), { x: RED[1] });
  const sign = yield* paintFigure(SIGN, { n: NEON });

  function drawLantern(pen: ScreenPen, x: number, y: number, time: number): void {
    const sway = LANTERN.sway * Math.sin(2 * Math.PI * (time / LANTERN.ticks + luck(x)));
    pen.rect(BRASS[1], x + sway / 2, y, 1, LANTERN.drop);
    pen.centred(lantern, x + sway, y + LANTERN.drop);
  }

  function drawEaves(pen: ScreenPen, x: number, bottom: number, width: number): void {
    const y = bottom - EAVES.height;
    pen.cover(eaves, { x, y, width, height: EAVES.height });
    pen.picture(leftTip, x - EAVES.tip, y);
    pen.picture(rightTip, x + width, y);
  }

  function drawPillar(pen: ScreenPen, x: number, y: number, height: number): void {
    pen.rect(RED[0], x - 1, y, PILLAR + 2, height);
    pen.rect(RED[3], x, y, PILLAR, height);
    pen.rect(RED[4], x + 2, y, 2, height);
  }

  return {
    drawRoom(pen, { time }, { x, width, floor, ceiling, isKitchen }) {
      const top = floor - ROOM_HEIGHT;
      pen.rect(isKitchen ? PLUM[1] : RED[1], x, ceiling, width, top - ceiling);
      pen.cover(well, { x, y: floor, width, height: pen.screen.bottom - floor });
      pen.cover(isKitchen ? kitchen : dining, { x, y: top, width, height: ROOM_HEIGHT });
      pen.cover(dusk, { x, y: floor, width, height: WELL.fade });
      drawPillar(pen, x, ceiling, pen.screen.bottom - ceiling);
      for (let at = x + BAY / 4; at < x + width; at += isKitchen ? BAY : BAY / 2)
        drawLantern(pen, at, ceiling, time);
    },

    drawRoof(pen, { x, width, ceiling }) {
      const y = ceiling - EAVES.height - GALLERY.height;
      const bays = Math.floor((width - 2 * GALLERY.inset) / GALLERY.width);
      const upper = { x: x + (width - bays * GALLERY.width) / 2, y, height: GALLERY.height };
      if (bays > 0) {
        pen.cover(gallery, { ...upper, width: bays * GALLERY.width + 6 });
        for (let bay = 0; bay < bays; bay++)
          pen.picture(shadow, upper.x + bay * GALLERY.width + 8 + 20 * luck(bay, x), y + 8);
        drawEaves(pen, upper.x + PILLAR, y + 2, bays * GALLERY.width - PILLAR);
      }
      drawEaves(pen, x, ceiling, width);
    },

    /** Each has a tall window at the floor, for the layout's glass. */
    drawOuterWalls(pen, first, last) {
      const end = last.x + last.width - TILE_PIXELS;
      for (const [x, { floor, ceiling }] of [
        [first.x, first],
        [end, last],
      ] as const) {
        const lintel = floor - WINDOW_HEIGHT;
        pen.rect(NIGHT[0], x - 1, lintel, TILE_PIXELS + 2, WINDOW_HEIGHT);
        drawPillar(pen, x + 3, ceiling, lintel - ceiling);
        pen.rect(BRASS[1], x - 3, lintel - 4, TILE_PIXELS + 6, 4);
      }
      const board = { x: first.x - sign.width - 16, y: first.floor - WINDOW_HEIGHT };
      pen.rect(BRASS[1], board.x, board.y - 12, first.x - board.x, 2);
      for (const chain of [6, sign.width]) pen.rect(BRASS[1], board.x + chain, board.y - 12, 1, 12);
      pen.rect(RED[4], board.x - 2, board.y - 2, sign.width + 12, sign.height + 12);
      pen.rect(RED[0], board.x, board.y, sign.width + 8, sign.height + 8);
      pen.picture(sign, board.x + 4, board.y + 4);
    },
  };
}
