// What stays up: gutted shells with their wallpaper and baths on show, hoardings and scaffolding.

import type { Box } from '../../../../core/physics/box';
import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Ledge, ShownLift } from '../art';
import { paintDoubled } from '../doubled';
import { framesOf, luck, shade, type ScreenPen, type Picture } from '../shapes';
import { BRICK, GREY, shadeBricks, WOOD } from './rubble';

const ROOM = { width: 72, height: 58, slab: 7, wall: 5, across: 3, down: 3 };
/** Each has a ground, a figure, and where the figure is. */
const WALLPAPERS: readonly (readonly [string, string, (x: number, y: number) => boolean])[] = [
  ['#2f5560', '#23404f', (x, y) => x % 6 === 0 || y % 6 === 0],
  [
    '#5c3552',
    '#7d4a66',
    (x, y) => Math.abs(wrap(x + 5 * Math.floor(y / 10), 10) - 5) + Math.abs((y % 10) - 5) < 2,
  ],
  ['#3c4d3f', '#4f6149', (x) => x % 8 < 3],
  ['#353a69', '#4b5088', (x, y) => wrap(x + y, 12) === 0 || wrap(x - y, 12) === 0],
];
const INKS = {
  w: '#b3abc9',
  W: '#7a7391',
  k: GREY[0],
  b: WOOD[1],
  B: WOOD[2],
  r: '#9c3048',
  y: '#a38c4a',
  g: '#46705f',
};
const BATH = `
  ..WWWW..............
  ..W..W..............
  ..W.WWW.............
  ..W.................
  ..W.................
  ..W..........yy.....
  ..W.......y.yyyr....
  ..W.......yyyy......
  wwwwwwwwwwwwwwwwwwww
  .WWWWWWWWWWWWWWWWWW.
  .wwwwwwwwwwwwwwwwwW.
  .wwwwwwwwwwwwwwwwWW.
  ..wwwwwwwwwwwwwWWW..
  ...WWWWWWWWWWWWWW...
  ..BB............BB..`;
const FURNITURE = [
  BATH,
  '...BBBB| ...Bggg| ...Bggw| ...Bgww| ...BBBB| .......| .......| WWWWWWW| .wwwwww| .wWkkkk| .wkkkkk| .wkkkkk| .wkkkkk| .wkkWkW| WWWWWWW|',
  '.............yyy. ............yyyyy ...rrrrr....yyyyy ..rrrrrrr.....B.. ..rrkrkrr.....B.. ..rrrrrrr.....B.. rrkrrrrrkrr...B.. rrkkkkkkkrr...B.. rrrrrrrrrrr...B.. rrrrrrrrrrr...B.. .b.......b...BBB.',
  'B................. B................. Bwww.............B BwwwwggggggggggggB BWWWWggggggggggggB BbbbbbgggggggggbbB B................B',
  'WWWWW.... WwwwW.W.. WWWWW.W.. ..W...W.. ..W...b.. ..W...... ..W...... ..W...... ..W...... .wwwwwww. .wwwwwwW. ..wwwwW.. ..wwW.... .wwwwW...',
];
const NO_CATS = `
  ....rrrrrr....
  ..rrrrrrrrrr..
  .rrrwwwwwwrrr.
  .rrrrwwwwkwrr.
  rrwrrrwwkkwwrr
  rrwkrrrkkkwwrr
  rrwkkrrrwkwwrr
  rrwkwkrrrkwwrr
  rrwkkkkrrrwwrr
  rrwwkkkkrrrwrr
  .rrwwwwwwrrrr.
  .rrrwwwwwwrrr.
  ..rrrrrrrrrr..
  ....rrrrrr....`;
const HOARDING = { width: 96, height: 52, ragged: 12, post: 26 };
const LAMP = { ticks: ms(1400), reach: 70, ink: '#ff5c86', beam: '#ff5c8630' };
const RUIN = { width: 216, height: 92 };
const BAY = 32;
const MAST = { width: 12, headroom: 72 };

