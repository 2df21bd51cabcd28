// Sets the stages' score medals under the newest rules, and stores a line that wins each.
// Given the numbers of stages, it leaves the others' as they are.
// Run it only until those rules are released, since a medal's score then stays as it is.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stageOf } from '../../src/core/courses/campaign';
import { courseOf } from '../../src/core/replay/replay';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { writeProofFile } from '../assets/proof-file';
import { PROJECT_ROOT } from '../assets/source';
import { bestLine, bold } from '../bots/best-line';
import { playCrowd } from '../bots/human/crowd';
import { PROFILES } from '../bots/human/profiles';
import { isCleared, quantile, shareOf } from '../difficulty/measure';
import { LINES_KEY, medalLinesFile, readMedalLines } from './stage-files';

/** How often a bold, good player wins each under rules 1, by `npm run difficulty -- medals`. */
const WIN_PERCENTS = [
  85, 96, 52, 100, 58, 91, 99, 83, 89, 96, 98, 95, 80, 38, 90, 90, 96, 84, 74, 81,
];
/** The second path came with rules 2, so these are aims. */
const SECOND_PATH_PERCENTS = [85, 85, 80, 80, 75, 75, 70, 60];
/** Any higher, and the medal would go by the one unluckiest attempt. */
const MOST_PERCENT = 95;
const PLAYERS = { profile: PROFILES.good, attempts: 60, seed: 1, isBold: true };
/** A medal asks for at least this many times the score of the stage's proof. */
const OVER_SAFE_LINE = 1.25;
const ROUND_TO = 100;

function setMedal(number: number, percent: number): { score: number; line: readonly Press[] } {
  const course = courseOf({ kind: 'stage', number }, { ruleset });
  const safe = new Run(course).play(stageOf(number).proof).score;
  const scores = playCrowd(course, PLAYERS).map((run) => (isCleared(run) ? run.end.score : 0));
  const usual = quantile(scores, 1 - Math.min(percent, MOST_PERCENT) / 100);
  const score = ROUND_TO * Math.round(Math.max(usual, OVER_SAFE_LINE * safe) / ROUND_TO);

  const best = bestLine(new Run(course), bold);
  if (!best || best.state.score < score)
    throw new Error(`No line wins stage ${number}'s ${score}.`);
  const won = Math.round(100 * shareOf(scores, (other) => other >= score));
  console.log(
    `Stage ${number}: ${score}, won by ${won}% (the aim is ${percent}%). Safe line ${safe}, best ${best.state.score}.`,
  );
  return { score, line: best.presses };
}

const wanted = process.argv.slice(2).map(Number);
const medals = [...WIN_PERCENTS, ...SECOND_PATH_PERCENTS].map((percent, index) => {
  const number = index + 1;
  if (wanted.length === 0 || wanted.includes(number)) return setMedal(number, percent);
  const [score, line] = [ruleset.medalScores?.[index], readMedalLines(ruleset)[number]];
  return score && line ? { score, line } : setMedal(number, percent);
});
const lines = Object.fromEntries(medals.map(({ line }, index) => [index + 1, line]));
writeProofFile(medalLinesFile(ruleset), LINES_KEY, lines);
writeFileSync(
  join(PROJECT_ROOT, `src/core/rulesets/v${ruleset.rules.id}/medal-scores.ts`),
  `// The score for each stage's third medal, from stage 1. Written by \`npm run medals\`.

// prettier-ignore
export const MEDAL_SCORES: readonly number[] = [${medals.map(({ score }) => score).join(', ')}];
`,
);
