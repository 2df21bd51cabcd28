// What the cat runs on: tables and stoves with the storeys under them, shelves and the dumb waiter.

import type { Box } from '../../../../core/physics/box';
import { wrap } from '../../../../core/physics/numbers';
import type { Ledge, ShownLift } from '../art';
import { hypot, luck, shade, shadeAround, type Picture, type ScreenPen } from '../shapes';
import { BRASS, PLUM, RED } from './house';
import { isInKitchen } from './rooms';

const FRONT = { width: 48, height: 36 };
const STOREY = { width: 96, height: 84, beam: 8, table: 62 };
const CAR = { bay: 32, height: 30, pulley: 13 };
const EMBERS = ['#6b1c35', '#a3353f'] as const;
const WATER = ['#172a4a', '#1d3a5c', '#33696a'] as const;
const DUSK = '#150f2966';

/** A scalloped cloth over a red skirt. */
function shadeTable(x: number, y: number): string | undefined {
  const hem = 9 + Math.sqrt(64 - (wrap(x, 16) - 7.5) ** 2) * 0.8;
  if (y < hem) return y > hem - 2 ? BRASS[2] : PLUM[y < 5 ? 5 : 4];
  if (y > FRONT.height - 3 || y < hem + 2) return RED[1];
  return RED[[4, 4, 4, 3, 3, 2, 3, 4][x % 8] ?? 0];
}

/** An iron range, with a rail, knobs and a fire behind bars. */
function shadeStove(x: number, y: number): string | undefined {
  const across = Math.abs(x - FRONT.width / 2 + 0.5);
  if (y < 6) return PLUM[y < 5 ? 5 : 0];
  if (hypot(wrap(x, 12) - 5.5, y - 9.5) < 2) return BRASS[2];
  const depth = Math.min(16 - across, y - 14, FRONT.height - 4 - y);
  if (depth > 2) return x % 4 === 0 ? PLUM[0] : EMBERS[Number(y + 2 * wrap(x + y, 2) > 24)];
  return PLUM[depth > 0 ? 4 : across > 22 ? 0 : 2];
}

function shadeParlour(x: number, y: number): string | undefined {
  if (y < STOREY.beam) return y < 6 ? BRASS[x % 24 === 0 ? 1 : 0] : RED[0];
  if (x < 5) return RED[x < 2 ? 4 : 3];
  const fromLamp = hypot((x - 22) / 1.2, y - 24);
  if (fromLamp < 7) return RED[x % 4 === 0 || fromLamp > 5 ? 4 : 5];
  if (x === 22 && y < 24) return BRASS[1];
  return RED[Math.max(1, 3 - Math.floor((fromLamp + 4 * wrap(x + y, 2)) / 20))];
}

/** Casks, stacked on their sides. */
function shadeCasks(x: number, y: number): string | undefined {
  const distance = Math.min(hypot(Math.abs(x - 50) - 16, y - 68), hypot(x - 50, y - 41));
  if (distance >= 16) return undefined;
  if (distance < 2.5 || distance > 13) return BRASS[1];
  return distance > 12 || x % 5 === 0 ? RED[0] : BRASS[0];
}

/** A tank of weed and bubbles, where tomorrow's octopus waits. */
function shadeTank(x: number, y: number): string | undefined {
  const [across, depth] = [x - 50, Math.min(38 - Math.abs(x - 50), y - 22, 82 - y)];
  if (depth < 3) return depth < 0 ? undefined : BRASS[1];
  if (hypot(Math.abs(across) - 5, y - 50) < 2.6) return Math.abs(across) === 5 ? PLUM[0] : PLUM[5];
  const isArm =
    y > 50 &&
    y < 74 &&
    wrap((across * 26) / (y - 28) + 1.5 * Math.sin(y / 3), 6) < 3.4 &&
    Math.abs(across) < (y - 28) / 2;
  if (isArm || hypot(across, y - 44) < 12) return RED[4];
  if (Math.abs(Math.abs(across) - 29 + 2 * Math.sin(y / 3)) < 1.5 && y > 46) return WATER[2];
  return WATER[luck(x, y) > 0.985 || y === 29 ? 2 : Number(y < 56 + 8 * wrap(x + y, 2))];
}

/** Hams, hung from the ceiling. */
function shadeLarder(x: number, y: number): string | undefined {
  const [across, down] = [(x % 24) - 14, y - 16 - 18 * luck(Math.floor(x / 24))];
  if (down < 0) return across === 0 ? BRASS[1] : undefined;
  if (Math.abs(across) > 9 * Math.sin(Math.PI * (down / 34) ** 1.8) + 1 || down > 34)
    return undefined;
  return down < 7
    ? PLUM[5]
    : wrap(down + Math.abs(across), 6) < 1
      ? RED[1]
      : RED[across < 0 ? 4 : 3];
}

const STORES = [shadeCasks, shadeTank, shadeLarder];

