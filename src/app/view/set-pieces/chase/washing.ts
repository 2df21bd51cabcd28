// Where the chase ends: a line of washing, which the dog sweeps up as it slides along.

import type { Point } from '../../../../core/physics/box';
import { range } from '../../../../core/physics/numbers';
import type { Staging } from '../art';
import { luck, type ScreenPen } from '../shapes';
import { DOG } from './dog';
import { between, corners, drawn, paintFigure, part, place } from './figure';
import type { Figure, Tones } from './figure';
import { LEAP, WASHING, washingHeight, type Scene } from './script';
import { burst } from './wreckage';

const CLOTHS: readonly Tones[] = [
  ['#33508a', '#466bab', '#6a8fcc'],
  ['#733d80', '#96559c', '#b97ab8'],
  ['#565085', '#7a74a8', '#a09bc9'],
];
/** A shirt, long johns, a sock and a frock, each by the middle of its top. */
const GARMENTS = [
  '-9,0 9,0 18,10 13,15 9,11 9,28 -9,28 -9,11 -13,15 -18,10',
  '-9,0 9,0 12,36 4,36 0,12 -4,36 -12,36',
  '-4,0 4,0 4,14 11,17 10,23 -4,21',
  '-7,0 7,0 5,11 15,34 -15,34 -5,11',
].map(corners);
const SPACING = 31;
const ROPE = '#7d6f9e';
const POLE = ['#241830', '#452b40'] as const;
const STAR = ['..#..', '..#..', '#####', '.###.', '.#.#.'];
const STARS = { count: 4, radius: 26, ticksPerRadian: 9 };
/** How a garment that the dog has hit flies, for each pixel that the hero runs. */
const FLUTTER = { reach: 1.3, rise: 1.5, fall: 0.005 };

function endsOf(staging: Staging): [Point, Point] {
  const y = washingHeight(staging) - WASHING.sag / 2;
  return [
    { x: WASHING.from, y },
    { x: WASHING.to, y },
  ];
}

export function drawPoles(pen: ScreenPen, staging: Staging): void {
  for (const { x, y } of endsOf(staging)) {
    pen.rect(POLE[0], x - 2, y - 6, 5, pen.screen.bottom - y + 6);
    pen.rect(POLE[1], x - 1, y - 5, 2, pen.screen.bottom - y + 5);
  }
}

export interface Washing {
  drawLine(pen: ScreenPen, staging: Staging, scene: Scene): void;
  drawStars(pen: ScreenPen, staging: Staging, scene: Scene): void;
}

export function* paintWashing(): Generator<void, Washing> {
  const garments: Figure[] = [];
  for (const tones of CLOTHS)
    for (const shape of GARMENTS)
      garments.push(
        yield* paintFigure({ x: -19, y: 0, width: 38, height: 37 }, [part(tones, shape)]),
      );
  const star = yield* paintFigure({ x: 0, y: 0, width: 5, height: 5 }, [
    drawn(STAR, { '#': '#e4dcf0' }, { x: 0, y: 0 }),
  ]);

  return {
    drawLine(pen, staging, { act, pose, progress }) {
      const { time, reducedMotion } = staging;
      const [left, right] = endsOf(staging);
      const isHung = act === 'hung';
      const dip = isHung
        ? { x: pose.x + DOG.seat.x, y: pose.y + DOG.seat.y }
        : { x: LEAP.lands + DOG.seat.x, y: washingHeight(staging) };
      for (const end of [left, right]) pen.bar(ROPE, end, dip, 1.5);
      for (const index of range(1, Math.floor((right.x - left.x) / SPACING))) {
        const x = left.x + index * SPACING - SPACING / 3;
        const end = x < dip.x ? left : right;
        const { y } = between(dip, end, (x - dip.x) / (end.x - dip.x));
        const garment = garments[(index * 5) % garments.length];
        const isHit =
          isHung && x > LEAP.lands + DOG.seat.x - SPACING && x < LEAP.lands + LEAP.slides;
        const age = isHit && !reducedMotion ? progress - LEAP.run : 0;
        const sway = Math.sin(time / 14 + index) * (age > 0 ? 5 : 1);
        const rise = age * (FLUTTER.fall * age - FLUTTER.rise * (0.4 + luck(index, 1)));
        place(pen, garment, x + sway + age * FLUTTER.reach * luck(index), y + rise);
      }
      if (isHung && !reducedMotion) burst(pen, CLOTHS[2]?.[2] ?? ROPE, dip, progress - LEAP.run, 2);
    },

    drawStars(pen, { time }, { pose }) {
      for (const index of range(1, STARS.count)) {
        const angle = time / STARS.ticksPerRadian + (2 * Math.PI * index) / STARS.count;
        const [x, y] = [Math.cos(angle) * STARS.radius, (Math.sin(angle) * STARS.radius) / 4];
        place(pen, star, pose.x + DOG.head.x + x, pose.y + DOG.head.y - 36 + y);
      }
    },
  };
}
