// Finds a set of rules by the id that a recording names.

import type { Ruleset } from './ruleset';
import { RULESETS } from './table';

/** What new runs are played under. */
export const NEWEST_RULESET = RULESETS[RULESETS.length - 1] as Ruleset;

export function findRuleset(id: number): Ruleset | undefined {
  return RULESETS.find(({ rules }) => rules.id === id);
}

/** @throws RangeError when this release has no such rules. */
export function rulesetOf(id: number): Ruleset {
  const ruleset = findRuleset(id);
  if (ruleset) return ruleset;
  const known = RULESETS.map(({ rules }) => rules.id).join(' and ');
  throw new RangeError(`There are no rules ${id}: this release has rules ${known}.`);
}
