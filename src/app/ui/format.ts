// Figures and results in words.

import type { BestRun } from '../../core/progress/save';
import { FULL_PERCENT, isAssisted, type Assists } from '../../core/replay/assists';
import { TICKS_PER_SECOND } from '../../core/rules/units';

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

export function marked(figure: string | number, assists: Assists): string {
  return isAssisted(assists) ? `${figure} (assisted)` : `${figure}`;
}

/** To a hundredth of a second, which tells any two ticks apart. */
export function raceTime(ticks: number): string {
  return `${(ticks / TICKS_PER_SECOND).toFixed(2)} s`;
}
