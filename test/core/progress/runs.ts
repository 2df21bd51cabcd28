// Recordings and a small campaign for the tests of progress.

import type { CourseId } from '../../../src/core/courses/course-id';
import type { Recording } from '../../../src/core/replay/recording';
import { RULES } from '../../../src/core/rules/rules';
import { seconds } from '../../../src/core/rules/units';
import type { Press } from '../../../src/core/sim/presses';

export const PLAIN = { speedPercent: 100, autoHold: false };
export const SLOWED = { speedPercent: 50, autoHold: false };

export const endless = (seed: number): CourseId => ({ kind: 'endless', seed, metres: null });
export const daily = (day: number): CourseId => ({ kind: 'daily', day });
export const stage = (number: number): CourseId => ({ kind: 'stage', number });

export function recorded(
  course: CourseId,
  presses: readonly Press[] = [],
  more: Partial<Recording> = {},
): Recording {
  const ticks = seconds(300);
  return {
    rules: RULES.id,
    course,
    checkpoint: 0,
    presses,
    turns: null,
    ticks,
    assists: PLAIN,
    ...more,
  };
}

/** Two presses a second, as a busy player makes. */
export function tapping(count: number): Press[] {
  return Array.from({ length: count }, (_, index) => [30 * index + 18, 30 * index + 30]);
}

/** A gap, a checkpoint, then fish overhead, spikes, and a keepsake that Roam walks into. */
export const STAGE_TEXT = `whisker level 1
medal 120
map
.........................o.............o.......
...............................................
.@.k...........+................^...........f..
#########....##################################
`;

/** To stand in for the generated stages. */
export const STAGE_SOURCES = [1, 2, 3].map((number) => ({ number, text: STAGE_TEXT, proof: [] }));
