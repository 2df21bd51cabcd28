// Steps sets of states through a course with the game's real step, and counts the work.

import type { Point } from '../physics/box';
import type { Course, Spot } from '../sim/course';
import { Jump, RUNNING } from '../sim/input';
import { Run } from '../sim/run';
import type { RunState } from '../sim/run-state';
import { fingerprint } from './fingerprint';

/** What is to be proved. */
export interface Challenge {
  readonly course: Course;
  /** The course's start, unless given. */
  readonly from?: Spot;
  /** For a room: the floor that the hero must finish on, standing and with no press under way. */
  readonly exitY?: number;
  /** For a high road: every line must pass at or over each of these, and may spend earned air jumps. */
  readonly gates?: readonly Readonly<Point>[];
}

/** All the states that the shifts of a proof can be in on one tick, less those that have finished. */
export type Spread = RunState[];

/** Where a hero's feet were, and how far it had run. */
export type Sighting = Pick<RunState, 'distance' | 'area'> & Readonly<Point>;

export function sightingOf({ distance, area, hero }: RunState): Sighting {
  return { distance, area, x: hero.x, y: hero.y };
}

/** Looking for twins costs about as much as a step, so it is not done on every tick. */
const TICKS_BETWEEN_MERGES = 4;

export class Trial {
  readonly start: RunState;
  /** Steps taken so far. Budgets are in steps, so a verdict does not depend on the machine. */
  steps = 0;
  /** The furthest that an unhurt hero has got. */
  furthest: Sighting;
  /** For each area, the greatest x that a step has been taken from. */
  readonly rightmost: number[];
  /** The furthest place at which a search has had every shift standing together. */
  lastFair: Pick<Spot, 'area' | 'x'>;
  private readonly run: Run;

  constructor(readonly challenge: Challenge) {
    this.run = new Run(challenge.course, { scored: false, from: challenge.from });
    this.start = this.run.state.clone();
    this.furthest = sightingOf(this.start);
    this.rightmost = challenge.course.areas.map(() => -1);
    this.lastFair = this.furthest;
  }

  /** Steps one state in place, and returns whether it is still unhurt. */
  step(state: RunState, jump: Jump): boolean {
    this.steps++;
    const fromX = state.hero.x;
    if (fromX > (this.rightmost[state.area] as number)) this.rightmost[state.area] = fromX;
    this.run.state = state;
    this.run.step(RUNNING[jump]);
    if (state.hits > 0 || state.outcome === 'dead') return false;
    const { hero } = state;
    const { exitY, gates } = this.challenge;
    if (gates?.some(({ x, y }) => fromX < x && hero.x >= x && hero.y > y)) return false;
    if (state.distance > this.furthest.distance) this.furthest = sightingOf(state);
    if (state.outcome === 'running' || exitY === undefined) return true;
    const isAtEase = jump === Jump.Released && hero.bufferLeft === 0 && !hero.umbrella;
    return isAtEase && hero.grounded && hero.y === exitY;
  }

  /** Steps a spread in place with the jump steady. Returns null if any state fails. */
  carry(spread: Spread, ticks: number, held: boolean, margin: number): Spread | null {
    let states: Spread | null = spread;
    for (let tick = 1; tick <= ticks && states.length > 0; tick++) {
      states = this.stepAll(states, held ? Jump.Held : Jump.Released, margin);
      if (!states) return null;
      if (tick % TICKS_BETWEEN_MERGES === 0 || tick === ticks) states = this.merge(states);
    }
    return states;
  }

  /**
   * Steps a spread through the 2 * margin + 1 ticks on which one down or up may fall.
   * With `endsOnly`, it falls only on the first and the last of them: a cheap first test.
   */
  cross(spread: Spread, down: boolean, margin: number, endsOnly: boolean): Spread | null {
    const before = down ? Jump.Released : Jump.Held;
    const after = down ? Jump.Held : Jump.Released;
    let waiting: Spread | null = spread;
    let crossed: Spread | null = [];
    for (let shift = -margin; shift <= margin; shift++) {
      let crossing: Spread | null = [];
      if (shift === margin) [crossing, waiting] = [waiting, []];
      else if (shift === -margin || !endsOnly) {
        // Where holding does nothing on this tick, letting go on the next is the same.
        const differing: Spread = down || endsOnly ? waiting : waiting.filter(feelsHold);
        crossing = differing.map((state) => state.clone());
      }

      const count: number = crossed.length + crossing.length + waiting.length;
      crossed = this.stepAll(crossed, after, margin);
      crossing = crossed && this.stepAll(crossing, down ? Jump.Pressed : after, margin);
      waiting = crossing && this.stepAll(waiting, before, margin);
      if (!crossed || !crossing || !waiting) return null;
      crossed = crossed.concat(crossing);
      const anyFinished = crossed.length + waiting.length < count;
      if (anyFinished && this.challenge.exitY !== undefined) return null;
    }
    return this.merge(crossed);
  }

  private stepAll(states: Spread, jump: Jump, margin: number): Spread | null {
    // The safe line needs no tricks; with no margin at all, anything goes.
    const isSafeLine = margin > 0 && !this.challenge.gates;
    let anyFinished = false;
    for (const state of states) {
      if (!this.step(state, jump) || (isSafeLine && state.hero.usedEarnedJump)) return null;
      anyFinished ||= state.outcome === 'finished';
    }
    return anyFinished ? states.filter((state) => state.outcome === 'running') : states;
  }

  private merge(states: Spread): Spread {
    if (states.length < 2) return states;
    const { rules } = this.challenge.course;
    const seen = new Set<number>();
    return states.filter((state) => seen.size < seen.add(fingerprint(rules, state)).size);
  }
}

/** Keeps the highest state, the lowest, and some evenly between. */
export function thin(states: Spread, most: number): Spread {
  if (states.length <= most) return states;
  const sorted = [...states].sort((a, b) => a.hero.y - b.hero.y);
  return Array.from(
    { length: most },
    (_, index) => sorted[Math.round((index * (sorted.length - 1)) / (most - 1))] as RunState,
  );
}

function feelsHold({ hero }: RunState): boolean {
  return hero.holding || hero.umbrella || hero.bufferLeft > 0;
}
