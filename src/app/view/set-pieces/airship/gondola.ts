// What hangs from the envelope: the gondola with its passengers, and the engines.

import { wrap } from '../../../../core/physics/numbers';
import type { Staging } from '../art';
import { draft, figure, place, strut } from '../drafting';
import { framesOf, hypot, shade, type Picture, type ScreenPen } from '../shapes';
import { RED, SILK } from './envelope';

export const CAR = { x: -408, y: 96, width: 344, height: 84, floor: 56, prow: 46 };
const WINDOW = { first: 52, spacing: 32, width: 26, top: 16, height: 28, count: 8 };
/** Passengers leap from their seats as the cat comes by. */
const STARTLE = { within: 64, hop: 7 };
const LAMPLIGHT = ['#8f6d52', '#7a5a4a', '#624544'] as const;
const SILHOUETTE = '#1d1226';
const BRASS = '#8c7050';
const PROPELLER = { radius: 30, squash: 0.36, blades: 3, frames: 6, ticks: 2 };
/** Of the propellers. Each engine lies ahead of its own, clear of the cat's ways. */
const ENGINES = [
  { x: -290, y: 14 },
  { x: -40, y: 188 },
  { x: 214, y: 40 },
];
const PASSENGERS = [
  [
    '....####.....',
    '....####.....',
    '....rrrr.....',
    '..########...',
    '....####.....',
    '...#####.....',
    '....####.....',
    '.....##......',
    '...##ww##....',
    '..###ww###...',
    '.####w#####..',
    '.##########..',
    '.##########..',
    '.##########..',
  ],
  [
    '........rr...',
    '.......rr....',
    '....####.....',
    '.##########..',
    '....#####....',
    '...######....',
    '....#####....',
    '.....##.#..w.',
    '....w##w...w.',
    '...##ww##.##.',
    '..#########..',
    '...######....',
    '....####.....',
    '...######....',
  ],
  [
    '.............',
    '.............',
    '.............',
    '..........#..',
    '....###...#..',
    '...#####..#..',
    '...#####.##..',
    '...#####.#...',
    '....###.##...',
    '...rrrrr#....',
    '..#######....',
    '..#######....',
    '..#.####.....',
    '..#.####.....',
  ],
  [
    '.........w...',
    '........www..',
    '..###..wwwww.',
    '.#####...#...',
    '.#####...#...',
    '..####..##...',
    '...##..##....',
    '.##ww###.....',
    '###ww##......',
    '###w###......',
    '#######......',
    '#######......',
    '.#####.......',
    '.#####.......',
  ],
];

function shadeCar(x: number, y: number): string | undefined {
  const below = Math.max(0, y - CAR.floor + 16) / (CAR.height - CAR.floor + 16);
  const rounding = CAR.prow * (1 - Math.sqrt(1 - below ** 2)) + Math.max(0, 30 - y) / 2;
  const inside = Math.min(x - rounding, CAR.width - x - 1.6 * rounding, CAR.height - y, y + 1);
  if (inside < 0) return undefined;
  if (inside < 2) return RED[0];
  if (y > CAR.floor) {
    const fromPort = hypot(wrap(x, 16) - 7.5, y - CAR.floor - 15.5);
    if (fromPort < 4 && inside > 6) return fromPort < 2.8 ? '#7d8fc4' : RED[0];
    return RED[y > CAR.height - 7 ? 1 : 2];
  }
  const [along, down] = [x - WINDOW.first + WINDOW.spacing, y - WINDOW.top];
  const across = wrap(along, WINDOW.spacing);
  const depth = Math.min(across, WINDOW.width - across, down, WINDOW.height - down, inside - 5);
  const corner = Math.min(across, WINDOW.width - across) + down;
  if (depth > 0 && corner > 4)
    return LAMPLIGHT[Math.min(2, Math.floor((down + 3 * wrap(x + y, 2)) / 11))];
  if (depth === 0 && corner > 3) return RED[0];
  return y === WINDOW.top - 5 || y === WINDOW.top + WINDOW.height + 3 ? BRASS : RED[y < 9 ? 0 : 1];
}

