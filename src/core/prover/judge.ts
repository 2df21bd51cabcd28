// A level's verdict with all that is needed to show it on a map, given out as it becomes known.

import type { LevelCourse } from '../courses/level-course';
import type { Press } from '../sim/presses';
import { centreProof } from './centre-proof';
import { Memory } from './memory';
import { proveStarts, reasonFor, worstOf, type StartProof, type Verdict } from './prove';
import { ProvenLine, type AreaPoint, type TightJump } from './proven-line';
import type { Reason } from './reason';
import type { Trial } from './trial';

export interface Judgement {
  /** Until it is final, `undecided` means no way found so far, and `tight` no fair one so far. */
  readonly verdict: Verdict;
  readonly isFinal: boolean;
  readonly marginTicks: number | null;
  /** The hero's path along each proof. */
  readonly lines: readonly (readonly AreaPoint[])[];
  /** Those of the line from the level's start, if there is one, for the maker to watch. */
  readonly presses: readonly Press[] | null;
  readonly tightest: TightJump | null;
  /** When no way through was found: where an unhurt hero got to, and how far it ran. */
  readonly blockedAt: Trial['furthest'] | null;
  /** Why it is not fair, once that is known. `reasonWords` says it. */
  readonly reason: Reason | null;
  /** When the verdict is that of a checkpoint or a door's area: where that begins. */
  readonly from: AreaPoint | null;
}

/** A point on every second tick still draws a smooth arc. */
const TICKS_PER_POINT = 2;

/** Its final verdict is the one that `proveLevel` gives for the same budget, with any memory. */
export function judge(
  course: LevelCourse,
  onProgress: (soFar: Judgement) => void,
  budget?: number,
  memory = new Memory(),
): Judgement {
  // A verdict is told as soon as it is likely, before the reason and the lines are worked out.
  const tellVerdict = (start: StartProof): void => onProgress(verdictOf(start));
  const starts = proveStarts(
    course,
    budget,
    (start) => {
      tellVerdict(start);
      onProgress({ ...verdictOf(start), reason: reasonFor(course, start, memory, budget) });
    },
    memory,
  );
  const worst = worstOf(starts);
  if (worst.proof.verdict !== 'tight') tellVerdict(worst);

  // A checkpoint's line mostly repeats the start's, so it is drawn only if it is the worst.
  const drawn = starts.filter((start, index) => index < course.areas.length || start === worst);
  const lines = drawn.flatMap(({ trial: { challenge }, proof: { presses, marginTicks } }) =>
    marginTicks === null
      ? []
      : new ProvenLine(challenge, centreProof(challenge, presses, marginTicks)),
  );
  return {
    ...verdictOf(worst),
    isFinal: true,
    lines: lines.map(({ path }) => path.filter((_, tick) => tick % TICKS_PER_POINT === 0)),
    presses: lines.find(({ challenge }) => !challenge.from)?.presses ?? null,
    tightest: (worst.proof.marginTicks === null ? [] : lines).reduce<TightJump | null>(
      (tightest, line) => line.tightestJump(tightest?.windowTicks) ?? tightest,
      null,
    ),
    reason: reasonFor(course, worst, memory, budget),
  };
}

function verdictOf({ trial, proof: { verdict, marginTicks } }: StartProof): Judgement {
  return {
    verdict,
    isFinal: false,
    marginTicks,
    lines: [],
    presses: null,
    tightest: null,
    blockedAt: marginTicks === null ? trial.furthest : null,
    reason: null,
    from: trial.challenge.from ?? null,
  };
}
