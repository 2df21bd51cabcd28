// The dog: a bulldog the size of a van. It faces right, from the ground under its shoulders.

import type { Point } from '../../../../core/physics/box';
import { range } from '../../../../core/physics/numbers';
import { hypot, ScreenPen, type Shader } from '../shapes';
import {
  between,
  corners,
  drawn,
  LINE,
  moved,
  paintFigure,
  part,
  patch,
  place,
  rounded,
  turned,
  type Figure,
  type Tones,
} from './figure';

const COAT: Tones = ['#472b36', '#68423d', '#946650'];
const FAR_COAT: Tones = ['#2c1b2b', '#412834', '#54343a'];
const MUZZLE: Tones = ['#735558', '#967869', '#b99a82'];
const NOSE: Tones = [LINE, '#241a33', '#5b4f78'];
const COLLAR: Tones = ['#7a1f4d', '#b02f62', '#d9558a'];
const TONGUE: Tones = ['#b8466f', '#d9628a', '#f08fae'];
const TOOTH: Tones = ['#e4dcf0', '#e4dcf0', '#e4dcf0'];
const BLOOMERS: Tones = ['#6b3878', '#8f4f96', '#b96fb5'];
const SOCK: Tones = ['#3b5f9e', '#5683c4', '#86b0e3'];
const LACE = '#cfa9d6';
const THROAT = '#3d1130';
const INKS = { '#': LINE, w: TOOTH[1], r: '#c9305a', s: COAT[0], b: COAT[2], m: MUZZLE[0] };

const GLARE = [
  '..bbbb..................',
  '.######bb...........bbb.',
  '#########bb.......b#####',
  '.###########b....######.',
  '..#www########..#####w#.',
  '..#wwwww######ss###www#.',
  '..#wwwwwr##r#..s#wr##w#.',
  '..#wwwwwr#wr#..s#wr#w#..',
  '..s#wwwwr##r#...#wr###..',
  '...s#wwwwrr#.....####...',
  '....s######s............',
  '..s..ssssss.............',
  '...sss..................',
];
const DAZE = [
  '.......####.......###...',
  '....####............###.',
  '........................',
  '.....######......####...',
  '....#wwwwww#....#wwww#..',
  '...#ww####ww#..#w###ww#.',
  '...#w#wwww#w#..#w#ww#w#.',
  '...#w#w##w#w#..#www##w#.',
  '...#w#ww###w#..#wwwwww#.',
  '...#ww#wwwww#...######..',
  '....#ww#####............',
  '.....######.............',
];
const WRINKLES = ['..sssss...sss', 'ss.....s.s...', '.............', '...ssss......'];
const WHISKER_SPOTS = ['...m...m', '........', 'm...m...', '........', '..m...m.'];
const STUD = ['.##.', '#ww#', '#wm#', '.##.'];
const TOES = ['#...#', '.#...#', '.#...#', '.#...#'];

const HEAD = { x: 32, y: -68, box: { x: -48, y: -46, width: 104, height: 102 } };
const BODY_BOX = { x: -124, y: -98, width: 192, height: 110 };
const JAW = { hinge: { x: -8, y: 10 }, widest: 0.52, frames: 4 };
const EAR = { root: { x: -12, y: -25 }, flap: 0.4, droop: -0.9 };
const GAIT = { frames: 8, reach: 27, lift: 17, bounce: 3 };
/** Far fore, far hind, near hind and near fore: where each is joined, and its place in the stride. */
const LEGS = [
  { x: 10, y: -46, lag: 0.14, width: 11 },
  { x: -68, y: -46, lag: 0.62, width: 12 },
  { x: -74, y: -46, lag: 0.5, width: 15 },
  { x: -2, y: -50, lag: 0, width: 15 },
] as const;
const SHADOW_SCALE = 1.5;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

const curve = (list: string): Point[] => rounded(corners(list));
const SKULL = curve('-32,-6 -28,-25 -12,-33 8,-33 21,-26 23,-10 20,10 4,20 -16,22 -31,12');
const SNOUT = curve('6,-9 20,-15 38,-16 46,-8 46,6 38,11 24,8 16,20 2,22 -5,11 -2,-2');
const CHIN = curve('-14,8 10,15 34,13 46,7 52,13 47,27 26,30 2,28 -14,22');
const NEAR_EAR = curve('-5,-28 -16,-38 -34,-35 -46,-19 -33,-15 -16,-18');
const FANGS = ['38,14 43,-3 48,12', '28,15 31,6 36,14', '20,16 23,9 27,16'].map(corners);
const UPPER_FANGS = ['33,7 38,22 43,6', '24,7 28,17 32,7'].map(corners);

