// Looks for a proof with a given margin.
//
// Any one search is quick on most obstacles and very slow on a few, and which few depends on its
// style. So when one is stuck, another style takes over from a little way back, and each round of
// styles is more patient and goes further back than the last.

import { FAIR_MARGIN } from '../rules/rules';
import { seconds } from '../rules/units';
import type { Press } from '../sim/presses';
import { ProofSearch, type Anchor } from './proof-search';
import { Trial, type Challenge } from './trial';

/** A wider margin leaves fewer lines to try, and a proof that has one holds at any narrower. */
const STYLES = [
  { extraMargin: 0, revisitCost: 14 },
  { extraMargin: 2, revisitCost: 14 },
  { extraMargin: 0, revisitCost: 40 },
  { extraMargin: 4, revisitCost: 14 },
];
const FIRST_PATIENCE = 150_000;
const FIRST_REWIND = seconds(3);
const ROOMY_MARGINS = [FAIR_MARGIN + 4, FAIR_MARGIN + 2];
const ROOMY_SHARE = 0.03;

/** Returns null if there is no such proof, or none was found before the trial's `stepLimit`. */
export function findProof(trial: Trial, margin: number, stepLimit: number): Press[] | null {
  let furthest: Anchor = { states: [trial.start], tick: 0, edge: null, earlier: null };
  let effort = 1;
  while (trial.steps < stepLimit) {
    const stuckAt = furthest.tick;
    for (const { extraMargin, revisitCost } of STYLES) {
      const from = rewind(furthest, FIRST_REWIND * effort);
      const search = new ProofSearch(trial, { margin: margin + extraMargin, revisitCost }, from);
      const result = search.run(FIRST_PATIENCE * effort, stepLimit);
      if (typeof result !== 'string') return result;
      if (search.furthest.tick > furthest.tick) furthest = search.furthest;
      const { area, hero } = furthest.states[0] ?? trial.start;
      trial.lastFair = { area, x: hero.x };
      if (result === 'exhausted' && extraMargin === 0 && from.earlier === null) return null;
    }
    // Once well past an obstacle, start afresh: the next may be an easy one.
    effort = furthest.tick > stuckAt + FIRST_REWIND * effort ? 1 : 2 * effort;
  }
  return null;
}

/**
 * A fair proof to keep and to show. A search jumps as late as its margin allows, so one with a
 * wider margin, where there is one, keeps further from danger and looks more like a person's.
 */
export function findRoomyProof(challenge: Challenge, stepLimit: number): Press[] | null {
  for (const margin of ROOMY_MARGINS) {
    const presses = findProof(new Trial(challenge), margin, stepLimit * ROOMY_SHARE);
    if (presses) return presses;
  }
  return findProof(new Trial(challenge), FAIR_MARGIN, stepLimit);
}

function rewind(anchor: Anchor, ticks: number): Anchor {
  let earlier = anchor;
  while (earlier.earlier && earlier.tick > anchor.tick - ticks) earlier = earlier.earlier;
  return earlier;
}
