// Finds and stores all the lines of a stage: its proofs, its medals and the way to its keepsake.

import { LevelCourse } from '../../src/core/courses/level-course';
import { findRoomyProof } from '../../src/core/prover/find-proof';
import { proveStarts } from '../../src/core/prover/prove';
import { TICKS_PER_SECOND, TILE } from '../../src/core/rules/units';
import type { Spot } from '../../src/core/sim/course';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { writeProofFile } from '../assets/proof-file';
import { AssetError } from '../assets/source';
import { bestLine, bold, hungry } from '../bots/best-line';
import { huntKeepsake } from '../bots/keepsake-hunt';
import { LINES_KEY, pathOf, readStage, type StageFile, type StageLines } from './stage-files';

const STEP_LIMIT = 3_000_000;

/** Returns a line about the stage. */
export function proveStage(file: StageFile): string {
  const level = readStage(file);
  const course = new LevelCourse(level);
  const fail = (problem: string): never => {
    throw new AssetError(`${file.path}: ${problem}`);
  };
  const placeOf = ({ area, x }: Pick<Spot, 'area' | 'x'>): string =>
    `${level.areas[area]?.name} column ${Math.floor(x / TILE) + 1}`;

  const [anyProof = [], ...branches] = proveStarts(course).map(({ trial, proof }) => {
    if (proof.verdict === 'fair') return proof.presses;
    const from = placeOf(trial.challenge.from ?? course.areas[0].start);
    return fail(`from ${from}, it is ${proof.verdict}. "by-a-whisker prove" says why.`);
  });
  const start = findRoomyProof({ course }, STEP_LIMIT) ?? anyProof;
  const safe = new Run(course).play(start);
  const seconds = safe.tick / TICKS_PER_SECOND;
  const { least, most } = pathOf(file.number).seconds;
  if (seconds < least || seconds > most) {
    fail(`it lasts ${seconds.toFixed(1)} s. Keep it from ${least} to ${most}.`);
  }

  const fish = bestLine(new Run(course), hungry) ?? fail('the bot found no way through.');
  const missed = missedFish(course, fish.presses);
  if (missed.length > 0)
    fail(`no one line takes every fish. The best misses ${missed.map(placeOf).join(', ')}.`);
  const score = bestLine(new Run(course), bold) ?? fail('the bot found no way through.');
  const scores = `safe line ${safe.score}, all fish ${fish.state.score}, bold bot ${score.state.score}`;
  if (score.state.score < (level.medalScore ?? 0)) fail(`its medal is out of reach: ${scores}.`);
  const keepsake =
    huntKeepsake(course) ?? fail('no way to the keepsake and on to the finish was found.');

  const lines: StageLines = { start, branches, fish: fish.presses, score: score.presses, keepsake };
  writeProofFile(file, LINES_KEY, lines);
  return `${file.name}: fair. ${seconds.toFixed(0)} s, ${start.length} presses. Points: ${scores}, medal ${level.medalScore}.`;
}

function missedFish(course: LevelCourse, presses: readonly Press[]): Pick<Spot, 'area' | 'x'>[] {
  const run = new Run(course);
  const taken = new Set<string>();
  run.world.listener = (event, x, y) => {
    if (event === 'fish') taken.add([run.state.area, x, y].join());
  };
  run.play(presses);
  return course.level.areas.flatMap(({ things }, area) =>
    things
      .filter(({ kind, x, y }) => kind === 'fish' && !taken.has([area, x, y].join()))
      .map(({ x }) => ({ area, x })),
  );
}
