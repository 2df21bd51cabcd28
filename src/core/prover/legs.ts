// A line through a level is found a leg at a time. A leg ends at a stop, where every shift has become
// one standing hero: the first such place after a press, or past a post. What follows depends on that
// hero alone, so legs can be shared by a level's starts, and remembered from one edit to the next.

import type { LevelCourse } from '../courses/level-course';
import { FAIR_MARGIN } from '../rules/rules';
import { TILE } from '../rules/units';
import type { CourseArea } from '../sim/course';
import type { Platform } from '../sim/platform';
import { delayPresses, PressPlayer, type Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { followEdges } from './check-proof';
import { detailOf, isLive } from './fingerprint';
import { numbersOf, type Memory, type Stretch, type Work } from './memory';
import { ProofSearch, type Aim, type Anchor, type Style } from './proof-search';
import { searchEveryTick } from './search-every-tick';
import { sightingOf, Trial, type Sighting } from './trial';

/** Posts stand this far apart in every area. */
export const LEG_LENGTH = 16 * TILE;

export interface Leg {
  /** In ticks from its beginning. */
  readonly presses: readonly Press[];
  readonly ticks: number;
  readonly margin: number;
}

export interface Post {
  readonly area: number;
  readonly x: number;
}

export interface Attempt {
  /** Null if it did not get past the post. */
  readonly legs: readonly Leg[] | null;
  /** Whether it had nothing left to try. */
  readonly isExhausted: boolean;
  readonly furthest: Sighting;
  /** The furthest place at which all shifts stood together. */
  readonly stood: Sighting;
}

export function postAfter({ area, hero }: RunState): Post {
  return { area, x: (Math.floor(hero.x / LEG_LENGTH) + 1) * LEG_LENGTH };
}

/** Makes attempts on one level, within one budget. */
export class LegSearch {
  /** Those that are recalled count too, so that a verdict is the same with any memory. */
  steps = 0;
  readonly speed: number;
  private readonly replayer: Trial;

  constructor(
    readonly course: LevelCourse,
    readonly memory: Memory,
    readonly budget: number,
  ) {
    this.replayer = new Trial({ course });
    this.speed = course.areas[0].start.speed;
  }

  get isSpent(): boolean {
    return this.steps >= this.budget;
  }

  /** @param barred Stops whose ledges it must keep off for a leg, or whose room it must keep out of. */
  search(
    from: RunState,
    goal: Post,
    style: Style,
    patience: number,
    barred: readonly (Post & { readonly y: number })[] = [],
  ): Attempt {
    const bars = ({ area, hero: { x, y, grounded } }: RunState): boolean =>
      barred.some((stop) => {
        const isOnLedge = grounded && y === stop.y && x >= stop.x && x < stop.x + LEG_LENGTH;
        return stop.area === area && (isOnLedge || (area > 0 && area !== from.area));
      });
    return this.attempt(from, [goal, style, patience, barred], (trial, start, stepLimit) => {
      // Counted from the area's edge, so that all who come this way look at the same ticks.
      const tick = Math.floor(start.hero.x / this.speed);
      const first: Anchor = { states: [start], tick, edge: null, earlier: null };
      const aim: Aim = { isMetBy: (state) => this.isPast(state, goal), bars: barred[0] && bars };
      const search = new ProofSearch(trial, style, first, aim);
      const found = search.run(patience, stepLimit);
      const anchors: Anchor[] = [];
      for (let at: Anchor | null = search.furthest; at; at = at.earlier) anchors.unshift(at);
      const stood = anchors.flatMap(({ states }) => states).pop() ?? start;
      const margin = Math.min(style.margin, FAIR_MARGIN);
      const legs = typeof found === 'string' ? null : legsOf(anchors, found, margin);
      return { legs, isExhausted: found === 'exhausted', stood: sightingOf(stood) };
    });
  }

  /** Checks whether presses that were found for another start make a fair leg from this one. */
  check(from: RunState, presses: readonly Press[], ticks: number): Attempt {
    return this.attempt(from, [presses, ticks], (trial, start) => {
      const all = followEdges(trial, [start.clone()], 0, presses.flat(), ticks, FAIR_MARGIN);
      const [only, other] = all ?? [];
      const holds = only ? only.hero.grounded && !other : all !== null;
      const legs = holds ? [{ presses, ticks, margin: FAIR_MARGIN }] : null;
      return { legs, isExhausted: false, stood: sightingOf(start) };
    });
  }

  searchEveryTick(from: RunState, goal: Post, keepsExtremes: boolean): Attempt {
    return this.attempt(from, [goal, keepsExtremes], (trial, start, stepLimit) => {
      let ticks = Infinity;
      const isGoal = (state: RunState): boolean => {
        const isMet = state.hero.grounded && !state.hero.bufferLeft && this.isPast(state, goal);
        if (isMet) ticks = Math.min(ticks, state.tick - start.tick);
        return isMet;
      };
      const found = searchEveryTick(trial, stepLimit, { from: start, isGoal, keepsExtremes });
      const leg = (presses: Press[]): Leg => ({
        presses,
        ticks: Math.min(ticks, TO_THE_END),
        margin: 0,
      });
      const legs = typeof found === 'string' ? null : [leg(found)];
      return { legs, isExhausted: found === 'impossible', stood: sightingOf(start) };
    });
  }

  /** The hero at the end of a leg. */
  follow(from: RunState, { presses, ticks }: Leg): RunState {
    const state = from.clone();
    const player = new PressPlayer(presses);
    for (let tick = 0; tick < ticks && state.outcome === 'running'; tick++)
      this.replayer.step(state, player.jumpAt(tick));
    // That leg has no margin, which says all that there is to say of it.
    state.hero.usedEarnedJump = false;
    return state;
  }

  /** The same for two heroes only if they have the same future, in this level or after an edit. */
  nameOf(state: RunState): string {
    const { course } = this;
    const marks = state.marks
      .filter((mark) => isLive(mark, state))
      .map((mark) => {
        const thing = (course.platformsAround(mark.area)[0] as Platform).thingWithId(mark.id);
        const which = thing ? numbersOf(course, thing) : [mark.id, mark.until];
        return [mark.kind, which, detailOf(course.rules, mark, state)];
      });
    return [state.area, Object.values(state.hero), marks].join();
  }

  /** Does a piece of work, or recalls it, and counts its steps. */
  spend<Result>(key: string, perform: (stepLimit: number) => Work<Result>): Result {
    const stepLimit = this.budget - this.steps;
    const { result, steps } = this.memory.recall(this.course, key, stepLimit, () =>
      perform(stepLimit),
    );
    this.steps += steps;
    return result;
  }

  private attempt(
    from: RunState,
    terms: unknown[],
    perform: (trial: Trial, start: RunState, stepLimit: number) => Omit<Attempt, 'furthest'>,
  ): Attempt {
    const { course } = this;
    const attempt = this.spend(this.nameOf(from) + JSON.stringify(terms), (stepLimit) => {
      const trial = new Trial({ course });
      const start = Object.assign(from.clone(), { distance: 0 });
      trial.furthest = sightingOf(start);
      const result = { ...perform(trial, start, stepLimit), furthest: trial.furthest };
      const stretches = trial.rightmost.flatMap((right, area): Stretch[] =>
        right < 0 ? [] : [[area, this.entryTo(area, start), right]],
      );
      return { result, steps: trial.steps, stretches };
    });
    const seen = (at: Sighting): Sighting => ({ ...at, distance: at.distance + from.distance });
    return { ...attempt, furthest: seen(attempt.furthest), stood: seen(attempt.stood) };
  }

  /** The least x that a hero can have in an area. */
  private entryTo(area: number, from: RunState): number {
    if (area === from.area) return from.hero.x;
    return (area === 0 ? this.areaOf(from.area).wayBack?.x : this.areaOf(area).start.x) ?? 0;
  }

  /** Whether one place is at or past another. A room lies just before the far side of its door. */
  isAhead(place: Post, other: Post): boolean {
    if (place.area === other.area) return place.x >= other.x;
    const alongMain = ({ area, x }: Post): number => {
      const { wayBack } = this.areaOf(area);
      return wayBack ? wayBack.x - 1 : x;
    };
    return alongMain(place) > alongMain(other);
  }

  private isPast({ area, hero }: RunState, goal: Post): boolean {
    return this.isAhead({ area, x: hero.x }, goal);
  }

  private areaOf(index: number): CourseArea {
    return this.course.areas[index] as CourseArea;
  }
}

/** The length of a leg that ends at the finish. */
const TO_THE_END = Number.MAX_SAFE_INTEGER;

/** Cuts a line at its stops. */
function legsOf(anchors: readonly Anchor[], presses: readonly Press[], margin: number): Leg[] {
  const legs: Leg[] = [];
  let from = anchors[0] as Anchor;
  const cut = (end: number): void => {
    const own = presses.filter(([down]) => down >= from.tick && down < end);
    legs.push({ presses: delayPresses(own, -from.tick), ticks: end - from.tick, margin });
  };
  for (const anchor of anchors.slice(1)) {
    const [only, other] = anchor.states;
    const post = postAfter(from.states[0] as RunState);
    if (!only || other) continue;
    if (anchor.edge === from.edge && only.area === post.area && only.hero.x < post.x) continue;
    cut(anchor.tick);
    from = anchor;
  }
  const last = anchors[anchors.length - 1] as Anchor;
  const isFinished = last.states.length !== 1 || presses.some(([down]) => down >= last.tick);
  if (isFinished || from !== last) cut(isFinished ? TO_THE_END : last.tick);
  return legs;
}
