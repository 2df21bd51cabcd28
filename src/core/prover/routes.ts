// The lines that have been found through a level, which later starts join or take as a guide.

import { FAIR_MARGIN } from '../rules/rules';
import { TILE } from '../rules/units';
import { delayPresses, type Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import type { Leg, LegSearch } from './legs';

/** The way from a stop to the finish. */
export interface Route {
  /** The least of its legs'. */
  readonly margin: number;
  readonly leg: Leg | null;
  readonly rest: Route | null;
}

const FINISHED: Route = { margin: FAIR_MARGIN, leg: null, rest: null };

export function pressesAlong(route: Route): Press[] {
  const presses: Press[] = [];
  let tick = 0;
  for (let at: Route | null = route; at?.leg; at = at.rest) {
    presses.push(...delayPresses(at.leg.presses, tick));
    tick += at.leg.ticks;
  }
  return presses;
}

export class Routes {
  private readonly byStop = new Map<string, Route>();
  /** The first fair leg that was found from each cell, and the stop that it is from. */
  private readonly guides = new Map<string, { from: RunState; leg: Leg }>();

  constructor(private readonly search: LegSearch) {}

  /** The whole route, if the last of these stops is at the finish or on a known route. */
  complete(stops: readonly RunState[], legs: readonly Leg[]): Route | undefined {
    const last = stops[legs.length] as RunState;
    let route = last.outcome === 'finished' ? FINISHED : this.byStop.get(this.search.nameOf(last));
    for (let index = legs.length - 1; route && index >= 0; index--) {
      const [from, leg] = [stops[index] as RunState, legs[index] as Leg];
      route = { margin: Math.min(leg.margin, route.margin), leg, rest: route };
      this.byStop.set(this.search.nameOf(from), route);
      const key = keyOf(from, 0);
      if (leg.margin === FAIR_MARGIN && !this.guides.has(key)) this.guides.set(key, { from, leg });
    }
    return route;
  }

  /** A guide's presses, at the nearest ticks before and after those that it makes them at. */
  guesses(from: RunState): Pick<Leg, 'presses' | 'ticks'>[] {
    const [guide] = [1, 0, -1].flatMap((across) => this.guides.get(keyOf(from, across)) ?? []);
    if (!guide) return [];
    const { presses, ticks } = guide.leg;
    const early = Math.floor((guide.from.hero.x - from.hero.x) / this.search.speed);
    if (ticks + early < 0) return [];
    return [early, early + 1].map((delay) => ({
      presses: delayPresses(presses, delay),
      ticks: ticks + early + 1,
    }));
  }
}

/** Of the cell that a hero stands in, or one beside it. */
function keyOf({ area, hero }: RunState, across: number): string {
  return [area, Math.floor(hero.x / TILE) + across, hero.y].join();
}
