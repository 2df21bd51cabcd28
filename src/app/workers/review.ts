// Says of a level's text what is wrong with it, or else how fair it is.

import { LevelCourse } from '../../core/courses/level-course';
import { cellAtPlace } from '../../core/editing/places';
import { LevelError } from '../../core/level/level-error';
import { readLevel } from '../../core/level/read-level';
import type { Cell } from '../../core/level/sketch';
import type { MakersRun } from '../../core/progress/drafts';
import { judge, type Judgement } from '../../core/prover/judge';
import { Memory } from '../../core/prover/memory';
import { courseOf } from '../../core/replay/replay';
import { findRuleset, NEWEST_RULESET, rulesetOf } from '../../core/rulesets/look-up';
import { Run } from '../../core/sim/run';
import type { Remembering } from './answer';

export interface Submission {
  /** As a sketch can be read from it. */
  readonly text: string;
  readonly tier?: number;
  /** The id of those that it is judged under: the newest unless given. */
  readonly rules?: number;
  readonly run?: MakersRun | null;
}

export interface Mistake {
  readonly problem: string;
  readonly remedy: string;
  readonly cell: (Cell & { readonly area: number }) | null;
}

export interface Review {
  readonly mistake: Mistake | null;
  /** Null after a mistake, and at first. */
  readonly judgement: Judgement | null;
  /** The ticks in which the maker's run finishes the level as it now is. Null if it does not. */
  readonly runTicks: number | null;
}

/** A maker's run is played under its own rules, whichever the level is judged under. */
function ticksToFinish(text: string, tier: number, run: MakersRun): number | null {
  const ruleset = findRuleset(run.rules);
  if (!ruleset) return null;
  const end = new Run(courseOf({ kind: 'level', text, tier }, { ruleset })).play(run.presses);
  return end.outcome === 'finished' ? end.tick : null;
}

export function review(
  { text, tier, rules: id = NEWEST_RULESET.rules.id, run }: Submission,
  tellProgress: (soFar: Review) => void,
  memory?: Memory,
): Review {
  const { rules } = rulesetOf(id);
  let course: LevelCourse;
  try {
    course = new LevelCourse(readLevel(text, { rules }), tier, rules);
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const { problem, remedy } = error;
    const mistake = { problem, remedy, cell: cellAtPlace(text, error) };
    return { mistake, judgement: null, runTicks: null };
  }
  const runTicks = run ? ticksToFinish(text, course.tier, run) : null;
  const reviewOf = (judgement: Judgement | null): Review => ({
    mistake: null,
    judgement,
    runTicks,
  });
  tellProgress(reviewOf(null));
  return reviewOf(judge(course, (soFar) => tellProgress(reviewOf(soFar)), undefined, memory));
}

export function reviewFromMemory(
  asked: Remembering<Submission>,
  tellProgress: (soFar: Remembering<Review>) => void,
): Remembering<Review> {
  const memory = new Memory(asked.memory);
  let stepsTold = 0;
  const answerOf = (content: Review): Remembering<Review> => {
    if (memory.stepsTaken === stepsTold) return { content };
    stepsTold = memory.stepsTaken;
    return { content, memory: memory.pack() };
  };
  return answerOf(review(asked.content, (soFar) => tellProgress(answerOf(soFar)), memory));
}
