// Checks a proof against every combination of shifts, by carrying the set of states they can reach.

import { FAIR_MARGIN, shortestPress } from '../rules/rules';
import type { Press } from '../sim/presses';
import { thin, Trial, type Challenge, type Spread } from './trial';

/** Whether the hero finishes unhurt however each down and up is moved, by up to `margin` ticks. */
export function checkProof(
  challenge: Challenge,
  presses: readonly Press[],
  margin = FAIR_MARGIN,
): boolean {
  const trial = new Trial(challenge);
  return (
    followEdges(trial, [trial.start.clone()], 0, presses.flat(), Infinity, margin)?.length === 0
  );
}

/** The largest margin, up to the fair one, at which a proof holds. Null if it does not finish. */
export function marginOf(challenge: Challenge, presses: readonly Press[]): number | null {
  for (let margin = FAIR_MARGIN; margin >= 0; margin--) {
    if (checkProof(challenge, presses, margin)) return margin;
  }
  return null;
}

/**
 * Carries a spread, with the jump up, from `fromTick` to `toTick` through alternate downs and ups.
 * Returns null if a state fails, or if two edges are so close that shifts could swap them.
 * @param mostStates Makes it a quick test of a sample, which proves nothing.
 */
export function followEdges(
  trial: Trial,
  spread: Spread,
  fromTick: number,
  edges: readonly number[],
  toTick: number,
  margin: number,
  mostStates = Infinity,
): Spread | null {
  let states: Spread | null = spread;
  let tick = fromTick;
  let held = false;
  for (const edge of edges) {
    const opens = edge - margin;
    if (opens < tick) return null;
    states = trial.carry(states, opens - tick, held, margin);
    states &&= trial.cross(states, !held, margin, false);
    if (!states) return null;
    states = thin(states, mostStates);
    held = !held;
    tick = opens + shortestPress(margin);
  }
  return trial.carry(states, toTick - tick, held, margin);
}