function shadeCellars(pixelX: number, pixelY: number): string | undefined {
  const [x, y] = [pixelX % STOREY.width, pixelY % STOREY.height];
  if (y < STOREY.beam || x < 5) return PLUM[y === 6 || y === 7 ? 0 : 3];
  const store = Math.floor(pixelX / STOREY.width) + 2 * Math.floor(pixelY / STOREY.height);
  const isJoint = y % 6 === 0 || (x + 6 * Math.floor(y / 6)) % 12 === 0;
  return STORES[store % STORES.length]?.(x, y) ?? PLUM[isJoint ? 1 : 2];
}

function shadeCar(x: number, y: number): string | undefined {
  const depth = Math.min(x - 1, CAR.bay - 2 - x, y - 5, CAR.height - 4 - y);
  return depth > 0 ? RED[1] : BRASS[depth === 0 ? 2 : 1];
}

function shadePulley(x: number, y: number): string | undefined {
  const distance = hypot(x, y);
  if (distance > CAR.pulley) return undefined;
  if (distance > CAR.pulley - 3 || distance < 3) return BRASS[2];
  return Math.min(Math.abs(x), Math.abs(y)) < 1 ? BRASS[1] : undefined;
}

export interface Furniture {
  drawBlock(pen: ScreenPen, block: Box): void;
  drawShaft(pen: ScreenPen, lift: ShownLift, ceiling: number): void;
  drawCar(pen: ScreenPen, lift: Ledge): void;
}

/** A plank that hangs from the ceiling. */
export function drawShelf(pen: ScreenPen, { x, y, width }: Ledge, ceiling: number): void {
  for (const rod of [x + 5, x + width - 6]) pen.rect(BRASS[2], rod, ceiling, 1, y - ceiling);
  pen.rect(RED[0], x, y, width, 8);
  pen.rect(RED[4], x + 1, y, width - 2, 6);
}

export function* paintFurniture(
  guests: readonly Picture[],
  dishes: readonly Picture[],
): Generator<void, Furniture> {
  const table = yield* shade(FRONT.width, FRONT.height, shadeTable);
  const stove = yield* shade(FRONT.width, FRONT.height, shadeStove);
  const cellar = yield* shade(STORES.length * STOREY.width, 2 * STOREY.height, shadeCellars);
  const car = yield* shade(CAR.bay, CAR.height, shadeCar);
  const pulley = yield* shadeAround(CAR.pulley, shadePulley);
  const parlours = yield* shade(2 * STOREY.width, 2 * STOREY.height, (x, y) =>
    shadeParlour(x % STOREY.width, y % STOREY.height),
  );
  // Downstairs they dine on, and notice nothing.
  const context = parlours.getContext('2d') as CanvasRenderingContext2D;
  guests.forEach((guest, index) => {
    const x = (index % 2) * STOREY.width + 20;
    const y = (index >> 1) * STOREY.height + STOREY.table;
    context.drawImage(guest, x + 28, y - guest.height + 2);
    const dish = dishes[index] as Picture;
    context.drawImage(dish, x + 8, y - dish.height + 1);
    context.drawImage(table, 0, 6, FRONT.width, 22, x + 4, y, FRONT.width, 22);
    context.drawImage(table, 0, 6, 16, 22, x + 4 + FRONT.width, y, 16, 22);
  });
  context.fillStyle = DUSK;
  context.fillRect(0, 0, parlours.width, parlours.height);

  return {
    drawBlock(pen, block) {
      const { x, y, width, height } = block;
      const [front, below] = isInKitchen(block) ? [stove, cellar] : [table, parlours];
      pen.cover(below, { x, y: y + FRONT.height, width, height: height - FRONT.height });
      pen.cover(front, { ...block, height: Math.min(height, FRONT.height) });
      for (const side of [x, x + width - 3]) pen.rect(BRASS[1], side, y, 3, height);
    },

    drawShaft(pen, { x, y, width }, ceiling) {
      const height = pen.screen.bottom - ceiling;
      pen.rect(DUSK, x, ceiling, width, height);
      for (const side of [x + CAR.pulley + 2, x + width - CAR.pulley - 2]) {
        pen.rect(BRASS[0], side - 2, ceiling, 4, height);
        pen.rect(BRASS[2], side - CAR.pulley, ceiling + CAR.pulley, 1, y - ceiling - CAR.pulley);
        pen.rect(BRASS[1], side + CAR.pulley - 1, ceiling + CAR.pulley, 1, height);
        pen.centred(pulley, side, ceiling + CAR.pulley);
      }
    },

    drawCar(pen, { x, y, width }) {
      pen.cover(car, { x, y, width, height: CAR.height });
      for (let bay = 0; (bay + 1) * CAR.bay <= width; bay++) {
        const dish = dishes[bay % dishes.length] as Picture;
        pen.centred(dish, x + (bay + 0.5) * CAR.bay, y + CAR.height - 3 - dish.height / 2);
      }
    },
  };
}
