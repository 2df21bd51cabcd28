// The hall that leads to the tower, cut open to show the clock's wheels, pendulum and weights.

import type { Point } from '../../../../core/physics/box';
import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { ShownLift, Staging } from '../art';
import { framesOf, hypot, luck, shade, shadeAround, type Picture, type ScreenPen } from '../shapes';
import { BRONZE, depthInArch, drawBeam, masonry, STONE, TIMBER } from './stonework';

/** Every wheel has a spoke to each three teeth, so that one set of frames turns them all alike. */
const WHEEL = { spokes: [4, 8, 12], teethPerSpoke: 3, pitch: 12, tooth: 3, rim: 7, frames: 12 };
/** They lie behind the hazards, which must not be lost among their teeth. */
const WHEEL_OPACITY = 0.62;
const TICK = { every: ms(500), takes: ms(200) };
/** After midnight the wheels run free, by a frame in this many ticks. */
const RUNAWAY_TICKS = 2;
/** Trains of wheels wander along the hall, about these heights. */
const TRAINS = [-70, 90, 250, 410];
const BAY = { width: 128, height: 192, window: 19, sill: 76 };
const WALL_PARALLAX = 0.35;
const ROOF = { y: -168, height: 72, wall: 14 };
const PENDULUM = { spacing: 400, length: 170, swing: 0.3, bob: 26, ticks: ms(2000) };
const WEIGHT = { width: 28, height: 40, spacing: 48 };

interface Wheel extends Point {
  readonly size: number;
  readonly way: number;
}

function radiusOf(size: number): number {
  return ((WHEEL.spokes[size] ?? 0) * WHEEL.teethPerSpoke * WHEEL.pitch) / (2 * Math.PI);
}

function paintWheel(size: number, frame: number): Generator<void, Picture> {
  const radius = radiusOf(size);
  const sector = (2 * Math.PI) / (WHEEL.spokes[size] ?? 1);
  const isMetal = (x: number, y: number): boolean => {
    const distance = hypot(x, y);
    const turn = wrap(Math.atan2(y, x) / sector - frame / WHEEL.frames, 1);
    if (distance > radius - WHEEL.tooth)
      return distance < radius + WHEEL.tooth && wrap(turn * WHEEL.teethPerSpoke, 1) < 0.5;
    const isSpoke = Math.abs(turn - 0.5) * sector * distance < 2.5;
    return isSpoke || distance > radius - WHEEL.tooth - WHEEL.rim || distance < 5 + radius / 5;
  };
  return shadeAround(Math.ceil(radius) + WHEEL.tooth + 2, (x, y) => {
    const distance = hypot(x, y);
    if (!isMetal(x, y)) return isMetal(x - 1, y - 2) ? BRONZE[0] : undefined;
    if (distance < 4) return BRONZE[distance < 2.5 ? 4 : 0];
    if (Math.abs(distance - radius + WHEEL.rim) < 0.6) return BRONZE[1];
    return BRONZE[isMetal(x - 1, y - 1) ? 1 + Number(size !== 1) : 3];
  });
}

/** Each wheel meshes with the last. */
function trainBetween(from: number, to: number, level: number): Wheel[] {
  const wheels: Wheel[] = [];
  let wheel = { x: from + radiusOf(1) + ROOF.wall, y: level, size: 1, way: 1 };
  while (wheel.x < to) {
    wheels.push(wheel);
    const size = (wheel.size + 1 + Math.round(luck(level, wheels.length))) % WHEEL.spokes.length;
    const angle = (wheel.y > level ? -1 : 1) * (0.2 + 0.5 * luck(wheels.length, level));
    const apart = radiusOf(wheel.size) + radiusOf(size);
    const [x, y] = [wheel.x + apart * Math.cos(angle), wheel.y + apart * Math.sin(angle)];
    wheel = { x, y, size, way: -wheel.way };
  }
  return wheels;
}

function shadeBay(x: number, y: number): string | undefined {
  const [across, down] = [x - BAY.width / 2 + 0.5, y - BAY.height / 3];
  const depth = depthInArch(across, down, BAY.window, BAY.sill);
  if (depth < -3) return masonry(0)(x, y) === STONE[2] ? STONE[1] : STONE[0];
  const isLead = Math.abs(across) < 1 || wrap(y + x, 12) === 0 || wrap(y - x, 12) === 0;
  if (depth < 0 || isLead) return STONE[depth < 0 ? 2 : 1];
  return down + 6 * wrap(x + y, 2) < BAY.sill / 2 ? '#2c2a66' : '#3d3079';
}

