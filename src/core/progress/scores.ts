// Reads and writes a save's scores by the id of their rules. Those of different rules are never
// compared. Rules 1 keep theirs where release 1 put them, which nothing else need know.

import { RULES } from '../rules/rules';
import { bestOf, type BestRun, type Save, type Scores } from './save';

const NO_SCORES: Scores = { best: null, stages: {}, days: {} };

export function scoresUnder(save: Save, rules: number): Scores {
  return rules === RULES.id ? save : (save.scores[rules] ?? NO_SCORES);
}

/** The ids of the rules under which a save may hold scores, the oldest first. */
export function scoredRules({ scores }: Save): number[] {
  return [...new Set([RULES.id, ...Object.keys(scores).map(Number)])];
}

/** The scores under each set of rules before these, the latest first. */
export function olderScores(save: Save, rules: number): Scores[] {
  const older = scoredRules(save).filter((id) => id < rules);
  return older.reverse().map((id) => scoresUnder(save, id));
}

/** Replaces some of the scores under one set of rules. Medals and keepsakes stay as they are. */
export function withScores(save: Save, rules: number, change: Partial<Scores>): Save {
  if (rules !== RULES.id) {
    const scores = { ...scoresUnder(save, rules), ...change };
    return { ...save, scores: { ...save.scores, [rules]: scores } };
  }
  const stages = { ...save.stages };
  for (const [key, score] of Object.entries(change.stages ?? {}))
    stages[Number(key)] = { medals: [], keepsake: false, ...stages[Number(key)], ...score };
  return { ...save, ...change, stages };
}

/** The save after an endless run. */
export function withBest(save: Save, rules: number, run: BestRun): Save {
  return withScores(save, rules, { best: bestOf(scoresUnder(save, rules).best, run) });
}