function headLayers(gape: number, isDazed: boolean): Shader[] {
  const open = (outline: Point[]): Point[] => turned(outline, JAW.hinge, gape * JAW.widest);
  const tongue = isDazed
    ? curve('20,12 36,12 38,30 34,42 24,42 21,30')
    : open(curve('2,12 16,7 30,8 39,13 20,20'));
  return [
    part(FAR_COAT, curve('8,-28 6,-42 -8,-44 -16,-36 -8,-28')),
    part(COLLAR, curve('-40,-20 -28,-18 -20,10 2,26 -6,37 -34,26 -44,2')),
    ...corners('-39,-9 -38,4 -33,16 -24,24 -13,28').map((at) => drawn(STUD, INKS, at)),
    part(COAT, SKULL),
    patch(THROAT, [...corners('-4,6 38,4 33,12'), ...open(corners('38,15 -4,18'))]),
    ...(gape > 0 ? [part(TONGUE, tongue), part(TOOTH, ...UPPER_FANGS)] : []),
    part(MUZZLE, open(CHIN)),
    ...(isDazed ? [part(TONGUE, tongue)] : []),
    part(MUZZLE, SNOUT),
    part(TOOTH, ...FANGS.slice(0, gape > 0 ? undefined : 2).map(open)),
    part(NOSE, curve('29,-20 45,-22 51,-15 46,-5 37,-5 29,-12')),
    drawn(WHISKER_SPOTS, INKS, { x: 18, y: -4 }),
    drawn(WRINKLES, INKS, { x: -22, y: -6 }),
    drawn(isDazed ? DAZE : GLARE, INKS, { x: -4, y: -25 }),
  ];
}

function legLayers({ x, y, width }: (typeof LEGS)[number], paw: Point, tones: Tones): Shader[] {
  const hip = { x, y };
  const middle = between(hip, paw, 0.55);
  // The higher a paw is drawn up, the more its knee juts.
  const knee = { ...middle, x: middle.x + Math.min(0, paw.y) / 2 - 3 };
  const side = (way: number): Point[] => [
    { x: hip.x + way * width * 0.7, y: hip.y - width },
    { x: hip.x + way * width * 1.1, y: hip.y + 2 },
    { x: knee.x + way * width * 0.7, y: knee.y },
    { x: paw.x + way * 8, y: paw.y - 4 },
  ];
  const foot = moved(curve('-10,-12 4,-14 15,-9 16,1 -11,1'), paw);
  const isNear = tones === COAT;
  return [
    part(tones, rounded([...side(1), ...side(-1).reverse()]), foot),
    ...(isNear ? [part(MUZZLE, foot)] : []),
    drawn(TOES, INKS, { x: Math.round(paw.x) + 4, y: Math.round(paw.y) - 5 }),
  ];
}

/** @param pawOf From the ground under the leg. */
function bodyLayers(pawOf: (leg: (typeof LEGS)[number]) => Point, wag: number): Shader[] {
  const legs = LEGS.map((leg, index) => {
    const { x, y } = pawOf(leg);
    return legLayers(leg, { x: leg.x + x, y }, index < 2 ? FAR_COAT : COAT);
  });
  const tail = turned(curve('-82,-62 -96,-68 -101,-84 -109,-70 -102,-54 -86,-48'), LEGS[2], wag);
  const trunk =
    '26,-70 4,-88 -26,-82 -52,-66 -82,-68 -96,-52 -88,-34 -60,-36 -36,-22 -4,-16 24,-28';
  return [
    ...legs.slice(0, 2).flat(),
    part(COAT, tail, curve(trunk)),
    patch(MUZZLE[0], curve('22,-50 22,-32 6,-21 -6,-20 6,-36')),
    patch(COAT[0], curve('-24,-76 -44,-67 -56,-62 -48,-48 -30,-52 -20,-64')),
    ...legs.slice(2).flat(),
  ];
}

function gallop(frame: number): Shader[] {
  const angleOf = (lag: number): number => 2 * Math.PI * (frame / GAIT.frames - lag);
  const pawOf = ({ lag }: { lag: number }): Point => ({
    x: GAIT.reach * Math.cos(angleOf(lag)),
    y: GAIT.lift * Math.min(0, Math.sin(angleOf(lag) - 0.5)),
  });
  return bodyLayers(pawOf, 0.15 * Math.sin(angleOf(0)));
}

function outstretched({ x }: Point): Point {
  return { x: x < LEGS[3].x ? -38 : 40, y: -14 };
}