function shadeRooms(x: number, y: number): string | undefined {
  const [across, down] = [x % ROOM.width, y % ROOM.height];
  if (down < ROOM.slab) return down < 4 ? GREY[4] : across % 9 < 3 ? WOOD[2] : GREY[0];
  if (across < ROOM.wall) return BRICK[y % 4 === 0 ? 1 : 4];
  if (down < ROOM.slab + 3 || across < ROOM.wall + 2) return GREY[1];
  const tear = Math.sin(x / 17 + y / 23) + Math.sin(y / 11 - x / 29) + luck(x >> 2, y >> 1) / 3;
  if (tear > 1.3) return tear > 1.45 ? shadeBricks(x, y) : GREY[4];
  const room = Math.floor(x / ROOM.width) + ROOM.across * Math.floor(y / ROOM.height);
  const [ground, figure, isFigure] = WALLPAPERS[room % WALLPAPERS.length] ?? [];
  return isFigure?.(x, y) ? figure : ground;
}

/** What is left of the storey above: a dim wall, broken off in steps, with the sky in its windows. */
function shadeRuin(x: number, y: number): string | undefined {
  const along = (2 * Math.PI * (x >> 3) * 8) / RUIN.width;
  const top = 4 * Math.floor(8 + 5 * Math.cos(along) + 3 * Math.sin(3 * along) + 3 * luck(x >> 3));
  const depth = Math.min(11 - Math.abs((x % ROOM.width) - 36), y - 40, 74 - y);
  if (y < top || depth > 0) return undefined;
  if (depth > -3) return GREY[2];
  return BRICK[Number(shadeBricks(x, y) !== BRICK[1])];
}

function shadeHoarding(x: number, y: number): string | undefined {
  // Its planks are of odd lengths, so that it has no top to land on.
  if (y < HOARDING.ragged * luck(Math.floor(x / 12), 1) + (x % 12) / 4) return undefined;
  const intoStripes = y - 1.5 * HOARDING.ragged;
  if (intoStripes > 0 && intoStripes < 8) return wrap(x + y, 16) < 8 ? '#5c5030' : GREY[0];
  if (x % 12 === 0) return GREY[0];
  return x % 12 === 6 && y % 14 === 2
    ? GREY[4]
    : luck(Math.floor(x / 12)) > 0.5
      ? '#22304a'
      : '#283a54';
}

function shadeScaffold(x: number, y: number): string | undefined {
  const [across, down] = [x % BAY, y % BAY];
  if (across < 3 && Math.abs(down - 22) < 3) return GREY[5];
  if (across < 3) return GREY[across === 0 ? 4 : 0];
  return down === 22 || down === 23 || (x < BAY === y < BAY && across === wrap(down - 22, BAY))
    ? GREY[0]
    : undefined;
}

/** Steelwork, for a mast if `along` is y and for a jib if it is x. */
export function shadeLattice(along: number, across: number): string | undefined {
  if (across < 2 || across > MAST.width - 3) return WOOD[2];
  return Math.abs(Math.abs(along - MAST.width) - across) < 1.1 ? WOOD[1] : undefined;
}

export interface Shells {
  readonly rooms: Picture;
  drawBehind(pen: ScreenPen, block: Box): void;
  drawHoarding(pen: ScreenPen, block: Box, time: number): void;
  drawShell(pen: ScreenPen, block: Box): void;
  drawScaffold(pen: ScreenPen, ledge: Ledge): void;
  drawHoist(pen: ScreenPen, lift: ShownLift): void;
}

function drawPlanks(pen: ScreenPen, { x, y, width }: Ledge): void {
  pen.rect(WOOD[0], x, y, width, 8);
  pen.rect(WOOD[2], x, y, width, 6);
}

