// What is being played: where each run's course comes from, and who plays it.

import { EndlessCourse, provenLine } from '../../core/courses/endless/endless-course';
import type { Course } from '../../core/sim/course';
import type { Press } from '../../core/sim/presses';

export interface Outing {
  readonly course: Course;
  /** The presses that the game makes by itself, or null when a person plays. */
  readonly autoplay: Iterable<Press> | null;
}

export interface Mode {
  readonly steering: boolean;
  readonly keepsRecords: boolean;
  nextOuting(): Outing;
}

export function endlessMode(nextSeed: () => number, autoplay: boolean): Mode {
  return {
    steering: false,
    keepsRecords: !autoplay,
    nextOuting() {
      const seed = nextSeed();
      return { course: new EndlessCourse(seed), autoplay: autoplay ? provenLine(seed) : null };
    },
  };
}
