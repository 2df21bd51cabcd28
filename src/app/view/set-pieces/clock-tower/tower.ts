// The tower and its great dial. The minute hand hoists the cat as it comes up to twelve.

import type { Point } from '../../../../core/physics/box';
import { clamp, wrap } from '../../../../core/physics/numbers';
import { ms, TILE_PIXELS } from '../../../../core/rules/units';
import { circleOf } from '../../circles';
import type { ShownLift, Staging } from '../art';
import { hypot, shade, shadeAround, type ScreenPen } from '../shapes';
import { BRONZE, depthInArch, drawBeam, LAMPLIGHT, masonry, STONE } from './stonework';

/** The hub lies beyond the landmark, so that an upright screen shows the whole dial at midnight. */
const HUB = { x: 5 * TILE_PIXELS, y: 0 };
const HALF_WIDTH = 10 * TILE_PIXELS;
export const TOWER = { left: HUB.x - HALF_WIDTH, right: HUB.x + HALF_WIDTH };
const DIAL = { radius: 118, frame: 14, numerals: [78, 100], minutes: 106, rose: 66 } as const;
/** Moonlit, and dark enough for fish and the cat to stand out on it. */
const GLASS = ['#232663', '#2d3279', '#383f90', '#4650a6', '#b9c2ff'] as const;
const HANDS = { minute: 108, hour: 66, tail: 22, ink: '#120f24', edge: '#dfe3ff' };
/** The minute hand's last quarter turn takes this much of the hero's run. */
const WIND_UP = 15 * TILE_PIXELS;
const STOREY = { height: 96, lancet: 9, pier: 22 };
const CROWN = { y: -150, height: 200, cornice: 14 };
export const STRIKE = { every: ms(750), count: 4 };
const RING_SPEED = 4;
const NUMERALS = 'XII I II III IIII V VI VII VIII IX X XI'.split(' ');
const LETTER_WIDTHS: Readonly<Record<string, number>> = { I: 5, V: 11, X: 11 };

/** Roman numerals are only strokes, so each is worked out in its own upright frame. */
function isNumeral(numeral: string, across: number, up: number): boolean {
  const widths = [...numeral].map((letter) => LETTER_WIDTHS[letter] ?? 0);
  let x = across + widths.reduce((sum, width) => sum + width) / 2;
  for (const [index, width] of widths.entries()) {
    if (x >= 0 && x < width) {
      const spread = { I: 0, V: up, X: Math.abs(2 * up - 1) }[numeral[index] ?? ''] ?? 0;
      const isSerif = Math.min(up, 1 - up) < 0.06;
      return isSerif || Math.abs(Math.abs(x - width / 2) - spread * (width / 2 - 2)) < 1.2;
    }
    x -= width;
  }
  return false;
}

function shadeDial(x: number, y: number): string | undefined {
  const distance = hypot(x, y);
  const outside = distance - DIAL.radius;
  if (outside > DIAL.frame) return undefined;
  const hours = wrap((Math.atan2(x, -y) * 6) / Math.PI, 12);
  const arc = (turns: number): number => ((turns - Math.round(turns)) * Math.PI * distance) / 6;
  if (outside > 0) {
    const isStud = hypot(arc(hours * 2) / 2, outside - DIAL.frame / 2) < 2.6;
    if (outside < 2 || outside > DIAL.frame - 2) return BRONZE[0];
    return BRONZE[isStud ? 4 : x + y < 0 ? 3 : 2];
  }
  const [inner, outer] = DIAL.numerals;
  const up = (distance - inner) / (outer - inner);
  const numeral = NUMERALS[Math.round(hours) % 12] ?? '';
  if (up > 0 && up < 1 && isNumeral(numeral, arc(hours), up)) return GLASS[4];
  if (distance > DIAL.minutes && Math.abs(arc(hours * 5) / 5) < 0.8) return GLASS[4];
  const isRing = [DIAL.minutes, DIAL.rose + 6, DIAL.rose].some(
    (at) => Math.abs(distance - at) < 0.7,
  );
  // Twelve petals of leading, as in a rose window.
  const petal = Math.abs(
    hypot(arc(hours), Math.max(0, distance - DIAL.rose + 15)) - Math.min(13, distance / 4),
  );
  if (isRing || (distance < DIAL.rose && petal < 0.7)) return GLASS[0];
  return GLASS[clamp(3 - Math.floor((distance + 5 * wrap(x + y, 2)) / 44), 1, 3)];
}

/** One storey of the shaft, with a pier at each corner. */
function shadeStorey(x: number, y: number): string | undefined {
  const fromSide = Math.min(x, 2 * HALF_WIDTH - 1 - x);
  if (fromSide < STOREY.pier) return fromSide === STOREY.pier - 1 ? STONE[0] : masonry(2)(x, y);
  if (y < 6) return STONE[y < 4 ? 3 : 0];
  const depth = depthInArch(wrap(x, 64) - 31.5, y - 34, STOREY.lancet, 40);
  if (depth > 0) return x % 64 === 32 || y % 14 === 0 ? STONE[0] : '#6e4f52';
  return depth > -3 ? STONE[4] : masonry(1)(x, y);
}

