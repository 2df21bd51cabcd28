// Finds the reason for a verdict by mending the level: the least change that lets a fair line by.

import { LevelCourse } from '../courses/level-course';
import type { Level } from '../level/level';
import { FAIR_MARGIN } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Spot } from '../sim/course';
import { LegSearch } from './legs';
import { isPassable, type Trouble } from './line-finder';
import type { Memory } from './memory';
import type { Reason } from './reason';
import { cellAt, suspectsOf, type Mend, type Suspect } from './suspects';

/** A checkpoint that is this near to the trouble leaves too little time for it. */
const SHORT_RUN_UP = 6 * TILE;

export interface Failure {
  /** Where the line began, if not at the level's start. */
  readonly from: Spot | undefined;
  readonly trouble: Trouble;
  readonly hasLine: boolean;
}

export function explain(
  course: LevelCourse,
  { from, trouble, hasLine }: Failure,
  memory: Memory,
  budget: number,
): Reason {
  const { furthest, before } = trouble;
  const isCheckpoint = from !== undefined && course.checkpoints.includes(from);
  if (isCheckpoint && from.area === furthest.area && furthest.x - from.x < SHORT_RUN_UP)
    return { kind: 'runUp', tiles: null, ...cellAt(from) };

  let budgetLeft = budget;
  const lets = ({ area }: Mend, margin: number): boolean => {
    const areas = course.level.areas.map((old, index) => (index === furthest.area ? area : old));
    const level = { ...course.level, areas } as unknown as Level;
    const search = new LegSearch(
      new LevelCourse(level, course.tier, course.rules),
      memory,
      budgetLeft,
    );
    const goal = { area: furthest.area, x: furthest.x + TILE };
    const isFound = isPassable(search, before, goal, margin);
    budgetLeft -= search.steps;
    return isFound;
  };

  const suspects = suspectsOf(course, trouble);
  // Something tight just before it would hide every fair mend.
  for (const margin of hasLine ? [FAIR_MARGIN] : [FAIR_MARGIN, 0]) {
    const mend = leastMend(suspects, (tried) => lets(tried, margin));
    if (mend) return mend.reason;
  }
  return { kind: 'place', tiles: null, ...cellAt(furthest) };
}

/** Of two as small, the earlier suspect's. A larger mend is taken to work if a smaller does. */
function leastMend(suspects: readonly Suspect[], works: (mend: Mend) => boolean): Mend | null {
  let [best, bestSize]: [Mend | null, number] = [null, Infinity];
  for (const { least, most, mendBy } of suspects) {
    let [fails, size] = [least - 1, Math.min(most, bestSize - 1)];
    if (size < least || !works(mendBy(size))) continue;
    while (size - fails > 1) {
      const middle = Math.ceil((fails + size) / 2);
      if (works(mendBy(middle))) size = middle;
      else fails = middle;
    }
    [best, bestSize] = [mendBy(size), size];
  }
  return best;
}
