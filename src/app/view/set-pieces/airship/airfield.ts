// The mooring mast and the towers round it, the rest of the fleet, and all that the cat walks on.

import type { Box } from '../../../../core/physics/box';
import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import { translucent } from '../../scenery/pixel-canvas';
import type { Ledge, Staging } from '../art';
import { draft, drawSearchlight, paintLattice, place, strut, type Draft } from '../drafting';
import { hypot, luck, shade, type ScreenPen } from '../shapes';
import { AXIS, girthAt, NOSE, paintHull, RED, SILK } from './envelope';
import { CAR } from './gondola';

const IRON = ['#0e1128', '#232c56', '#35437a', '#4c5e9c'] as const;
const LIT = '#c9a36b';
const MAST = { x: NOSE - 52, width: 44 };
const TOWER = { width: 96, height: 144, bay: 24, storey: 18, frieze: 14 };
const CATWALK = { depth: 8, hangers: 48 };
const BALLOON = { radius: 22, height: 54, rise: 112 };
/** Each is so far into the stretch and over the axis, and keeps this share of the view's pace. */
const FLEET = [
  { x: 190, up: 150, shrink: 9, parallax: 0.5 },
  { x: 250, up: 10, shrink: 5, parallax: 0.4 },
];
const HAZE = '#1d315a';
const SWEEP = { lamps: [-900, -640, -200, 260], below: 330, ticks: ms(5200), angle: 0.45 };

/** Around the end of the mast, which is level with the nose: a lounge, a lantern and the arm. */
function drawMasthead(pen: ScreenPen): void {
  pen.bar(IRON[0], { x: 0, y: 0 }, { x: NOSE - MAST.x + 4, y: 0 }, 9, 16);
  pen.bar(IRON[3], { x: 0, y: 0 }, { x: NOSE - MAST.x + 3, y: 0 }, 5, 12);
  for (let y = -52; y < 50; y++) {
    const half =
      y < -16 ? 20 * Math.sqrt(1 - ((y + 16) / 37) ** 2) : y < 14 ? 20 : y < 38 ? 38 : 76 - y;
    const ramp = y < -16 ? RED : IRON;
    pen.rect(ramp[0], -half, y, 2 * half, 1);
    if (y === -16 || y === 14 || y === 37) continue;
    pen.rect(ramp[2], 1 - half, y, 1.6 * half, 1);
    pen.rect(ramp[3], -0.7 * half, y, 0.3 * half, 1);
  }
  for (let x = -33; x < 33; x += 10) pen.rect(LIT, x, 20, 6, 11);
  for (let x = -13; x < 13; x += 10) pen.rect('#9dbbe8', x, -10, 6, 14);
  pen.rect(IRON[3], -1, -78, 2, 26);
  pen.rect('#ff9db0', -2, -81, 4, 4);
  // The windsock.
  for (let band = 0; band < 5; band++)
    pen.rect(band % 2 ? SILK[5] : RED[4], 2 + 6 * band, -75 + band, 6, 9 - band);
}

function shadeTower(x: number, y: number): string {
  const [across, down] = [x % TOWER.bay, y % TOWER.storey];
  if (across < 6) return across === 0 ? IRON[2] : across < 5 ? IRON[1] : IRON[0];
  if (down > 11) return Math.abs(across - 14.5) + 12 === down + 0.5 ? IRON[2] : '#171d40';
  const light = luck(Math.floor(x / TOWER.bay), Math.floor(y / TOWER.storey));
  if (across % 8 > 5 || down === 0) return IRON[0];
  return light > 0.8 ? '#8c7458' : light > 0.55 ? '#44598c' : '#131836';
}

function shadeFrieze(x: number, y: number): string {
  if (y < 4 || y > TOWER.frieze - 3) return IRON[y === TOWER.frieze - 1 ? 0 : 2];
  return IRON[wrap(Math.floor(hypot(wrap(x, 16) - 7.5, y - 12)), 3) === 0 ? 3 : 1];
}

function shadeBalloon(x: number, y: number): string | undefined {
  const { radius, height } = BALLOON;
  const [down, neck] = [y - radius + 0.5, 0.6 * radius];
  const half =
    down < neck
      ? Math.sqrt(radius ** 2 - down ** 2)
      : 3 + (0.72 * radius * (height - y)) / (height - radius - neck);
  const across = (x - radius + 0.5) / half;
  if (!(Math.abs(across) < 1)) return undefined;
  if (half * (1 - Math.abs(across)) < 1) return SILK[0];
  const ramp = wrap(Math.round(Math.asin(across) * 2.2), 2) ? SILK : RED;
  return ramp[4 - Math.min(2, Math.floor(hypot(x - 15, y - 12) / 14))];
}

