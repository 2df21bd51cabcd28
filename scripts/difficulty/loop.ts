// Measures the loop of near misses and Zoomies, by playing the bots' presses again and listening.

import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { EndlessGenerator } from '../../src/core/courses/endless/generator';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { GRADES } from '../../src/core/rules/loop-rules';
import { TICKS_PER_SECOND } from '../../src/core/rules/units';
import type { Ruleset } from '../../src/core/rulesets/ruleset';
import type { RunEvent } from '../../src/core/sim/events';
import { RUNNING } from '../../src/core/sim/input';
import { Platform } from '../../src/core/sim/platform';
import { PressPlayer } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import type { Attempt } from '../bots/human/crowd';

export interface LoopFigures {
  readonly seconds: number;
  readonly score: number;
  readonly zoomiesSeconds: number;
  /** By event: how often it came, and the points that it paid. */
  count(...events: RunEvent[]): number;
  points(...events: RunEvent[]): number;
}

export const NEAR_MISSES: readonly RunEvent[] = [...GRADES, 'graze'];

/** Of all the attempts together. */
export function listenTo(
  ruleset: Ruleset,
  attempts: readonly (Attempt & { seed: number })[],
): LoopFigures {
  const heard: [RunEvent, number][] = [];
  let [ticks, score, zoomiesTicks] = [0, 0, 0];
  for (const { seed, presses, end } of attempts) {
    const run = new Run(new EndlessCourse(seed, { ruleset }));
    const player = new PressPlayer(presses);
    run.world.listener = (event, _x, _y, value) => heard.push([event, value]);
    const { state } = run;
    while (state.outcome === 'running' && state.tick < end.tick) {
      run.step(RUNNING[player.jumpAt(state.tick)]);
      if (state.tally?.zoomLeft) zoomiesTicks++;
    }
    ticks += state.tick;
    score += state.score;
  }
  const of = (events: RunEvent[]): typeof heard =>
    heard.filter(([event]) => events.includes(event));
  return {
    seconds: ticks / TICKS_PER_SECOND,
    score,
    zoomiesSeconds: zoomiesTicks / TICKS_PER_SECOND,
    count: (...events) => of(events).length,
    points: (...events) => of(events).reduce((sum, [, value]) => sum + value, 0),
  };
}

/** The seconds from one hazard or alley to the next, over the beginning of a course. */
export function secondsBetweenChances(ruleset: Ruleset, seed: number, seconds: number): number {
  const { rules, pacing } = ruleset;
  const generator = new EndlessGenerator(seed, rules, allRooms({ ruleset }), pacing);
  let [ticks, chances, x] = [0, 0, 0];
  while (ticks < seconds * TICKS_PER_SECOND) {
    const { things, right, plan } = new Platform(rules, generator.next());
    chances += 1 + things.filter(({ type }) => type.role === 'hazard').length;
    ticks += (right - x) / plan.speed;
    x = right;
  }
  return ticks / TICKS_PER_SECOND / chances;
}
