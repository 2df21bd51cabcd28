// A run's result, and its margin over another, in words.

import { TICKS_PER_SECOND } from '../rules/units';
import { compareEndings, isTimed, isWonByFinishing, type Ending } from './course-kinds';
import type { Recording } from './recording';

/** Chat apps take a long row of digits for a phone number. */
function points(count: number): string {
  return `${count.toLocaleString('en')} ${count === 1 ? 'point' : 'points'}`;
}

/** To a hundredth of a second, which tells any two ticks apart. */
function time(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(2)} s`;
}

/** As in "scored 320 points". */
export function resultOf(recording: Recording, ending: Ending): string {
  const { ticks, score } = ending;
  return isTimed(recording, ending) ? `finished in ${time(ticks)}` : `scored ${points(score)}`;
}

/** What decided between two runs of a recording's course, as in "by 320 points". */
export function marginOf(recording: Recording, one: Ending, other: Ending): string {
  if (isWonByFinishing(recording, one, other)) return 'by finishing';
  const lead = Math.abs(compareEndings(recording, one, other));
  return `by ${isTimed(recording, one) ? time(lead) : points(lead)}`;
}
