// Finds the liveliest stretches of a bot's run, so that pictures follow changes to the course.

import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import type { District } from '../../src/core/level/districts';
import { seconds } from '../../src/core/rules/units';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import type { RunEvent } from '../../src/core/sim/events';
import { RUNNING } from '../../src/core/sim/input';
import { PressPlayer, type Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { playCrowd } from '../bots/human/crowd';
import { PROFILES } from '../bots/human/profiles';

const THRILLS: Partial<Record<RunEvent, number>> = {
  close: 4,
  closer: 6,
  whisker: 10,
  airJump: 4,
  stomp: 4,
  smash: 4,
  shatter: 4,
  spring: 4,
  swing: 2,
  fish: 1,
  hit: -30,
};
/** Enough to pass through every district once. */
const SURVEY_TICKS = seconds(200);

export interface Moment {
  readonly district: District;
  readonly setPiece: string | undefined;
  readonly events: readonly RunEvent[];
}

export interface Survey {
  readonly presses: readonly Press[];
  /** What happens on each tick. */
  readonly moments: readonly Moment[];
}

/** An ordinary run: a good player's first try, played for score. */
export function survey(seed: number): Survey {
  const course = (): EndlessCourse => new EndlessCourse(seed, { ruleset });
  const player = { profile: PROFILES.good, attempts: 1, seed, isBold: true };
  const [attempt] = playCrowd(course(), { ...player, mostTicks: SURVEY_TICKS });
  const presses = attempt?.presses ?? [];
  const run = new Run(course());
  const thumb = new PressPlayer(presses);
  const moments = Array.from({ length: attempt?.end.tick ?? 0 }, () => {
    const events: RunEvent[] = [];
    run.world.listener = (event) => events.push(event);
    run.step(RUNNING[thumb.jumpAt(run.state.tick)]);
    const { district, setPiece } = run.world.current.plan;
    return { district, setPiece, events };
  });
  return { presses, moments };
}

/** The first tick of the best stretch of that length whose every moment suits. */
export function liveliest(
  moments: readonly Moment[],
  ticks: number,
  suits: (moment: Moment) => boolean,
): number {
  let best: { tick: number; thrill: number } | undefined;
  for (let tick = 0; tick + ticks < moments.length; tick++) {
    const stretch = moments.slice(tick, tick + ticks);
    if (!stretch.every(suits)) continue;
    const events = stretch.flatMap((moment) => moment.events);
    const thrill = events.reduce((sum, event) => sum + (THRILLS[event] ?? 0), 0);
    if (!best || thrill >= best.thrill) best = { tick, thrill };
  }
  if (!best) throw new Error('No stretch of the run suits a picture. Try another seed.');
  return best.tick;
}
