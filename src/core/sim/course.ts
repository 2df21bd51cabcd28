// What a run needs of the place it is run in. A course holds nothing that a run changes.

import type { Point } from '../physics/box';
import type { Rules } from '../rules/rules';
import type { Platform } from './platform';

/** A place where the hero can begin, standing, at a given speed. */
export interface Spot extends Readonly<Point> {
  readonly area: number;
  readonly speed: number;
}

export interface CourseArea {
  readonly name: string;
  readonly start: Spot;
  /** The hero cannot leave these bounds. */
  readonly left: number;
  readonly right: number;
  readonly finishX: number;
  /** Where the finish of an area behind a door leads. Null where it ends the run. */
  readonly wayBack: Spot | null;
}

export interface Course {
  readonly rules: Rules;
  /** Reaching this score wins the run. Infinity where no score does. */
  readonly targetScore: number;
  /** The run begins in the first. Each has coordinates of its own. */
  readonly areas: readonly [CourseArea, ...CourseArea[]];
  /** From left to right, and at least all that a hero at `x` could touch or see. */
  platformsAround(area: number, x: number): readonly Platform[];
}