function shadeSlates(x: number, y: number): string {
  const [row, eaves] = [Math.floor(y / 6), ROOF.height - y];
  if (eaves <= 10) return eaves > 7 ? STONE[4] : TIMBER[eaves > 2 && x % 8 < 5 ? 1 : 0];
  const isJoint = y % 6 === 5 || (x + row * 4) % 8 === 0;
  return isJoint ? STONE[0] : (STONE[2 + Number(luck(((x + row * 4) >> 3) % 8, row) > 0.7)] ?? '');
}

function shadeWeight(x: number, y: number): string | undefined {
  const fromEnd = Math.min(y, WEIGHT.height - 1 - y);
  if (Math.abs(x + 0.5 - WEIGHT.width / 2) > WEIGHT.width / 2 - Math.max(0, 4 - 2 * fromEnd))
    return undefined;
  return BRONZE[fromEnd === 6 ? 0 : ([1, 2, 3, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 0][x >> 1] ?? 0)];
}

export interface Works {
  /** @param end Where the hall meets the tower. */
  drawHall(pen: ScreenPen, staging: Staging, end: number): void;
  drawWeights(pen: ScreenPen, lift: ShownLift): void;
}

export function* paintWorks(): Generator<void, Works> {
  const wheels: Picture[][] = [];
  for (const size of WHEEL.spokes.keys())
    wheels.push(yield* framesOf(WHEEL.frames, (frame) => paintWheel(size, frame)));
  const bay = yield* shade(BAY.width, BAY.height, shadeBay);
  const slates = yield* shade(64, ROOF.height, shadeSlates);
  const weight = yield* shade(WEIGHT.width, WEIGHT.height, shadeWeight);
  const bob = yield* shadeAround(PENDULUM.bob, (x, y) => {
    const [fromMiddle, fromShine] = [hypot(x, y), hypot(x + 8, y + 9)];
    if (fromMiddle > PENDULUM.bob - 2) return fromMiddle < PENDULUM.bob ? BRONZE[0] : undefined;
    return BRONZE[Math.max(1, 4 - Math.floor((fromShine + 2 * wrap(x + y, 2)) / 9))];
  });
  const trains = new WeakMap<Staging, Wheel[]>();

  function drawPendulums(pen: ScreenPen, { from, time }: Staging, end: number): void {
    const angle = PENDULUM.swing * Math.sin((2 * Math.PI * time) / PENDULUM.ticks);
    for (let x = from + PENDULUM.spacing / 2; x < end; x += PENDULUM.spacing) {
      const { length } = PENDULUM;
      const tip = { x: x + length * Math.sin(angle), y: ROOF.y + length * Math.cos(angle) };
      pen.bar(BRONZE[0], { x, y: ROOF.y }, tip, 7);
      pen.bar(BRONZE[3], { x, y: ROOF.y }, tip, 3);
      pen.centred(bob, tip.x, tip.y);
    }
  }

  return {
    drawHall(pen, staging, end) {
      const { from, time, sinceClimax, screen, reducedMotion } = staging;
      const hall = { x: from, y: ROOF.y, width: end - from, height: screen.bottom - ROOF.y };
      pen.cover(bay, hall, reducedMotion ? 0 : (screen.left - from) * WALL_PARALLAX);
      const ticks = Math.floor(time / TICK.every) + Math.min(1, (time % TICK.every) / TICK.takes);
      const turned =
        sinceClimax < 0 ? (ticks * WHEEL.frames) / WHEEL.teethPerSpoke : time / RUNAWAY_TICKS;
      if (!trains.has(staging))
        trains.set(
          staging,
          TRAINS.flatMap((level) => trainBetween(from, end, level)),
        );
      pen.faded(WHEEL_OPACITY, () => {
        for (const { x, y, size, way } of trains.get(staging) ?? [])
          pen.centred(wheels[size]?.[wrap(Math.floor(turned) * way, WHEEL.frames)], x, y);
      });
      drawPendulums(pen, staging, end);
      // The hall's end wall is cut away with its front, and only a post shows where it stood.
      pen.rect(STONE[2], from, ROOF.y, ROOF.wall, hall.height);
      pen.rect(STONE[3], from, ROOF.y, 2, hall.height);
      const roof = { ...hall, x: from - ROOF.wall, y: ROOF.y - ROOF.height, height: ROOF.height };
      pen.cover(slates, { ...roof, width: end - roof.x });
    },

    drawWeights(pen, lift) {
      const { x, y, width } = lift;
      for (const chain of [x + 4, x + width - 6]) pen.rect(BRONZE[4], chain, ROOF.y, 1, y - ROOF.y);
      const count = Math.floor(width / WEIGHT.spacing);
      for (let index = 0; index < count; index++) {
        const middle = x + ((index + 0.5) * width) / count;
        pen.rect(BRONZE[4], middle - 1, y, 2, WEIGHT.height / 2);
        pen.picture(weight, middle - WEIGHT.width / 2, y + WEIGHT.height / 3);
      }
      drawBeam(pen, lift);
    },
  };
}
