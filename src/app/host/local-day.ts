// The date on the player's own calendar, counted from 1 January 1970.

import { dayAt, startOfDay } from '../../core/courses/daily';
import type { Host } from './host';

const MS_PER_MINUTE = 60_000;

interface Hosted {
  readonly host: Pick<Host, 'now' | 'timeZoneOffset'>;
}

function offsetAt({ host }: Hosted, time: number): number {
  return host.timeZoneOffset(time) * MS_PER_MINUTE;
}

export function todayOf(game: Hosted, time = game.host.now()): number {
  return dayAt(time - offsetAt(game, time));
}

/** Rounded up. The clocks may change before midnight, or at it. */
export function minutesLeftToday(game: Hosted): number {
  const now = game.host.now();
  const tomorrow = todayOf(game, now) + 1;
  const unchanged = startOfDay(tomorrow) + offsetAt(game, now);
  const changed = startOfDay(tomorrow) + offsetAt(game, unchanged);
  const midnight = todayOf(game, changed) === tomorrow ? changed : unchanged;
  return Math.ceil((midnight - now) / MS_PER_MINUTE);
}
