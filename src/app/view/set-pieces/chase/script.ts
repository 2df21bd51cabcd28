// Where the dog is and what it does. It goes by how far the hero has come, so it never catches up.

import type { Point } from '../../../../core/physics/box';
import { clamp } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import { BILLINGS } from '../../../content/set-piece';
import type { Staging } from '../art';
import { DOG, type Pose } from './dog';
import { between } from './figure';

/** From the start of the stretch. It bursts out when the hero is `notice` short of its post. */
export const YARD = { sign: 4, post: 96, kennel: 136, notice: 100 };
const CHASE = { lag: 50, surge: 9, strideTicks: ms(440), hop: 20 };
/** It leaves the ground as the hero passes the landmark, and is caught `run` later. */
export const LEAP = { run: 130, height: 36, lands: 310, slides: 110, slideRun: 230 };
export const WASHING = { from: 150, to: 520, y: -146, sag: 16 };
/** It bounds after a jump, which keeps the hero clear of its face, but not after one out of reach. */
const BOUND = { share: 0.75, reach: 124 };
const POUNCE = { ticks: ms(450), height: 36 };
/** The story goes on at this many pixels a tick, even if the hero stops. */
const LEAST_PACE = 2;

export type Act = 'lurking' | 'chained' | 'chasing' | 'pouncing' | 'leaping' | 'hung';

export interface Scene {
  readonly act: Act;
  readonly pose: Pose;
  /** How far the story has come, as a place. */
  readonly progress: number;
  /** The share of the time from one bark to the next that has gone. */
  readonly bark: number;
}

/** The roof at a place. Across a gap it is the arc of a bound. */
export function groundAt({ blocks }: Staging, x: number): number {
  // Of two that are as near, the lower.
  const isNearer = (edge: number, y: number, than?: Point): boolean =>
    !than || (edge === than.x ? y > than.y : Math.abs(edge - x) < Math.abs(than.x - x));
  let before: Point | undefined;
  let after: Point | undefined;
  for (const { x: left, y, width } of blocks) {
    const edge = clamp(x, left, left + width);
    if (edge <= x && isNearer(edge, y, before)) before = { x: edge, y };
    if (edge >= x && isNearer(edge, y, after)) after = { x: edge, y };
  }
  if (!before || !after || before.x === after.x) return (before ?? after)?.y ?? 0;
  const share = (x - before.x) / (after.x - before.x);
  return between(before, after, share).y - CHASE.hop * arc(share);
}

/** From 0 up to 1, and back. */
function arc(share: number): number {
  return 4 * share * (1 - share);
}

/** It is too long to take a step all at once. */
function footing(staging: Staging, x: number): Point {
  const heights = [-24, -16, -8, 0, 8, 16, 24, 32].map((ahead) => groundAt(staging, x + ahead));
  return { x, y: heights.reduce((sum, y) => sum + y) / heights.length };
}

/** It is strung lower where the way goes down, so that a sideways screen still shows it. */
export function washingHeight(staging: Staging): number {
  return WASHING.y + groundAt(staging, LEAP.lands) / 2;
}

/** Where its shoulders are once the line has it by the seat. */
function hungAt(staging: Staging, progress: number): Point {
  const slid = clamp((progress - LEAP.run) / LEAP.slideRun, 0, 1);
  const bob = staging.reducedMotion ? 0 : 14 * (1 - slid) * Math.sin(5 * Math.PI * slid);
  return {
    x: LEAP.lands + LEAP.slides * slid * (2 - slid),
    y: washingHeight(staging) + WASHING.sag - DOG.seat.y + bob,
  };
}

/** @param sinceOut Ticks since the hero lost its last heart. */
export function sceneOf(staging: Staging, sinceOut: number): Scene {
  const { hero, from, time, sinceClimax, isHeroOut, reducedMotion } = staging;
  const progress = sinceClimax < 0 ? hero.x : Math.max(hero.x, sinceClimax * LEAST_PACE);
  const bark = (time / BILLINGS.chase.pulseTicks) % 1;
  const stride = time / CHASE.strideTicks;
  // Two barks, and then a snarl.
  const gape = reducedMotion ? 1 : bark < 0.6 ? Math.abs(Math.sin((bark / 0.3) * Math.PI)) : 0.3;
  const scene = (act: Act, at: Point, more?: Partial<Pose>): Scene => ({
    act,
    pose: { ...at, stride, gape, ...more },
    progress,
    bark,
  });

  if (sinceClimax >= 0) {
    const share = progress / LEAP.run;
    const caught = hungAt(staging, progress);
    if (share >= 1) return scene('hung', caught, { isHung: true });
    const { x, y } = between(footing(staging, -CHASE.lag), caught, share);
    return scene('leaping', { x, y: y - LEAP.height * arc(share) }, { isFlying: true, gape: 1 });
  }
  const post = from + YARD.post;
  if (hero.x < post - YARD.notice) return scene('lurking', footing(staging, post));
  if (hero.x < post) return scene('chained', footing(staging, post), { facesBack: true });
  const surge = CHASE.surge * Math.cos(2 * Math.PI * (bark - 0.25));
  const running = footing(staging, Math.max(post, hero.x - CHASE.lag + surge));
  const height = Math.max(0, running.y - hero.y);
  const bound = clamp(BOUND.reach - height, 0, BOUND.share * height);
  if (!isHeroOut)
    return scene('chasing', { ...running, y: running.y - bound }, { isFlying: bound > CHASE.hop });
  const share = reducedMotion ? 1 : Math.min(1, sinceOut / POUNCE.ticks);
  const { x, y } = between(running, footing(staging, hero.x), share);
  const pose = share < 1 ? { isFlying: true, gape: 1 } : { stride: 0.25 };
  return scene('pouncing', { x, y: y - POUNCE.height * arc(share) }, pose);
}
