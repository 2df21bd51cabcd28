// Finds the liveliest moments of a seed's proven line, so that pictures follow changes to the course.

import { EndlessCourse, provenLine } from '../../src/core/courses/endless/endless-course';
import type { District } from '../../src/core/level/districts';
import { seconds } from '../../src/core/rules/units';
import type { RunEvent } from '../../src/core/sim/events';
import { RUNNING } from '../../src/core/sim/input';
import { PressPlayer } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';

const THRILLS: Partial<Record<RunEvent, number>> = {
  graze: 6,
  airJump: 6,
  stomp: 6,
  shatter: 4,
  spring: 4,
  fish: 1,
};
/** For a stretch that opens in the middle of a graze. */
const SPARKS_THRILL = 10;
/** Enough to pass through every district once. */
const SURVEY_TICKS = seconds(280);
/** Keeps clear of where one district turns into the next. */
const SETTLE_TICKS = seconds(6);

export interface Moment {
  readonly district: District;
  readonly events: readonly RunEvent[];
  /** Stretched out in the air, with a bright scarf. */
  readonly isLeaping: boolean;
  readonly multiplier: number;
}

/** What happens on each tick of `?autoplay`. */
export function survey(seed: number): Moment[] {
  const run = new Run(new EndlessCourse(seed));
  const player = new PressPlayer(provenLine(seed));
  return Array.from({ length: SURVEY_TICKS }, () => {
    const events: RunEvent[] = [];
    run.world.listener = (event) => events.push(event);
    run.step(RUNNING[player.jumpAt(run.state.tick)]);
    const { hero, tally } = run.state;
    const isLeaping = !hero.grounded && hero.airJumps > 0 && hero.state !== 'airJump';
    const { district } = run.world.current.plan;
    return { district, events, isLeaping, multiplier: tally?.multiplier ?? 1 };
  });
}

/** The first tick of a district's best stretch of that length among those that suit. */
export function liveliest(
  moments: readonly Moment[],
  district: District,
  ticks: number,
  suits: (first: Moment, events: readonly RunEvent[]) => boolean,
): number {
  let best: { tick: number; thrill: number } | undefined;
  for (let tick = SETTLE_TICKS; tick + ticks < moments.length; tick++) {
    const ends = [moments[tick - SETTLE_TICKS], moments[tick + ticks + SETTLE_TICKS]];
    if (ends.some((moment) => moment?.district !== district)) continue;
    const events = moments.slice(tick, tick + ticks).flatMap((moment) => moment.events);
    const first = moments[tick] as Moment;
    if (!suits(first, events)) continue;
    const opening = first.multiplier + (first.events.includes('grazing') ? SPARKS_THRILL : 0);
    const thrill = events.reduce((sum, event) => sum + (THRILLS[event] ?? 0), opening);
    if (!best || thrill > best.thrill) best = { tick, thrill };
  }
  if (!best) throw new Error(`No stretch of ${district} suits a picture. Try another seed.`);
  return best.tick;
}