/** Hung up by the seat of a pair of bloomers, and paddling. */
function dangle(frame: number): Shader[] {
  const pawOf = ({ lag }: { lag: number }): Point => ({
    x: 9 * Math.cos(2 * Math.PI * (frame / 2 - 3 * lag)),
    y: 6,
  });
  const spotted = part(
    BLOOMERS,
    corners('-72,-96 -62,-96 -44,-66 -90,-62'),
    curve('-42,-74 -92,-74 -104,-48 -94,-18 -54,-16 -40,-34'),
    curve('-97,-24 -52,-24 -48,-10 -100,-10'),
  );
  const bloomers: Shader = (x, y) => {
    const ink = spotted(x, y);
    const isSpot = hypot(((x + (y & 16) / 2) & 15) - 7.5, (y & 15) - 7.5) < 3;
    return ink && ink !== LINE && (isSpot || y > -17) ? LACE : ink;
  };
  return [...bodyLayers(pawOf, 0), bloomers];
}

export interface Pose extends Point {
  /** In whole strides. */
  readonly stride: number;
  /** From 0, shut, to 1. */
  readonly gape: number;
  readonly facesBack?: boolean;
  readonly isHung?: boolean;
  /** At full stretch, whatever its stride. */
  readonly isFlying?: boolean;
}

/** From the ground under its shoulders. */
export const DOG = { head: HEAD, collar: { x: -6, y: -56 }, seat: { x: -67, y: -96 } };

export interface Dog {
  draw(context: CanvasRenderingContext2D, pose: Pose): void;
  /** Its head, larger than life, by the middle. */
  shadowOf(pose: Pose): Figure | undefined;
}

function* paintEach(box: typeof BODY_BOX, poses: Shader[][]): Generator<void, Figure[]> {
  const figures: Figure[] = [];
  for (const layers of poses) figures.push(yield* paintFigure(box, layers));
  return figures;
}

function* paintShadow({ picture, x, y }: Figure, gape: number): Generator<void, Figure> {
  const open = (outline: Point[]): Point[] => turned(outline, JAW.hinge, gape * JAW.widest);
  const grown = (size: number): number => Math.round(size * SHADOW_SCALE);
  const shapes = [SKULL, SNOUT, NEAR_EAR, ...UPPER_FANGS, ...[CHIN, ...FANGS].map(open)];
  return yield* paintFigure(
    { x: grown(x), y: grown(y), width: grown(picture.width), height: grown(picture.height) },
    shapes.map((shape) =>
      patch(
        LINE,
        shape.map(({ x, y }) => ({ x: grown(x), y: grown(y) })),
      ),
    ),
  );
}

export function* paintDog(): Generator<void, Dog> {
  const strides = range(0, GAIT.frames - 1);
  const gapes = range(0, JAW.frames - 1).map((frame) => frame / (JAW.frames - 1));
  const earAt = (angle: number): Shader => part(FAR_COAT, turned(NEAR_EAR, EAR.root, angle));
  const sock = part(SOCK, curve('-18,-40 6,-42 8,-30 -8,-28 -8,-8 -24,-4 -26,-14 -20,-16'));

  const bodies = yield* paintEach(BODY_BOX, strides.map(gallop));
  const flying = yield* paintFigure(BODY_BOX, bodyLayers(outstretched, -0.5));
  const hung = yield* paintEach(BODY_BOX, [0, 1].map(dangle));
  const heads = yield* paintEach(
    HEAD.box,
    gapes.map((gape) => headLayers(gape, false)),
  );
  const dazed = yield* paintFigure(HEAD.box, [...headLayers(0, true), earAt(EAR.droop), sock]);
  const ears = yield* paintEach(
    { x: -52, y: -58, width: 56, height: 56 },
    strides.map((frame) => [earAt(EAR.flap * Math.cos((2 * Math.PI * frame) / GAIT.frames))]),
  );
  const shadows: Figure[] = [];
  for (const gape of gapes) shadows.push(yield* paintShadow(dazed, gape));
  const jawFrame = ({ gape }: Pose): number => Math.round(gape * (JAW.frames - 1));

  return {
    draw(context, pose) {
      const frame = Math.floor(pose.stride * GAIT.frames) % GAIT.frames;
      const bounce = (lag: number): number =>
        GAIT.bounce * Math.sin(2 * Math.PI * (frame / GAIT.frames - lag));
      const pen = new ScreenPen(context, EVERYWHERE);
      context.save();
      context.translate(Math.round(pose.x), Math.round(pose.y));
      if (pose.facesBack) context.scale(-1, 1);
      if (pose.isHung) {
        place(pen, hung[Math.floor((2 * frame) / GAIT.frames)], 0, 0);
        place(pen, dazed, HEAD.x - 4, HEAD.y + 14);
      } else {
        place(pen, pose.isFlying ? flying : bodies[frame], 0, Math.min(0, bounce(0)));
        for (const figure of [heads[jawFrame(pose)], ears[frame]])
          place(pen, figure, HEAD.x, HEAD.y + bounce(0.2) - 5 * pose.gape);
      }
      context.restore();
    },
    shadowOf: (pose) => shadows[jawFrame(pose)],
  };
}