/** Seen a little from behind, so that it is an oval. */
function shadePropeller(frame: number, x: number, y: number): string | undefined {
  const distance = hypot(x / PROPELLER.squash, y) / PROPELLER.radius;
  if (distance > 1) return undefined;
  if (distance < 0.2) return BRASS;
  const turns = (Math.atan2(y, x / PROPELLER.squash) * PROPELLER.blades) / (2 * Math.PI);
  const behind = wrap(frame / PROPELLER.frames - turns, 1);
  if (behind < 0.26) return distance > 0.8 ? RED[5] : '#8f94c8';
  return behind < 0.5 || distance > 0.93 ? '#8f94c850' : '#15123060';
}

function shadeEngine(x: number, y: number): string | undefined {
  const half = 13 * Math.sin(Math.PI * ((x + 1) / 58) ** 0.65) ** 0.7;
  const down = (y - 12.5) / half;
  if (!(Math.abs(down) < 1)) return undefined;
  if (
    half - Math.abs(y - 12.5) < 1.3 ||
    x === 12 ||
    (x > 20 && x < 36 && x % 4 === 0 && Math.abs(down) < 0.4)
  )
    return RED[0];
  return RED[down < -0.35 ? 4 : down < 0.4 ? 3 : 1];
}

export function* paintGondola(): Generator<void, (pen: ScreenPen, staging: Staging) => void> {
  const shell = yield* shade(CAR.width, CAR.height, shadeCar);
  const passengers: Picture[] = [];
  for (const rows of PASSENGERS)
    passengers.push(yield* figure(rows, { '#': SILHOUETTE, r: RED[4], w: '#b9a9a8' }));
  const car = yield* draft({ ...CAR, y: CAR.y - 30, height: CAR.height + 30 }, (pen) => {
    for (let x = CAR.x + 50; x < CAR.x + CAR.width - 30; x += 64)
      for (const lean of [-14, 14]) strut(pen, SILK[0], 2, x, CAR.y + 2, x + lean, CAR.y - 8);
    pen.picture(shell, CAR.x, CAR.y);
  });
  const pod = yield* shade(56, 26, shadeEngine);
  const engine = yield* draft({ x: -56, y: -30, width: 56, height: 44 }, (pen) => {
    for (const lean of [-14, 14]) strut(pen, SILK[0], 3, -32, 0, -32 + lean, -28);
    pen.picture(pod, -56, -13);
  });
  const [width, height] = [
    2 * Math.ceil(PROPELLER.radius * PROPELLER.squash),
    2 * PROPELLER.radius,
  ];
  const blades = yield* framesOf(PROPELLER.frames, (frame) =>
    shade(width, height, (x, y) =>
      shadePropeller(frame, x + 0.5 - width / 2, y + 0.5 - height / 2),
    ),
  );
  return (pen, { time, hero, reducedMotion }) => {
    const propeller = blades[Math.floor(time / PROPELLER.ticks) % PROPELLER.frames];
    place(pen, car, 0, 0);
    for (let seat = 0; seat < WINDOW.count; seat++) {
      const x = CAR.x + WINDOW.first + seat * WINDOW.spacing + 4 + (seat % 3) * 2;
      const y = CAR.y + WINDOW.top + WINDOW.height;
      const isStartled = !reducedMotion && hypot(hero.x - x, hero.y - y) < STARTLE.within;
      const passenger = passengers[seat % passengers.length];
      if (isStartled) pen.rect(SILHOUETTE, x + 2, y - STARTLE.hop, 6, STARTLE.hop);
      pen.picture(passenger, x, y - (passenger?.height ?? 0) - (isStartled ? STARTLE.hop : 0));
    }
    for (const { x, y } of ENGINES) {
      place(pen, engine, x, y);
      pen.centred(propeller, x, y);
    }
  };
}