/** A flared spire of slates on a cornice, with a lit lantern. */
function shadeCrown(x: number, y: number): string | undefined {
  const [across, up] = [Math.abs(x - HALF_WIDTH - 7.5), CROWN.height - y - CROWN.cornice];
  if (up <= 0) {
    if (across > HALF_WIDTH + 8 + up / 2) return undefined;
    return STONE[up > -4 ? 4 : x % 10 < 6 && up > -11 ? 3 : 0];
  }
  const half = HALF_WIDTH * (1 - up / (CROWN.height - CROWN.cornice)) ** 1.9 + 1;
  if (across > half) return undefined;
  const lantern = depthInArch(wrap(across + 17, 34) - 17, 40 - up, 8, 20);
  if (across < 48 && lantern > -2) return lantern > 0 ? LAMPLIGHT : STONE[0];
  return STONE[y % 6 === 0 ? 0 : across > half - 3 ? 4 : x < HALF_WIDTH + 8 ? 3 : 2];
}

function along(angle: number, length: number): Point {
  return { x: HUB.x + length * Math.sin(angle), y: HUB.y - length * Math.cos(angle) };
}

/** Clockwise from twelve. */
function minuteAngle({ hero, sinceClimax }: Staging): number {
  return sinceClimax < 0 ? (Math.PI / 2) * clamp(hero.x / WIND_UP, -1, 0) : 0;
}

function drawHand(pen: ScreenPen, angle: number, length: number, width: number): void {
  const [tail, spade, tip] = [-HANDS.tail, length * 0.72, length].map((at) => along(angle, at)) as [
    Point,
    Point,
    Point,
  ];
  for (const [ink, more] of [
    [HANDS.edge, 2],
    [HANDS.ink, 0],
  ] as const) {
    pen.bar(ink, tail, spade, width + more, width / 2 + more);
    pen.bar(ink, spade, along(angle, length * 0.64), 2 * width + 2 * more, more);
    pen.bar(ink, spade, tip, 2 * width + 2 * more, more);
  }
}

export interface Tower {
  draw(pen: ScreenPen, staging: Staging): void;
  drawCradle(pen: ScreenPen, staging: Staging, lift: ShownLift): void;
}

export function* paintTower(): Generator<void, Tower> {
  const dial = yield* shadeAround(DIAL.radius + DIAL.frame, shadeDial);
  const storey = yield* shade(2 * HALF_WIDTH, STOREY.height, shadeStorey);
  const crown = yield* shade(2 * HALF_WIDTH + 16, CROWN.height, shadeCrown);
  const boss = yield* shadeAround(
    9,
    (x, y) => BRONZE[[4, 4, 3, 3, 0][Math.floor(hypot(x, y) / 1.8)] ?? -1],
  );

  /** Each stroke sends a ring out from the dial. */
  function drawStrokes(pen: ScreenPen, { sinceClimax, reducedMotion }: Staging): void {
    if (sinceClimax < 0 || sinceClimax >= STRIKE.count * STRIKE.every || reducedMotion) return;
    const age = sinceClimax % STRIKE.every;
    pen.faded(1 - age / STRIKE.every, () => {
      for (const lag of [0, 12, 30]) {
        const radius = DIAL.radius - lag + RING_SPEED * Math.floor(age);
        const ring = circleOf(DIAL.radius).map(({ x, y }) => ({
          x: HUB.x + (x * radius) / DIAL.radius,
          y: HUB.y + (y * radius) / DIAL.radius,
        }));
        pen.specks(GLASS[4], ring, lag === 0 ? 3 : 1);
      }
    });
  }

  return {
    draw(pen, staging) {
      const height = pen.screen.bottom - CROWN.y;
      pen.cover(storey, { x: TOWER.left, y: CROWN.y, width: 2 * HALF_WIDTH, height });
      pen.centred(crown, HUB.x, CROWN.y - CROWN.height / 2);
      pen.centred(dial, HUB.x, HUB.y);
      const angle = minuteAngle(staging);
      drawHand(pen, angle, HANDS.minute, 6);
      drawHand(pen, angle / 12, HANDS.hour, 9);
      pen.centred(boss, HUB.x, HUB.y);
      drawStrokes(pen, staging);
    },

    drawCradle(pen, staging, lift) {
      const hook = along(minuteAngle(staging), HANDS.minute - 4);
      for (const x of [lift.x + 3, lift.x + lift.width - 3])
        pen.bar(GLASS[4], hook, { x, y: lift.y }, 1.4);
      drawBeam(pen, lift);
    },
  };
}
