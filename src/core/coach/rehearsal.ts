// Plays presses from any state of a run with the game's real step, and counts the work.

import { Tile } from '../level/tiles';
import type { Course, Spot } from '../sim/course';
import type { RunEvent } from '../sim/events';
import { RUNNING, type Jump } from '../sim/input';
import { PressPlayer, type Press } from '../sim/presses';
import { Run } from '../sim/run';
import type { RunState } from '../sim/run-state';
import { keptCourse } from './kept-course';

const LEAPS = ['jump', 'airJump', 'swim', 'swing', 'glide'] as const satisfies RunEvent[];

/** What a press can do. */
export type Leap = (typeof LEAPS)[number];

export interface Trace {
  /** One a tick, from the state that it began in. */
  readonly states: readonly RunState[];
  /** What each press did, by its down. One that did nothing is not here. */
  readonly leaps: ReadonlyMap<number, Leap>;
}

export type Place = Pick<Spot, 'area' | 'x'>;

/** An area behind a door is left only by its far end. */
export function isPast({ area, hero }: RunState, place: Place): boolean {
  return area === place.area ? hero.x > place.x : area === 0;
}

export class Rehearsal {
  readonly start: RunState;
  /** Budgets are in steps, so that advice does not depend on the machine. */
  steps = 0;
  /** Whether the last step ended on the ground, in water, or bouncing off a spring or a rat. */
  hasFoothold = false;
  private leap: Leap | null = null;
  private readonly run: Run;

  constructor(
    readonly course: Course,
    from?: Spot,
  ) {
    // Zoomies come of the score, and decide what is a hit.
    this.run = new Run(keptCourse(course), { scored: course.rules.zoomies !== undefined, from });
    this.start = this.run.state.clone();
    this.run.world.listener = (event) => {
      if (event === 'spring' || event === 'stomp') this.hasFoothold = true;
      this.leap = LEAPS.find((leap) => leap === event) ?? this.leap;
    };
  }

  /** Steps a state in place, and returns whether that did it no harm. */
  step(state: RunState, jump: Jump): boolean {
    const { hits, hero } = state;
    this.steps++;
    this.hasFoothold = false;
    this.leap = null;
    this.run.state = state;
    this.run.step(RUNNING[jump]);
    this.hasFoothold ||= hero.grounded || hero.medium === Tile.Water;
    return state.hits === hits && state.outcome !== 'dead';
  }

  trace(from: RunState, presses: readonly Press[], untilTick: number): Trace {
    const player = new PressPlayer(presses);
    const state = from.clone();
    const states = [from];
    const leaps = new Map<number, Leap>();
    while (state.outcome === 'running' && state.tick < untilTick) {
      this.step(state, player.jumpAt(state.tick));
      states.push(state.clone());
      const { leap } = this;
      const press = leap && presses.filter(([down]) => down < state.tick).pop();
      // A jump that is held on into a glide is still a jump.
      if (press && !(leap === 'glide' && leaps.has(press[0]))) leaps.set(press[0], leap);
    }
    return { states, leaps };
  }
}
