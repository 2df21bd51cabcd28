// Finds a line from one start of a level to its finish, with the best margin that it can, or shows
// that there is none. It spends its effort where it is stuck, and very little anywhere else.

import { isFooting } from '../level/tiles';
import { range } from '../physics/numbers';
import { FAIR_MARGIN } from '../rules/rules';
import { seconds } from '../rules/units';
import type { CourseArea } from '../sim/course';
import type { Platform } from '../sim/platform';
import type { RunState } from '../sim/run-state';
import { postAfter, type Attempt, type Leg, type LegSearch, type Post } from './legs';
import type { Route, Routes } from './routes';
import { RuleOut } from './rule-out';
import { sightingOf, type Sighting } from './trial';

/** Any one style is quick on most obstacles and very slow on a few, and which few depends on it. */
const STYLES = [
  { extraMargin: 0, revisitCost: 14 },
  { extraMargin: 0, revisitCost: 14, beat: 8 },
  { extraMargin: 0, revisitCost: 40 },
  { extraMargin: 0, revisitCost: 14, beat: 16 },
  { extraMargin: 2, revisitCost: 14 },
  { extraMargin: 4, revisitCost: 14 },
];
/** In steps. Each round of styles is more patient than the last, and begins twice as far back. */
const FIRST_PATIENCE = 20_000;
const PATIENCE_GROWTH = 4;
/** The most of a budget that one search's patience may be. */
const PATIENCE_SHARE = 1 / 300;
/** In legs: how far back another road is looked for, when the one taken is only tight. */
const NEAREST_FORKS = 10;
/** In ticks: as much of the way to a place as it takes to rule most out. */
const SHORT_RUN_UP = seconds(12);

/** Where a line was lost, or lost its margin. */
export interface Trouble {
  /** A stop that leaves a run-up to it. */
  readonly before: RunState;
  readonly furthest: Sighting;
  readonly stood: Sighting;
}

export interface Finding {
  readonly route: Route | 'impossible' | 'undecided';
  readonly trouble: Trouble | null;
}

export interface Effort {
  /** No more margin than this is worth any trouble, since another start has no more. */
  readonly margin: number;
  /** If not, it soon settles for less margin, though never for no line. */
  readonly isThorough: boolean;
  /** Told before the long searches, which are for a line with no margin at all. */
  onBlocked(trouble: Trouble): void;
}

/** Legs that take the line from one of its stops to past the goal. */
interface Crossing {
  readonly from: number;
  readonly legs: readonly Leg[];
}

/** One round of styles from one stop. Gives the first attempt that succeeds, or else all. */
export function* attemptsOf(
  search: LegSearch,
  from: RunState,
  goal: Post,
  margin: number,
  round = 0,
): Generator<Attempt> {
  for (const { extraMargin, ...style } of STYLES) {
    if (search.isSpent) return;
    yield search.search(from, goal, { ...style, margin: margin + extraMargin }, patienceOf(round));
  }
}

function patienceOf(round: number): number {
  return range(1, round).reduce((patience) => patience * PATIENCE_GROWTH, FIRST_PATIENCE);
}

export class LineFinder {
  private readonly stops: RunState[];
  /** The leg from each stop but the last. */
  private readonly legs: Leg[] = [];
  private readonly ruleOut: RuleOut;
  private readonly lastRound: number;
  private margin: number;
  private goal!: Post;
  /** Of the attempts on the goal, by their margin. */
  private troubles: Trouble[] = [];

  /** @param routes Those found from other starts, which this line joins if it can. */
  constructor(
    private readonly search: LegSearch,
    private readonly routes: Routes,
    private readonly start: RunState,
    private readonly effort: Effort,
  ) {
    this.stops = [start];
    this.ruleOut = new RuleOut(search);
    this.margin = effort.margin;
    let round = 0;
    while (patienceOf(round + 1) <= search.budget * PATIENCE_SHARE) round++;
    this.lastRound = round;
  }

  find(): Finding {
    const { stops, legs, search } = this;
    let trouble: Trouble | null = null;
    for (;;) {
      const route = this.routes.complete(stops, legs);
      if (route) return { route, trouble };
      this.goal = postAfter(this.stop(this.last));
      this.troubles = [];
      const crossing = this.cross();
      if (typeof crossing === 'string') return { route: crossing, trouble: this.blockage() };
      stops.length = crossing.from + 1;
      legs.length = crossing.from;
      for (const leg of crossing.legs) {
        legs.push(leg);
        stops.push(search.follow(this.stop(this.last), leg));
        if (leg.margin >= this.margin) continue;
        trouble = this.troubles[this.margin] ?? trouble;
        this.margin = leg.margin;
      }
    }
  }

  private get last(): number {
    return this.stops.length - 1;
  }

  private stop(index: number): RunState {
    return this.stops[Math.max(index, 0)] as RunState;
  }

