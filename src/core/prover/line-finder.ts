// Finds a line from one start of a level to its finish, with the best margin that it can, or shows
// that there is none. It spends its effort where it is stuck, and very little anywhere else.

import type { Thing } from '../content/things';
import { isFooting } from '../level/tiles';
import { range } from '../physics/numbers';
import { FAIR_MARGIN } from '../rules/rules';
import { ms, seconds } from '../rules/units';
import type { CourseArea } from '../sim/course';
import type { Platform } from '../sim/platform';
import type { RunState } from '../sim/run-state';
import { postAfter, type Attempt, type Leg, type LegSearch, type Post } from './legs';
import type { Style } from './proof-search';
import type { Route, Routes } from './routes';
import { RuleOut } from './rule-out';
import { sightingOf, type Sighting } from './trial';

interface Method extends Omit<Style, 'margin'> {
  /** A wider margin leaves fewer lines to try, and a proof that has one holds at any narrower. */
  readonly extraMargin: number;
  /** In the first round, as a multiple of the usual. */
  readonly patience?: number;
}

/** Any one style is quick on most obstacles and very slow on a few, and which few depends on it. */
const STYLES: readonly Method[] = [
  { extraMargin: 0, revisitCost: 40, beat: 8, samples: 4 },
  { extraMargin: 0, revisitCost: 60, beat: 16, samples: 4, patience: 2 },
  { extraMargin: 0, revisitCost: 14, samples: 8 },
  { extraMargin: 0, revisitCost: 40 },
  { extraMargin: 0, revisitCost: 60, beat: 11, samples: 2 },
  { extraMargin: 2, revisitCost: 14, beat: 4 },
];
const DETOUR_STYLES = [
  { revisitCost: 60, beat: 16, samples: 4, patience: 80_000 },
  { revisitCost: 60, beat: 4, samples: 4, patience: 40_000 },
];
/** As many of the usual styles as pass nearly all that can be passed. */
const LIKELY_STYLES = 3;
/** In steps and ticks. Each round of styles is more patient than the last, and begins further back. */
const FIRST_PATIENCE = 20_000;
const FIRST_REWIND = ms(600);
const GROWTH = 4;
/** The most of a budget that one search's patience may be. */
const PATIENCE_SHARE = 1 / 300;
/** A search with nothing left to try is made again from the stop before, so many times. */
const MOST_RETREATS = 3;
/** In ticks: how far back another road is looked for, when the one taken is only tight. */
const NEAREST_FORKS = seconds(20);
/** In ticks: the time that it takes to get on to another road. */
const FORK_RUN_UP = seconds(3);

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

function attemptOf(
  search: LegSearch,
  from: RunState,
  goal: Post,
  { extraMargin, patience: share = 1, ...style }: Method,
  margin: number,
  round = 0,
): Attempt {
  const patience = Math.max(share * FIRST_PATIENCE, grown(FIRST_PATIENCE, round));
  return search.search(from, goal, { ...style, margin: margin + extraMargin }, patience);
}

/** Whether a first round of styles gets from a stop to past a goal. */
export function isPassable(search: LegSearch, from: RunState, goal: Post, margin: number): boolean {
  return STYLES.some(
    (style) => !search.isSpent && attemptOf(search, from, goal, style, margin).legs,
  );
}

