// Finds a set of rules by the id that a recording names.

import { quote } from '../files/quote';
import type { Ruleset } from './ruleset';
import { RULESETS } from './table';

/** What new runs are played under. */
export const NEWEST_RULESET = RULESETS[RULESETS.length - 1] as Ruleset;

export function findRuleset(id: number): Ruleset | undefined {
  return RULESETS.find(({ rules }) => rules.id === id);
}

function refusal(wanted: string): RangeError {
  const known = RULESETS.map(({ rules }) => rules.id).join(' and ');
  return new RangeError(`There are no rules ${wanted}: this release has rules ${known}.`);
}

/** @throws RangeError when this release has no such rules. */
export function rulesetOf(id: number): Ruleset {
  const ruleset = findRuleset(id);
  if (!ruleset) throw refusal(`${id}`);
  return ruleset;
}

/** The same, for an id that someone typed. */
export function parseRuleset(text: string): Ruleset {
  if (!/^\s*\d+\s*$/.test(text)) throw refusal(quote(text));
  return rulesetOf(Number(text));
}
