// What the dog does to a roof and to the peace: slates in the air, cracks, dust and barks.

import type { Point } from '../../../../core/physics/box';
import { range } from '../../../../core/physics/numbers';
import type { Staging } from '../art';
import { luck, type ScreenPen, type Shader } from '../shapes';
import { DOG } from './dog';
import { corners, LINE, paintFigure, part, patch, place, rounded, turned } from './figure';
import type { Figure, Tones } from './figure';
import { lettering } from './lettering';
import { groundAt, YARD, type Scene } from './script';

const SLATE: Tones = ['#3d3866', '#4f4a80', '#6f6aa3'];
const BRICK: Tones = ['#4f2540', '#6e3550', '#8f4d63'];
const DUST = '#7d6f9e';
const BUBBLE: Tones = ['#5c173d', '#7a1f4d', '#7a1f4d'];
const SHOUT = '#e4dcf0';
/** Times are pixels of the hero's run. One piece is thrown in each `every`. */
const RUBBLE = { every: 7, life: 150, turns: 4, fall: 0.02 };
const BURST = { pieces: 22, life: 90 };
const CRACK = { every: 26, kinds: 3 };
/** Its bubble, from the head, and the share of the time for which it shows. */
const BARK = { x: 78, y: -30, drift: 50, share: 0.55 };
const ORIGIN = { x: 0, y: 0 };

/** Bits that fly apart, `age` after something has broken. */
export function burst(pen: ScreenPen, ink: string, at: Point, age: number, size: number): void {
  if (age < 0 || age > BURST.life) return;
  const bits = range(1, BURST.pieces).map((bit) => ({
    x: at.x + age * (3.4 * luck(bit, size) - 0.8),
    y: at.y + age * (RUBBLE.fall * age - 0.4 - 2.2 * luck(size, bit)),
  }));
  pen.specks(ink, bits, size);
}

function crack(kind: number): Shader {
  const edge = range(0, 6).map((step) => ({ x: 8 * luck(kind, step) - 4, y: 5 * step }));
  const side = (way: number): Point[] =>
    edge.map(({ x, y }) => ({ x: x + way * (y === 0 ? 10 : (31 - y) / 7), y }));
  return patch(LINE, [...side(1), ...side(-1).reverse()]);
}

export interface Wreckage {
  drawAir(pen: ScreenPen, staging: Staging, scene: Scene): void;
  drawBark(pen: ScreenPen, scene: Scene): void;
  drawCracks(pen: ScreenPen, staging: Staging, scene: Scene): void;
}

export function* paintWreckage(): Generator<void, Wreckage> {
  const pieces: Figure[] = [];
  for (const tones of [SLATE, BRICK])
    for (const turn of range(1, RUBBLE.turns)) {
      const shape = turned(corners('-6,-3 6,-3 6,4 -6,4'), ORIGIN, (turn * Math.PI) / RUBBLE.turns);
      pieces.push(
        yield* paintFigure({ x: -8, y: -8, width: 16, height: 16 }, [part(tones, shape)]),
      );
    }
  const cracks: Figure[] = [];
  for (const kind of range(1, CRACK.kinds))
    cracks.push(yield* paintFigure({ x: -14, y: 2, width: 28, height: 30 }, [crack(kind)]));
  const puff = yield* paintFigure({ x: -16, y: -22, width: 32, height: 24 }, [
    patch(DUST, rounded(corners('-16,2 -16,-12 -6,-10 -6,-23 9,-21 7,-11 16,-11 16,2'))),
  ]);
  const woof = yield* paintFigure({ x: -28, y: -16, width: 56, height: 34 }, [
    part(BUBBLE, rounded(corners('-27,-13 27,-13 27,12 -27,12')), corners('-18,6 -26,18 -6,8')),
    lettering('WOOF!', SHOUT, { x: -16, y: -4 }),
  ]);
  /** The stretch of roof that it has run over. */
  const trail = ({ from }: Staging, x: number, length: number, every: number): number[] =>
    range(
      Math.ceil(Math.max(from + YARD.post, x - length) / every),
      Math.floor(Math.min(x, 0) / every),
    );

  return {
    drawAir(pen, staging, { progress }) {
      if (staging.reducedMotion || staging.isHeroOut) return;
      for (const piece of trail(staging, progress, RUBBLE.life, RUBBLE.every)) {
        const age = progress - piece * RUBBLE.every;
        const x = piece * RUBBLE.every - 40;
        const y = groundAt(staging, x);
        if (piece % 2 === 0)
          pen.faded(0.6 - age / RUBBLE.life, () => place(pen, puff, x - 8, y - age / 8));
        const spin = Math.floor(age / 14) % RUBBLE.turns;
        place(
          pen,
          pieces[spin + (luck(piece) < 0.5 ? 0 : RUBBLE.turns)],
          x + age * (0.3 + 2.7 * luck(piece, 1)),
          y + age * (RUBBLE.fall * age - 2.9 - 1.3 * luck(piece, 2)),
        );
      }
    },

    drawBark(pen, { act, pose, bark }) {
      if (bark > BARK.share || (act !== 'chasing' && act !== 'pouncing')) return;
      const [x, y] = [pose.x + DOG.head.x, pose.y + DOG.head.y];
      place(pen, woof, x + BARK.x + BARK.drift * bark, y + BARK.y - (BARK.drift * bark) / 2);
    },

    drawCracks(pen, staging, { pose }) {
      const behind = pose.x - pen.screen.left + CRACK.every;
      for (const index of trail(staging, pose.x + CRACK.every, behind + CRACK.every, CRACK.every)) {
        const x = index * CRACK.every;
        place(pen, cracks[Math.floor(luck(index) * CRACK.kinds)], x, groundAt(staging, x));
      }
    },
  };
}