function grown(first: number, round: number): number {
  return range(1, round).reduce((size) => size * GROWTH, first);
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
    while (grown(FIRST_PATIENCE, round + 1) <= search.budget * PATIENCE_SHARE) round++;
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

  /** The last stop that a fair leg led to. What is hard may have begun right after it. */
  private get lastEasy(): number {
    let easy = this.last;
    while ((this.legs[easy - 1]?.margin ?? FAIR_MARGIN) < FAIR_MARGIN) easy--;
    return easy;
  }

  private stop(index: number): RunState {
    return this.stops[Math.max(index, 0)] as RunState;
  }

  /** The last stop that is at least so long before another, or else the start. */
  private before(index: number, ticks: number): number {
    let earlier = index;
    while (earlier > 0 && this.stop(earlier).tick > this.stop(index).tick - ticks) earlier--;
    return earlier;
  }

  private cross(): Crossing | 'impossible' | 'undecided' {
    const { margin, lastRound } = this;
    const easy = this.borrow() ?? this.goOn() ?? this.tryRound(margin, 0, LIKELY_STYLES);
    if (easy) return easy;

    // Whether there is any way at all decides what is worth trying.
    let any = this.tryRound(0, 0, LIKELY_STYLES);
    if (!any && this.isRuledOut(1)) return 'impossible';
    const harder = this.tryRound(margin, 0);
    if (harder) return harder;
    any ??= this.tryRound(0, 0);
    if (!any && this.isDoomed()) {
      if (this.isRuledOut(2)) return 'impossible';
      const detour = this.tryDetours(range(0, margin), Infinity);
      if (detour) return detour;
      if (this.isRuledOut(Infinity)) return 'impossible';
    }
    any ??= this.tryExtremes(this.last, 0);
    if (!any) this.effort.onBlocked(this.blockage());
    if (!any && this.isRuledOut(1, new RuleOut(this.search, true))) return 'impossible';
    if (this.effort.isThorough || !any) {
      const hard =
        this.tryRounds(margin, lastRound - 1) ??
        this.tryDetours([margin], NEAREST_FORKS) ??
        this.tryRounds(margin, lastRound);
      if (hard) return hard;
    }
    any ??=
      this.tryExtremes(this.lastEasy, 1) ??
      this.tryRounds(0, lastRound) ??
      this.tryDetours([0], Infinity);
    if (!any) return this.tryEverything();
    for (let less = Math.min(...any.legs.map((leg) => leg.margin)) + 1; less < margin; less++) {
      const better = this.effort.isThorough
        ? this.tryRounds(less, Math.min(1, lastRound))
        : this.tryRound(less, 0, LIKELY_STYLES);
      if (!better) break;
      any = better;
    }
    return any;
  }

  /** A start that is out of step with the first by part of a tick can mostly press as that does. */
  private borrow(): Crossing | null {
    const from = this.stop(this.last);
    for (const { presses, ticks } of this.routes.guesses(from)) {
      const { legs } = this.search.check(from, presses, ticks);
      if (legs) return { from: this.last, legs };
    }
    return null;
  }

  private goOn(): Crossing | null {
    return this.tryStyle(STYLES[0] as Method, this.last, FAIR_MARGIN, 0, 0);
  }

  private tryRounds(margin: number, lastRound: number): Crossing | null {
    for (const round of range(0, lastRound)) {
      const crossing = this.tryRound(
        margin,
        round,
        round === 0 || round < lastRound ? STYLES.length : LIKELY_STYLES,
      );
      if (crossing) return crossing;
    }
    return null;
  }

  private tryRound(margin: number, round: number, styles = STYLES.length): Crossing | null {
    const from = this.before(this.last, grown(FIRST_REWIND, round));
    for (const style of STYLES.slice(0, styles)) {
      const crossing = this.tryStyle(style, from, margin, round, MOST_RETREATS);
      if (crossing) return crossing;
    }
    return null;
  }

  private tryExtremes(stop: number, round: number): Crossing | null {
    const from = this.before(stop, grown(FIRST_REWIND, round));
    return this.note(this.search.searchEveryTick(this.stop(from), this.goal, true), from, 0);
  }

  private tryStyle(
    style: Method,
    first: number,
    margin: number,
    round: number,
    retreats: number,
  ): Crossing | null {
    const { search, goal } = this;
    for (let from = first; from >= Math.max(0, first - retreats) && !search.isSpent; from--) {
      const attempt = attemptOf(search, this.stop(from), goal, style, margin, round);
      const crossing = this.note(attempt, from, margin);
      if (crossing || !attempt.isExhausted) return crossing;
    }
    return null;
  }

  /**
   * Goes back to ever earlier stops that a glide or another ledge could pass by, and keeps off
   * the line from there on. The first road that leads past the goal is tried with each margin.
   */
  private tryDetours(margins: readonly number[], mostTicks: number): Crossing | null {
    const { search, goal, stops } = this;
    for (let fork = this.last; fork > this.before(this.last, mostTicks); fork--) {
      if (!this.hasAnotherRoad(fork)) continue;
      const barred = stops.slice(fork).map(({ area, hero: { x, y } }) => ({ area, x, y }));
      const from = this.before(fork, FORK_RUN_UP);
      let best: Crossing | null = null;
      for (const margin of margins) {
        let legs: Attempt['legs'] = null;
        for (const { patience, ...style } of DETOUR_STYLES) {
          if (legs || search.isSpent) break;
          ({ legs } = search.search(this.stop(from), goal, { ...style, margin }, patience, barred));
        }
        if (!legs) break;
        best = { from, legs };
      }
      if (best) return best;
    }
    return null;
  }

  private hasAnotherRoad(index: number): boolean {
    const { area, hero } = this.stop(index);
    const post = postAfter(this.stop(index - 1));
    if (area !== post.area) return area > 0;
    const platform = this.search.course.platformsAround(area)[0] as Platform;
    const takeOff = this.stop(index - 1).hero;
    const isOnTheWay = ({ kind, x }: Thing): boolean =>
      kind === 'umbrella' && x > takeOff.x && x < hero.x;
    if (hero.y !== takeOff.y && (takeOff.umbrella || platform.things.some(isOnTheWay))) return true;
    if (hero.x < post.x) return false;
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
    for (let round = 0; !this.search.isSpent; round++) {
      const from = this.before(this.last, grown(FIRST_REWIND, round));
      const attempt = this.search.searchEveryTick(this.stop(from), this.goal, false);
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

  private isRuledOut(mostLooks: number, ruleOut = this.ruleOut): boolean {
    const { furthest } = this.blockage();
    const { area, hero } = this.stop(this.lastEasy);
    const place = { ...furthest, begins: area === furthest.area ? hero.x : furthest.x };
    return ruleOut.blocks(sightingOf(this.start), place, mostLooks);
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
      before: this.stop(this.before(this.last, FIRST_REWIND)),
      furthest: further(known?.furthest, seen.furthest),
      stood: further(known?.stood, seen.stood),
    };
  }
}
