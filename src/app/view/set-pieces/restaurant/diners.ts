// The diners, waiters and cooks. Each starts up as the cat nears, and loses what it was holding.

import type { Box, Point } from '../../../../core/physics/box';
import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Staging } from '../art';
import type { Inks } from '../doubled';
import { sincePassing, thrown, type Burst } from '../mishaps';
import { framesOf, luck, type ScreenPen, type Picture } from '../shapes';
import * as figures from './figures';
import { paintFigure } from './figures';
import { isInKitchen } from './rooms';

const GUESTS: readonly Inks[] = [
  { c: '#2f4f7d', C: '#22345c' },
  { c: '#2a5f58', C: '#1c4046', s: '#8f5c4c', S: '#6b4040' },
  { c: '#6a3a80', C: '#4a2860', h: '#7a7196' },
  { c: '#6b4f38', C: '#4a3430', h: '#5c2a26' },
];
const WAITER: Inks = { c: '#2b2450', C: '#1d1838' };
const COOK: Inks = { c: '#574e80', C: '#3f3763' };
const SEATS = { dining: 54, kitchen: 62 };
/** How far off they see the cat. It is well inside an upright screen, which shows the start. */
const NOTICE = 140;
/** Nobody sits where they would make a hazard hard to see. */
const ELBOW_ROOM = { left: 38, right: 26 };
const JUMP = { height: 14, ticks: ms(420) };
const [CHEW_TICKS, TOSS_TICKS, TURN_TICKS] = [ms(300), ms(700), ms(100)];
const HAT: Burst = { count: 1, rise: 3.6, drift: 0.7, spread: 0.4 };
const PLATES: Burst = { count: 2, rise: 4.2, drift: 1.1, spread: 0.8 };
const TRAYFUL: Burst = { count: 7, rise: 4.6, drift: 1.5, spread: 1.2 };
const GREENS = { count: 9, rise: 2.6, drift: 0, spread: 0.25, ink: '#5c9c7a' };

interface Person {
  readonly calm: Picture;
  readonly startled: Picture;
  readonly hat?: Picture;
}

export interface Diners {
  readonly seated: readonly Picture[];
  readonly dishes: readonly Picture[];
  /** Those behind one table or stove. */
  draw(pen: ScreenPen, staging: Staging, block: Box): void;
  drawPlates(pen: ScreenPen, from: Point, age: number, burst: Burst): void;
}

function* paintPerson(calm: string, inks: Inks, hat?: string): Generator<void, Person> {
  return {
    calm: yield* paintFigure(calm, inks),
    startled: yield* paintFigure(figures.STARTLED, inks),
    hat: hat === undefined ? undefined : yield* paintFigure(hat, inks),
  };
}

function paintAll(drawings: readonly string[]): Generator<void, Picture[]> {
  return framesOf(drawings.length, (index) => paintFigure(drawings[index] ?? ''));
}

/** Returns the top of the head. */
function drawPerson(
  pen: ScreenPen,
  person: Person,
  { x, y }: Point,
  age: number,
  time: number,
): number {
  const { calm, startled, hat } = person;
  const nod = wrap(Math.floor(time / CHEW_TICKS + 2 * luck(x)), 2);
  const top = y - calm.height + 2;
  const leap = JUMP.height * Math.sin(Math.PI * Math.min(1, age / JUMP.ticks));
  if (age < 0) pen.picture(calm, x - calm.width / 2, top + nod);
  else pen.centred(startled, x + nod, y - startled.height / 2 + 6 - leap);
  const head = { x: x - 1, y: top + 4 - (hat?.height ?? 0) / 2 };
  for (const at of age < 0 ? [{ ...head, y: head.y + nod }] : thrown(head, age, HAT))
    if (at.y < y) pen.centred(hat, at.x, at.y);
  return top;
}

export function* paintDiners(): Generator<void, Diners> {
  const guests: Person[] = [];
  for (const [index, inks] of GUESTS.entries())
    guests.push(yield* paintPerson(figures.EATING, inks, figures.HATS[index]));
  const waiter = yield* paintPerson(figures.SERVING, WAITER);
  const cook = yield* paintPerson(figures.EATING, COOK, figures.TOQUE);
  const plate = yield* paintAll(figures.PLATE);
  const dishes = yield* paintAll(figures.DISHES);
  const [tray, wok] = yield* paintAll([figures.TRAY, figures.WOK]);

  const drawPlates: Diners['drawPlates'] = (pen, from, age, burst) =>
    thrown(from, age, burst).forEach(({ x, y }, index) =>
      pen.centred(plate[(index + Math.floor(age / TURN_TICKS)) % plate.length], x, y),
    );

  /** It rests where it is until the cat comes, and then flies. */
  function drawHeld(pen: ScreenPen, held: Picture | undefined, place: Point, age: number): void {
    const middle = { x: place.x, y: place.y + 1 - (held?.height ?? 0) / 2 };
    for (const { x, y } of thrown(middle, Math.max(0, age), HAT)) pen.centred(held, x, y);
  }

  return {
    seated: guests.map(({ calm }) => calm),
    dishes,
    drawPlates,
    draw(pen, staging, block) {
      const { y, width } = block;
      const { time, screen } = staging;
      const spacing = isInKitchen(block) ? SEATS.kitchen : SEATS.dining;
      const count = Math.floor(width / spacing);
      for (let seat = 0; seat < count; seat++) {
        const x = Math.round(block.x + ((seat + 0.7) * width) / count);
        if (x < screen.left - NOTICE || x > screen.right + spacing) continue;
        const isInTheWay = staging.hazards.some(
          (at) =>
            at.y === y && at.x < x + ELBOW_ROOM.right && at.x + at.width > x - ELBOW_ROOM.left,
        );
        if (isInTheWay) continue;
        const age = sincePassing(staging, x - NOTICE);
        const [hand, turn] = [{ x: x - 22, y }, wrap(Math.round(x / spacing), GUESTS.length + 1)];
        const guest = guests[turn];
        if (isInKitchen(block)) {
          drawPerson(pen, cook, { x, y }, age, time);
          drawHeld(pen, wok, { x: hand.x, y: y - 6 }, age);
          const tossed = age < 0 ? time % TOSS_TICKS : age;
          pen.specks(GREENS.ink, thrown({ x: hand.x - 4, y: y - 14 }, tossed, GREENS), 2);
        } else if (guest) {
          drawPerson(pen, guest, { x, y }, age, time);
          drawHeld(pen, dishes[turn], hand, age);
          drawPlates(pen, hand, age, PLATES);
        } else {
          const held = { x: x - 14, y: drawPerson(pen, waiter, { x, y }, age, time) + 1 };
          drawHeld(pen, tray, held, age);
          drawPlates(pen, held, age, TRAYFUL);
        }
      }
    },
  };
}
