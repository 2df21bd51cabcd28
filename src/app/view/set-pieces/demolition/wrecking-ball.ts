// A crane's wrecking ball. It swings in step with the cat, and goes through a block just ahead of it.

import { clamp, range } from '../../../../core/physics/numbers';
import type { ShownLift, Staging } from '../art';
import { sincePassing, type Burst } from '../mishaps';
import { hypot, luck, shade, shadeAround, type ScreenPen } from '../shapes';
import { STRIKE_AHEAD } from './condemned';
import { BRICK, drawDebris, GREY, WOOD } from './rubble';
import { shadeLattice } from './shells';

const BALL = { radius: 27, chain: 230, link: 7, depth: 44, swing: 1.4 };
/** The cat runs this many pixels for each radian of the swing's phase. */
const RUN_PER_RADIAN = 80;
const JIB = { size: 12, reach: 120, tail: 50, cab: 22, peak: 44 };
const HOLE = 34;
const SMASH: Burst = { count: 60, rise: 4.2, drift: 2, spread: 2.2 };
const SHAKE = { size: 3, ticks: 8 };

function shadeBall(x: number, y: number): string | undefined {
  const fromRim = BALL.radius - hypot(x, y);
  if (fromRim < 1.5) return fromRim > 0 ? GREY[x + y < 0 ? 5 : 0] : undefined;
  const fromShine = hypot(x + 10, y + 11) + 2 * ((x + y) & 1);
  return fromShine < 4.5 ? '#b3abc9' : GREY[Math.max(0, 5 - Math.floor(fromShine / 7))];
}

function shadeHole(x: number, y: number): string | undefined {
  const depth = HOLE - 9 * luck(x >> 3, y >> 2) - hypot(x, 1.15 * y);
  return depth > 3 ? GREY[0] : depth > 0 ? BRICK[4] : undefined;
}

export interface WreckingBall {
  drawCrane(pen: ScreenPen, lift: ShownLift): void;
  drawBall(pen: ScreenPen, staging: Staging, lift: ShownLift): void;
}

function pivotOver({ x, width, homeY }: ShownLift): { x: number; y: number } {
  return { x: x + Math.min(0.65 * width, 1.5 * STRIKE_AHEAD), y: homeY + BALL.depth - BALL.chain };
}

export function* paintWreckingBall(): Generator<void, WreckingBall> {
  const ball = yield* shadeAround(BALL.radius, shadeBall);
  const hole = yield* shadeAround(HOLE, shadeHole);
  const jib = yield* shade(2 * JIB.size, JIB.size, shadeLattice);
  const mast = yield* shade(JIB.size, 2 * JIB.size, (x, y) => shadeLattice(y, x));
  return {
    drawCrane(pen, lift) {
      const { x, y } = pivotOver(lift);
      const [tower, top] = [x + JIB.reach, y - JIB.size];
      const [tip, tail] = [x - JIB.size, tower + JIB.tail];
      const peak = { x: tower + JIB.size / 2, y: top - JIB.peak };
      pen.cover(mast, { x: tower, y: peak.y, width: JIB.size, height: pen.screen.bottom - peak.y });
      pen.cover(jib, { x: tip, y: top, width: tail - tip, height: JIB.size });
      for (const end of [tip, tail]) pen.bar(WOOD[1], peak, { x: end, y: top }, 1.4);
      pen.rect(GREY[3], tail - JIB.cab, y, JIB.cab, JIB.size);
      pen.rect(WOOD[2], tower - JIB.cab, y, JIB.cab, JIB.cab);
      pen.rect('#3b4a72', tower - JIB.cab + 2, y + 3, JIB.size, JIB.size);
    },

    drawBall(pen, staging, lift) {
      const pivot = pivotOver(lift);
      const strike = lift.x - STRIKE_AHEAD;
      const age = sincePassing(staging, strike);
      const run = (staging.hero.x - strike) / RUN_PER_RADIAN;
      // It lingers at each end of its swing, so that the cat passes well under it.
      const phase = Math.max(-Math.PI, clamp(run, (run - Math.PI) / 3, (run + Math.PI) / 3));
      const angle = staging.reducedMotion ? 0 : BALL.swing * Math.sin(phase);
      const at = (length: number): { x: number; y: number } => ({
        x: pivot.x + length * Math.sin(angle),
        y: pivot.y + length * Math.cos(angle),
      });
      if (age >= 0) pen.centred(hole, pivot.x, lift.y + BALL.depth);
      const links = range(0, BALL.chain / BALL.link).map((link) => at(link * BALL.link));
      pen.bar(GREY[3], pivot, at(BALL.chain), 2);
      pen.specks(
        GREY[5],
        links.map(({ x, y }) => ({ x: x - 2, y })),
        4,
      );
      pen.centred(ball, at(BALL.chain).x, at(BALL.chain).y);
      drawDebris(pen, { x: pivot.x, y: lift.homeY + BALL.depth }, age, SMASH);
      if (age >= 0 && age < SHAKE.ticks) staging.shake(SHAKE.size);
    },
  };
}
