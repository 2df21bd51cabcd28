// How the human-like bots fare in each mode.

import type { CourseId } from '../../src/core/courses/course-id';
import { courseOf } from '../../src/core/replay/replay';
import { TICKS_PER_SECOND } from '../../src/core/rules/units';
import type { UnderRules } from '../../src/core/rulesets/ruleset';
import { playCrowd, type Attempt, type CrowdOptions } from '../bots/human/crowd';

/** Their errors are seeded by the course. */
export type Players = Omit<CrowdOptions, 'seed'> & UnderRules;

function play(id: CourseId, options: CrowdOptions & UnderRules): Attempt[] {
  return playCrowd(courseOf(id, options), options);
}

export function playEndless(
  seeds: readonly number[],
  players: Players,
): (Attempt & { seed: number })[] {
  return seeds.flatMap((seed) =>
    play({ kind: 'endless', seed, metres: null }, { ...players, seed }).map((attempt) => ({
      ...attempt,
      seed,
    })),
  );
}

export function playDailies(days: readonly number[], players: Players): Attempt[] {
  return days.flatMap((day) => play({ kind: 'daily', day }, { ...players, seed: day }));
}

export function playStage(number: number, options: CrowdOptions & UnderRules): Attempt[] {
  return play({ kind: 'stage', number }, options);
}

export function secondsOf({ end }: Attempt): number {
  return end.tick / TICKS_PER_SECOND;
}

export function isCleared({ end }: Attempt): boolean {
  return end.outcome === 'finished';
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function shareOf<T>(items: readonly T[], holds: (item: T) => boolean): number {
  return items.filter(holds).length / items.length;
}

/** The value that a share of the others lie below. NaN if there are none. */
export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(share * values.length)] ?? NaN;
}