export interface Airfield {
  drawBehind(pen: ScreenPen, staging: Staging): void;
  drawCatwalk(pen: ScreenPen, ledge: Ledge): void;
  drawHoist(pen: ScreenPen, lift: Ledge): void;
  drawTower(pen: ScreenPen, block: Box): void;
}

export function* paintAirfield(): Generator<void, Airfield> {
  const lattice = yield* paintLattice(MAST.width, IRON);
  const masthead = yield* draft({ x: -38, y: -82, width: 98, height: 132 }, drawMasthead);
  const tower = yield* shade(TOWER.width, TOWER.height, shadeTower);
  const frieze = yield* shade(16, TOWER.frieze, shadeFrieze);
  const balloon = yield* shade(2 * BALLOON.radius, BALLOON.height, shadeBalloon);
  const deck = yield* shade(8, CATWALK.depth, (x, y) =>
    y < 3 || y === 7 || Math.abs(x - 4) === y - 3 ? IRON[3] : IRON[0],
  );
  const fleet: ((typeof FLEET)[number] & { drafted: Draft })[] = [];
  for (const ship of FLEET) {
    const hull = yield* paintHull(ship.shrink);
    const { width, height } = hull;
    const drafted = yield* draft({ x: 0, y: 0, width, height: height + 6 }, (pen) => {
      const [x, y, length] = [0.15 * width, 0.9 * height, 0.36 * width];
      pen.picture(hull, 0, 0);
      pen.rect(RED[1], x, y, length, 36 / ship.shrink);
      pen.context.globalCompositeOperation = 'source-atop';
      pen.rect(translucent(HAZE, ship.parallax), 0, 0, width, 2 * height);
      for (let port = 2; port < length - 2; port += 4) pen.rect(LIT, x + port, y + 2, 2, 1);
    });
    fleet.push({ ...ship, drafted });
  }

  return {
    drawBehind(pen, { from, screen, time, reducedMotion }) {
      for (const { x, up, parallax, drafted } of fleet) {
        const slide = reducedMotion ? 0 : (screen.left - from) * parallax;
        place(pen, drafted, from + x + slide, AXIS - up);
      }
      for (const x of SWEEP.lamps) {
        const angle = SWEEP.angle * Math.sin((2 * Math.PI * time) / SWEEP.ticks + x);
        drawSearchlight(pen, { x, y: SWEEP.below }, angle);
      }
      const left = MAST.x - MAST.width / 2;
      pen.cover(lattice, { x: left, y: AXIS, width: MAST.width, height: screen.bottom - AXIS });
      place(pen, masthead, MAST.x, AXIS);
    },

    /** It is stayed to the envelope where there is any, and elsewhere stands on posts or in the gondola. */
    drawCatwalk(pen, { x, y, width }) {
      const bays = Math.ceil(width / CATWALK.hangers);
      for (let bay = 0; bay <= bays; bay++) {
        const post = Math.round(x + 3 + (bay * (width - 8)) / bays);
        if (y === CAR.y + CAR.floor && post > CAR.x && post < CAR.x + CAR.width) continue;
        const girth = girthAt(post);
        const onSkin =
          Math.abs(y - AXIS) < girth ? y + 2 * CATWALK.depth : AXIS + Math.sign(y - AXIS) * girth;
        const end = girth > 0 ? onSkin : pen.screen.bottom;
        if (girth > 0 || bay % bays === 0)
          pen.rect(IRON[0], post, Math.min(y, end), 3, Math.abs(end - y));
      }
      pen.cover(deck, { x, y, width, height: CATWALK.depth });
    },

    drawHoist(pen, { x, y, width }) {
      for (const share of [0.2, 0.8]) {
        const [middle, top] = [x + share * width, y - BALLOON.rise];
        for (const side of [-1, 1])
          strut(pen, IRON[3], 1, middle, top + BALLOON.height, middle + side * 0.18 * width, y);
        pen.picture(balloon, middle - BALLOON.radius, top);
      }
      pen.cover(deck, { x, y, width, height: CATWALK.depth });
    },

    drawTower(pen, block) {
      pen.cover(tower, block);
      pen.cover(frieze, { ...block, height: TOWER.frieze });
      for (const x of [block.x, block.x + block.width - 3])
        pen.rect(IRON[2], x, block.y, 3, block.height);
    },
  };
}