  private cross(): Crossing | 'impossible' | 'undecided' {
    const { margin, lastRound } = this;
    const easy = this.borrow() ?? this.goOn() ?? this.tryRounds(margin, 0, 0);
    if (easy) return easy;

    // Whether there is any way at all decides what is worth trying.
    let any = this.tryRounds(0, 0, 0);
    if (!any && this.isDoomed()) {
      if (this.isRuledOut(SHORT_RUN_UP)) return 'impossible';
      const detour = this.tryDetours(range(0, margin), this.last);
      if (detour) return detour;
      if (this.isRuledOut()) return 'impossible';
    }
    if (!any) this.effort.onBlocked(this.blockage());
    if (this.effort.isThorough || !any) {
      const hard = this.tryRounds(margin, 1, lastRound) ?? this.tryDetours([margin], NEAREST_FORKS);
      if (hard) return hard;
    }
    any ??= this.tryRounds(0, 1, lastRound) ?? this.tryDetours([0], this.last);
    if (!any) return this.tryEverything();
    for (let less = Math.min(...any.legs.map((leg) => leg.margin)) + 1; less < margin; less++) {
      const better = this.tryRounds(less, 0, this.effort.isThorough ? Math.min(1, lastRound) : 0);
      if (!better) break;
      any = better;
    }
    return any;
  }

  /** A start that is out of step with the first by part of a tick can mostly press as that does. */
  private borrow(): Crossing | null {
    const from = this.stop(this.last);
    for (const { presses, ticks } of this.routes.guesses(from, this.goal)) {
      const { legs } = this.search.check(from, this.goal, presses, ticks);
      if (legs) return { from: this.last, legs };
    }
    return null;
  }

  private goOn(): Crossing | null {
    const [attempt] = attemptsOf(this.search, this.stop(this.last), this.goal, FAIR_MARGIN);
    return attempt ? this.note(attempt, this.last, FAIR_MARGIN) : null;
  }

  private tryRounds(margin: number, first: number, last: number): Crossing | null {
    for (const round of range(first, last)) {
      const from = Math.max(0, this.last - (1 << round));
      for (const attempt of attemptsOf(this.search, this.stop(from), this.goal, margin, round)) {
        const crossing = this.note(attempt, from, margin);
        if (crossing) return crossing;
      }
    }
    return null;
  }

  /**
   * Goes back to ever earlier stops that have another ledge over or under them, and keeps off the
   * line from there on. The first such road that leads past the goal is tried with each margin.
   */
  private tryDetours(margins: readonly number[], mostLegs: number): Crossing | null {
    const { search, goal, stops } = this;
    for (let fork = this.last; fork > 0 && fork >= this.last - mostLegs; fork--) {
      if (!this.hasAnotherRoad(fork)) continue;
      const barred = stops.slice(fork).map(({ area, hero: { x, y } }) => ({ area, x, y }));
      const from = Math.max(0, fork - 2);
      let best: Crossing | null = null;
      for (const margin of margins) {
        if (search.isSpent) break;
        const style = { margin, revisitCost: 40 };
        const attempt = search.search(this.stop(from), goal, style, patienceOf(1), barred);
        if (!attempt.legs) break;
        best = { from, legs: attempt.legs };
      }
      if (best) return best;
    }
    return null;
  }

  private hasAnotherRoad(index: number): boolean {
    const { area, hero } = this.stop(index);
    if (area > 0 && area !== this.stop(index - 1).area) return true;
    const platform = this.search.course.platformsAround(area)[0] as Platform;
    const bears = (row: number): boolean =>
      isFooting(platform.tileAt(platform.columnAt(hero.x), row));
    return range(0, platform.plan.grid.rows - 1).some(
      (row) => row !== platform.rowAt(hero.y) && bears(row) && !bears(row - 1),
    );
  }

  /** For a way that is one tick wide, and for the few dead ends that the reach cannot see. */
  private tryEverything(): Crossing | 'impossible' | 'undecided' {
    const { area } = this.start;
    const { finishX } = this.search.course.areas[area] as CourseArea;
    if (this.ruleOut.stops(sightingOf(this.start), { area, x: finishX })) return 'impossible';
    for (let back = 1; !this.search.isSpent; back *= 2) {
      const from = Math.max(0, this.last - back);
      const attempt = this.search.searchEveryTick(this.stop(from), this.goal);
      const crossing = this.note(attempt, from, 0);
      if (crossing) return crossing;
      if (!attempt.isExhausted) break;
      if (from === 0) return 'impossible';
    }
    return 'undecided';
  }

  /** Whether the line as it is has no future, which is quicker to see than that no line has. */
  private isDoomed(): boolean {
    const { before, furthest } = this.blockage();
    return before.area !== furthest.area || this.ruleOut.stops(sightingOf(before), furthest);
  }

  private isRuledOut(longestRunUp?: number): boolean {
    return this.ruleOut.blocks(sightingOf(this.start), this.blockage().furthest, longestRunUp);
  }

  private note(attempt: Attempt, from: number, margin: number): Crossing | null {
    if (attempt.legs) return { from, legs: attempt.legs };
    this.troubles[margin] = this.worse(this.troubles[margin], attempt);
    return null;
  }

  /** The furthest that any attempt on the goal has got. */
  private blockage(): Trouble {
    const here = sightingOf(this.stop(this.last));
    const first = this.worse(undefined, { furthest: here, stood: here });
    return this.troubles.reduce((a, b) => this.worse(a, b), first);
  }

  private worse(known: Trouble | undefined, seen: Omit<Trouble, 'before'>): Trouble {
    const further = (a: Sighting | undefined, b: Sighting): Sighting =>
      a && this.search.isAhead(a, b) ? a : b;
    return {
      before: this.stop(this.last - 1),
      furthest: further(known?.furthest, seen.furthest),
      stood: further(known?.stood, seen.stood),
    };
  }
}
