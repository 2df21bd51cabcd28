// Figures and results in words.

import type { BestRun } from '../../core/progress/save';
import { FULL_PERCENT, isAssisted, type Assists } from '../../core/progress/settings';

const SECONDS_PER_MINUTE = 60;

/** Whole minutes and seconds, as in 1:05. */
export function formatTime(seconds: number): string {
  const rest = Math.floor(seconds) % SECONDS_PER_MINUTE;
  return `${Math.floor(seconds / SECONDS_PER_MINUTE)}:${String(rest).padStart(2, '0')}`;
}

export function formatMetres(metres: number): string {
  return `${Math.floor(metres)} m`;
}

/** The assists in use, or '' when there are none. */
export function describeAssists({ speedPercent, autoHold }: Assists): string {
  const used = [speedPercent < FULL_PERCENT && `${speedPercent}% speed`, autoHold && 'no holding'];
  return used.filter(Boolean).join(', ');
}

/** Says which of a record's two figures had help, or '' when neither did. */
export function markRecord({ assists, metresAssists = assists }: BestRun): string {
  if (!isAssisted(assists)) return isAssisted(metresAssists) ? '(distance assisted)' : '';
  return isAssisted(metresAssists) ? '(assisted)' : '(score assisted)';
}
