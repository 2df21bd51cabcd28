// What would happen if: a graph of moments a few ticks apart, made on demand with the real step.
// Moments that look alike are one, so all the players on a course share nearly all of the work.

import { Tile } from '../../../src/core/level/tiles';
import { emptyBox } from '../../../src/core/physics/box';
import { hash } from '../../../src/core/rules/random';
import { px, TILE } from '../../../src/core/rules/units';
import type { Course } from '../../../src/core/sim/course';
import { Jump, RUNNING } from '../../../src/core/sim/input';
import { Run } from '../../../src/core/sim/run';
import { RunState } from '../../../src/core/sim/run-state';
import { Tally } from '../../../src/core/sim/tally';

export const MOMENT_TICKS = 3;
const HEIGHT_BAND = px(2);
/** What a step of the multiplier is taken to be worth. */
const NEW_GRAZE_POINTS = 50;
/** With no roof this far under it, the cat is over a drop. */
const DROP = 16 * TILE;

const FROM_SCRATCH = {
  score: 0,
  multiplier: 1,
  charge: 0,
  zoomLeft: 0,
  pendingPoints: 0,
  pendingHazards: 0,
};

export class Moment {
  /** By the input that leads on. */
  readonly ways: (Way | undefined)[] = [undefined, undefined, undefined];
  /** The judge's notes, which hold while the edge of the screen is at `horizon`. */
  horizon = NaN;
  worths: (number | undefined)[] = [];

  constructor(readonly state: RunState) {}

  /** Whether a press now is a jump that costs no air jump. */
  get isSupported(): boolean {
    const { hero } = this.state;
    return hero.grounded || hero.medium === Tile.Water;
  }
}

/** `away` is through a door or past the finish, where there is nothing more to see. */
export type Ending = 'hit' | 'dead' | 'away';

export interface Way {
  readonly to: Moment | Ending;
  readonly ticks: number;
  /** Before the multiplier. */
  readonly points: number;
}

export class Foresight {
  private readonly run: Run;
  /** By area and slice of x, and then by looks. */
  private readonly slices = new Map<number, Map<number, Moment>>();
  private readonly scratch: RunState;

  constructor(
    readonly course: Course,
    private readonly scored: boolean,
  ) {
    this.run = new Run(course, { scored });
    this.scratch = this.run.state;
  }

  /** A player's own state, exactly. */
  now(state: RunState): Moment {
    return new Moment(new RunState(this.scored ? new Tally() : null).copyFrom(state));
  }

  follow(moment: Moment, jump: Jump): Way {
    return (moment.ways[jump] ??= this.explore(moment.state, jump));
  }

  isOverDrop({ state }: Moment): boolean {
    const { world } = this.run;
    this.run.state = state;
    world.focus();
    const body = state.hero.bodyBox(world.rules, emptyBox());
    return world.blocksInPath(body, 'y', DROP, true).length === 0;
  }

  forgetBehind(x: number): void {
    for (const [slice, moments] of this.slices) {
      const [first] = moments.values();
      if (!first || first.state.hero.x < x) this.slices.delete(slice);
    }
  }

  private explore(from: RunState, jump: Jump): Way {
    const { run } = this;
    const state = (run.state = this.scratch.copyFrom(from));
    const { tally } = state;
    if (tally) {
      // Points are weighed before the multiplier, and nobody counts on Zoomies.
      Object.assign(tally, FROM_SCRATCH);
    }
    run.world.focus();
    // A first way may be short, to fall into step with the moments that others have made.
    const ticks = MOMENT_TICKS - (this.ticksAlong(state) % MOMENT_TICKS);
    run.step(RUNNING[jump]);
    const later = RUNNING[jump === Jump.Pressed ? Jump.Held : jump];
    for (let tick = 1; tick < ticks; tick++) run.step(later);

    const points = tally
      ? tally.score + tally.pendingPoints + tally.pendingHazards * NEW_GRAZE_POINTS
      : 0;
    if (state.hits > from.hits || state.fling) return { to: 'hit', ticks, points: 0 };
    if (state.outcome === 'dead') return { to: 'dead', ticks, points: 0 };
    const isAway = state.outcome === 'finished' || state.area !== from.area;
    return { to: isAway ? 'away' : this.momentLike(state), ticks, points };
  }

  private ticksAlong({ hero }: RunState): number {
    return Math.floor(Math.max(0, hero.x) / this.run.world.speed);
  }

  private momentLike(state: RunState): Moment {
    const slice = hash(this.ticksAlong(state), state.area + this.run.world.speed);
    let moments = this.slices.get(slice);
    if (!moments) this.slices.set(slice, (moments = new Map<number, Moment>()));
    const looks = looksOf(state);
    let moment = moments.get(looks);
    if (!moment) moments.set(looks, (moment = new Moment(state.clone())));
    return moment;
  }
}

function looksOf({ hero, marks, tick, stalled, invulnerableLeft }: RunState): number {
  let looks = hash(Math.round(hero.y / HEIGHT_BAND), hero.vy);
  looks = hash(looks + hero.airJumps, hero.holding ? 1 + hero.holdLeft : 0);
  looks = hash(looks + hero.graceLeft, hero.bufferLeft);
  if (hero.hanging || hero.umbrella) looks = hash(looks, Number(hero.hanging));
  looks = hash(looks + hero.stunLeft, Math.ceil(invulnerableLeft / MOMENT_TICKS));
  // These are exact, so that the moments of a cat that a hit has slowed never form a loop.
  looks = hash(looks + stalled, hero.vx);
  for (const { kind, id, until, time, ledgeY } of marks) {
    if (kind === 'grazed' || until < hero.x) continue;
    const age = Math.floor((tick - time) / MOMENT_TICKS);
    looks ^= hash(id, kind === 'crumbling' ? age : ledgeY);
  }
  // Small enough for the engine to keep as an integer.
  return looks >> 1;
}
