// Chooses where a fallen hero is flung to. It decides runs, so it has a small search of its own
// that is frozen with the rules, and never asks the prover.

import { isMasonry, Tile } from '../level/tiles';
import { range } from '../physics/numbers';
import type { RescueRules } from '../rules/loop-rules';
import { TILE } from '../rules/units';
import type { Course, Spot } from './course';
import { Jump, RUNNING, type Input } from './input';
import type { Marks } from './marks';
import type { RunState } from './run-state';
import type { World } from './world';

/** The search decides this often, and landings lie as far apart, so that their lines meet. */
const STRIDE = 5;
/** For each of the two directions. Most falls take under a fiftieth of it. */
const MOST_STEPS = 60_000;

/** As much of a run as the search needs. */
export interface Rehearsal {
  state: RunState;
  step(input: Input): void;
}

export type Rehearse = (course: Course, from: Spot) => Rehearsal;

/** For looking ahead, which must not make an endless course recycle its platforms. */
export function courseAsItStands({ course, state, platforms }: World): Course {
  const { rules, targetScore, areas } = course;
  const { area: here } = state;
  const platformsAround: Course['platformsAround'] = (area, x) =>
    area === here ? platforms : course.platformsAround(area, x);
  return { rules, targetScore, areas, platformsAround };
}

/** A second try finds its slabs, panes and foes as they were. */
export function marksBefore({ marks, area }: RunState, x: number): Marks {
  return marks.filter((mark) => mark.area !== area || mark.until < x);
}

/**
 * The nearest footing past the gap from which an unhurt line leads on. If there is none before the
 * next finish, door or checkpoint, a run-up to where the hero last stood.
 */
export function findLanding(world: World, rules: RescueRules, rehearse: Rehearse): Spot {
  const { state, steering, speed } = world;
  const { hero, lastFooting } = state;
  const direction = steering ? hero.facing : 1;
  const strides = Math.floor(rules.farthest / (STRIDE * speed));
  const spotsFrom = (x: number, way: number): Spot[] =>
    range(0, strides).flatMap((stride) => footingsAt(world, x + way * stride * STRIDE * speed));

  const limit = distanceToMilestone(world, direction);
  const onward = spotsFrom(hero.x, direction).filter(({ x }) => Math.abs(x - hero.x) < limit);
  const back = spotsFrom(lastFooting.x, -direction).filter(({ y }) => y === lastFooting.y);
  const lastStood = { ...lastFooting, area: state.area, speed };
  // A steered hero may stand still for as long as it likes.
  if (steering) return [...onward, ...back].find((spot) => isQuiet(world, spot)) ?? lastStood;

  const here = courseAsItStands(world);
  const firstWithLine = (spots: Spot[], calmTicks: number): Spot | undefined => {
    const search = new LineSearch(calmTicks, rules.lineTicks);
    return spots.find((spot) => {
      const run = rehearse(here, spot);
      run.state.tick = state.tick + rules.mostTicks;
      run.state.marks = spot.x < hero.x ? marksBefore(state, spot.x) : state.marks;
      return search.findsLine(run);
    });
  };
  const runUp = back.filter(({ x }) => lastFooting.x - x <= rules.runUpTicks * speed).pop();
  return (
    firstWithLine(onward, rules.calmTicks) ??
    firstWithLine(back, rules.runUpTicks) ??
    runUp ??
    lastStood
  );
}

/** The lasting tops that would bear the whole body at `x`, those nearest the last footing first. */
function footingsAt({ platforms, state, rules, course }: World, x: number): Spot[] {
  const half = rules.body.width / 2;
  const { left, right } = course.areas[state.area] ?? course.areas[0];
  if (x - half < left || x + half > right) return [];
  const spots = platforms.flatMap((platform) => {
    if (x < platform.left || x >= platform.right) return [];
    const isTop = (at: number, row: number): boolean => {
      const tile = platform.tileAt(platform.columnAt(at), row);
      const over = platform.tileAt(platform.columnAt(at), row - 1);
      const isLasting = tile === Tile.OneWay || (isMasonry(tile) && tile !== Tile.Spring);
      return isLasting && (over === Tile.Empty || over === Tile.Decoration);
    };
    return range(0, platform.plan.grid.rows - 1)
      .filter((row) => isTop(x - half, row) && isTop(x + half, row))
      .map((row) => ({
        area: state.area,
        x,
        y: platform.plan.y + row * TILE,
        speed: platform.speedAt(x),
      }));
  });
  const rise = ({ y }: Spot): number => Math.abs(y - state.lastFooting.y);
  return spots.sort((a, b) => rise(a) - rise(b));
}

/** No fling may carry the hero over a finish, a door or a checkpoint. */
function distanceToMilestone({ platforms, state, course }: World, direction: number): number {
  const { finishX } = course.areas[state.area] ?? course.areas[0];
  const lines = platforms
    .flatMap(({ things }) => things)
    .filter(({ type }) => type.role === 'trigger' && type.isMilestone)
    .map(({ x }) => x);
  const distances = [finishX, ...lines].map((x) => (x - state.hero.x) * direction);
  return Math.min(...distances.filter((distance) => distance > 0));
}

function isQuiet({ platforms }: World, { x }: Spot): boolean {
  return platforms.every((platform) =>
    platform
      .thingsNear(x)
      .every(({ type, left, right }) => type.role !== 'hazard' || x < left || x > right),
  );
}

/** Depth first: it runs on until that fails, and then tries the latest press that it has not. */
class LineSearch {
  private stepsLeft = MOST_STEPS;
  /** States that have been tried, also from earlier landings. */
  private readonly tried = new Set<string>();

  constructor(
    private readonly calmTicks: number,
    private readonly lineTicks: number,
  ) {}

  findsLine(run: Rehearsal): boolean {
    const { tick: start, area } = run.state;
    const open: [RunState, Jump][] = [[run.state, Jump.Released]];
    for (let next = open.pop(); next && this.stepsLeft > 0; next = open.pop()) {
      const [from, jump] = next;
      const state = (run.state = from.clone());
      const { hero } = state;
      let hasStood = false;
      for (let step = 0; step < STRIDE && state.hits === 0; step++) {
        run.step(RUNNING[step > 0 && jump === Jump.Pressed ? Jump.Held : jump]);
        hasStood ||= hero.grounded;
      }
      this.stepsLeft -= STRIDE;
      if (state.hits > 0 || state.outcome === 'dead' || hero.usedEarnedJump) continue;
      const age = state.tick - start;
      if (state.outcome === 'finished' || state.area !== area) return true;
      if (hasStood && age >= this.lineTicks) return true;

      if (age >= this.calmTicks) {
        const { x, y, vy, airJumps, holding, graceLeft, hanging, umbrella } = hero;
        const looks = [x, y, vy, airJumps, holding, graceLeft, hanging, umbrella].join();
        if (this.tried.size === this.tried.add(looks).size) continue;
        const canJump = hero.graceLeft > 0 || hero.airJumps > 0;
        if (canJump && !hero.holding) open.push([state, Jump.Pressed]);
      }
      open.push([state, Jump.Released]);
      if (hero.holding) open.push([state, Jump.Held]);
    }
    return false;
  }
}
