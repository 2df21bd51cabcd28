// Where the chase begins: a sign, a kennel with eyes in it, and a chain that is not up to the job.

import { range, wrap } from '../../../../core/physics/numbers';
import type { Staging } from '../art';
import type { ScreenPen, Shader } from '../shapes';
import { DOG } from './dog';
import { between, corners, drawn, LINE, paintFigure, part, patch, place, rounded } from './figure';
import type { Tones } from './figure';
import { lettering } from './lettering';
import { groundAt, YARD, type Scene } from './script';
import { burst } from './wreckage';

const WOOD: Tones = ['#2e1d33', '#452b40', '#5e3c4d'];
const FELT: Tones = ['#4a1838', '#6b2148', '#8f3159'];
const BONE = '#b9a9c9';
const IRON = '#8f8bb5';
const CHAIN = { links: 18, size: 3, stake: 44 };
/** For each pixel that the hero runs, once the dog is out. */
const ROOF_FLIGHT = { x: 0.7, y: -2.4, fall: 0.004 };
const EYES = [
  'www......................www',
  'wwwwww................wwwwww',
  'wwwwwwwww..........wwwwwwwww',
  'wwrrwwwwwww......wwrrwwwwwww',
  '.wrrwwwwww........wrrwwwwww.',
  '..wwwwwww..........wwwwwww..',
  ...Array<string>(12).fill(''),
  '..w......................w..',
  '..ww....................ww..',
  '..ww...w....w..w....w...ww..',
  '..www.www..ww..ww..www.www..',
];

const walls = part(WOOD, corners('-42,1 -42,-58 0,-88 42,-58 42,1'));
const planks: Shader = (x, y) => (walls(x, y) && wrap(y, 9) === 0 ? WOOD[0] : undefined);

export function* paintYard(): Generator<
  void,
  (pen: ScreenPen, staging: Staging, scene: Scene) => void
> {
  const sign = yield* paintFigure({ x: -30, y: -62, width: 60, height: 62 }, [
    part(WOOD, corners('-3,-62 3,-62 3,1 -3,1')),
    part(FELT, corners('-29,-58 29,-58 27,-48 29,-37 -29,-37')),
    lettering('BEWARE', '#e4dcf0', { x: -21, y: -52 }),
  ]);
  const kennel = yield* paintFigure({ x: -44, y: -90, width: 112, height: 90 }, [
    walls,
    planks,
    patch(LINE, rounded(corners('-27,20 -27,-10 -27,-58 27,-58 27,-10 27,20'))),
    drawn(
      ['ww........ww', 'wwwwwwwwwwww', '.wwwwwwwwww.', 'wwwwwwwwwwww', 'ww........ww'],
      { w: BONE },
      { x: -6, y: -70 },
    ),
    part(FELT, corners('48,-9 64,-9 67,1 45,1')),
  ]);
  const roof = yield* paintFigure({ x: -56, y: -102, width: 112, height: 58 }, [
    part(FELT, corners('-55,-57 0,-100 55,-57 49,-47 0,-84 -49,-47')),
  ]);
  const eyes = yield* paintFigure({ x: -14, y: -38, width: 28, height: EYES.length }, [
    drawn(EYES, { w: '#e4dcf0', r: '#c9305a' }, { x: -14, y: -38 }),
  ]);

  return (pen, staging, { act, pose, progress }) => {
    const { from, time, reducedMotion } = staging;
    const [x, post] = [from + YARD.kennel, from + YARD.post];
    const y = groundAt(staging, x);
    place(pen, sign, from + YARD.sign, groundAt(staging, from + YARD.sign));
    place(pen, kennel, x, y);
    const out = Math.max(0, progress - post + YARD.notice);
    if (act === 'lurking') {
      place(pen, eyes, x, y);
      place(pen, roof, x, y - Math.abs(3 * Math.sin(time / 7)));
    } else if (!reducedMotion) {
      const rise = out * (ROOF_FLIGHT.y + ROOF_FLIGHT.fall * out);
      place(pen, roof, x + ROOF_FLIGHT.x * out, y + rise);
      burst(pen, WOOD[2], { x, y: y - 40 }, out, 5);
      burst(pen, IRON, { x: post, y: y + DOG.collar.y }, progress - post, 3);
    }
    if (act === 'chained') {
      const collar = { x: pose.x - DOG.collar.x, y: pose.y + DOG.collar.y };
      const stake = { x: x + CHAIN.stake, y: y - CHAIN.size };
      const links = range(0, CHAIN.links).map((link) => between(collar, stake, link / CHAIN.links));
      pen.specks(IRON, links, CHAIN.size);
    }
  };
}
