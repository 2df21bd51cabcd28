// A level's verdict with all that is needed to show it on a map, given out as it becomes known.

import type { LevelCourse } from '../courses/level-course';
import { TILE } from '../rules/units';
import type { Press } from '../sim/presses';
import { centreProof } from './centre-proof';
import { proveStarts, worstOf, type StartProof, type Verdict } from './prove';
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

/** Its final verdict is the one that `proveLevel` gives for the same budget. */
export function judge(
  course: LevelCourse,
  onProgress: (soFar: Judgement) => void,
  budget?: number,
): Judgement {
  const starts = proveStarts(course, budget, (start) => {
    // Every checkpoint is briefly "tight" on its way to fair, which is no news.
    if (!start.trial.challenge.from || start.proof.marginTicks === null)
      onProgress(judgementOf(start, [start], false));
  });
  const worst = worstOf(starts);
  // A checkpoint's line mostly repeats the start's, so it is drawn only if it is the worst.
  const drawn = starts.filter((start, index) => index < course.areas.length || start === worst);
  return judgementOf(worst, drawn, true);
}

function placeOf({ furthest: { area, x }, start }: Trial): Reason {
  const [column, row] = [Math.floor(x / TILE), start.hero.y / TILE - 1];
  return { kind: 'place', tiles: null, area, column, row, columns: 1, rows: 1 };
}

function judgementOf(worst: StartProof, drawn: readonly StartProof[], isFinal: boolean): Judgement {
  const { verdict, marginTicks } = worst.proof;
  const { furthest, challenge } = worst.trial;
  const isMeasured = isFinal && marginTicks !== null;
  const lines = drawn.flatMap(({ trial: { challenge }, proof: { presses, marginTicks } }) => {
    if (marginTicks === null) return [];
    return new ProvenLine(
      challenge,
      isMeasured ? centreProof(challenge, presses, marginTicks) : presses,
    );
  });
  return {
    verdict,
    isFinal,
    marginTicks,
    lines: lines.map(({ path }) => path.filter((_, tick) => tick % TICKS_PER_POINT === 0)),
    presses: lines.find(({ challenge }) => !challenge.from)?.presses ?? null,
    tightest: (isMeasured ? lines : []).reduce<TightJump | null>(
      (tightest, line) => line.tightestJump(tightest?.windowTicks) ?? tightest,
      null,
    ),
    blockedAt: marginTicks === null ? furthest : null,
    reason: marginTicks === null ? placeOf(worst.trial) : null,
    from: challenge.from ?? null,
  };
}
