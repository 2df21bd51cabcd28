// Which of a maker's runs goes with their level.

import { courseOf } from '../replay/replay';
import { findRuleset } from '../rulesets/look-up';
import { readLevel } from '../level/read-level';
import { Run } from '../sim/run';
import type { MakersRun } from './drafts';

/**
 * The one that scores more, as in a race. The level may have changed since the older was played,
 * so both are played on it as it is now.
 */
export function betterRun(text: string, older: MakersRun | null, newer: MakersRun): MakersRun {
  const ruleset = findRuleset(newer.rules);
  // Scores are never compared across rules.
  if (!ruleset || older?.rules !== newer.rules) return newer;
  const course = courseOf({ kind: 'level', text, tier: readLevel(text).tiers[0] }, { ruleset });
  const scoreOf = ({ presses }: MakersRun): number => {
    const { outcome, score } = new Run(course).play(presses);
    return outcome === 'finished' ? score : -1;
  };
  return scoreOf(older) > scoreOf(newer) ? older : newer;
}