/** Its beam goes round, as a lighthouse's does, so that nothing flashes. */
function drawLamp(pen: ScreenPen, x: number, y: number, time: number): void {
  const reach = LAMP.reach * Math.cos(2 * Math.PI * (time / LAMP.ticks + luck(x)));
  for (const side of [-1, 1]) pen.bar(LAMP.beam, { x, y }, { x: x + side * reach, y }, 4, 24);
  pen.rect(LAMP.ink, x - 2, y - 4, 4, 8);
  pen.rect(LAMP.ink, x - 3, y - 3, 6, 7);
  pen.rect(GREY[4], x - 4, y + 4, 8, 3);
  pen.rect(GREY[3], x - 1, y + 7, 2, HOARDING.post - 7);
}

export function* paintShells(): Generator<void, Shells> {
  const rooms = yield* shade(ROOM.across * ROOM.width, ROOM.down * ROOM.height, shadeRooms);
  const furniture = yield* framesOf(FURNITURE.length, (at) =>
    paintDoubled(FURNITURE[at] ?? '', INKS),
  );
  for (let room = 0; room < ROOM.across * ROOM.down; room++) {
    const piece = furniture[room % 4 === 0 ? 0 : 1 + ((room - 1 - (room >> 2)) % 4)] as Picture;
    const x = ((room % ROOM.across) + 0.55) * ROOM.width - piece.width / 2;
    const y = (Math.floor(room / ROOM.across) + 1) * ROOM.height - piece.height + 1;
    rooms.getContext('2d')?.drawImage(piece, Math.round(x), y);
  }
  const ruin = yield* shade(RUIN.width, RUIN.height, shadeRuin);
  const hoarding = yield* shade(HOARDING.width, HOARDING.height, shadeHoarding);
  const sign = yield* paintDoubled(NO_CATS, { ...INKS, w: GREY[4], r: '#70263c' });
  const scaffold = yield* shade(2 * BAY, 2 * BAY, shadeScaffold);
  const mast = yield* shade(MAST.width, 2 * MAST.width, (x, y) => shadeLattice(y, x));
  const basket = yield* shade(2 * MAST.width, MAST.width, shadeLattice);

  return {
    rooms,

    drawBehind(pen, { x, y, width }) {
      pen.cover(ruin, { x, y: y - RUIN.height, width, height: RUIN.height });
    },

    drawHoarding(pen, { x, y, width }, time) {
      const top = y - HOARDING.height;
      pen.cover(hoarding, { x, y: top, width, height: HOARDING.height });
      for (let at = x + 8; at < x + width; at += HOARDING.width) {
        drawLamp(pen, at, top + HOARDING.ragged - HOARDING.post, time);
        if (at + HOARDING.width / 2 + sign.width / 2 < x + width)
          pen.centred(sign, at + HOARDING.width / 2, top);
      }
    },

    drawShell(pen, block) {
      pen.cover(rooms, block);
      pen.rect(BRICK[3], block.x + block.width - ROOM.wall, block.y, ROOM.wall, block.height);
    },

    drawScaffold(pen, ledge) {
      const width = Math.floor((ledge.width - 3) / BAY) * BAY + 3;
      const x = Math.round(ledge.x + (ledge.width - width) / 2);
      pen.cover(scaffold, { x, y: ledge.y, width, height: pen.screen.bottom - ledge.y });
      drawPlanks(pen, ledge);
    },

    drawHoist(pen, lift) {
      const { x, y, width } = lift;
      const top = lift.homeY + lift.trip - MAST.headroom;
      for (const side of [x + 4, x + width - 4 - MAST.width]) {
        pen.cover(mast, { x: side, y: top, width: MAST.width, height: pen.screen.bottom - top });
        drawLamp(pen, side + MAST.width / 2, top - HOARDING.post, 0);
      }
      pen.cover(basket, { x, y: y + 6, width, height: MAST.width });
      drawPlanks(pen, lift);
    },
  };
}
