// A day's name, its date, its streak and its time left, in words.

import { startOfDay } from '../../../core/courses/daily';
import type { DailyNight } from '../../../core/courses/daily-night';
import type { District } from '../../../core/level/districts';
import { Random } from '../../../core/rules/random';
import { TWISTS } from './twists';

const MINUTES_PER_HOUR = 60;

const PLACES: Readonly<Record<District, readonly string[]>> = {
  'old-town': ['Gables', 'Belfry', 'Chimneys', 'Attics', 'Cloisters', 'Steeple', 'Mews'],
  harbour: ['Wharf', 'Docks', 'Jetty', 'Moorings', 'Quay', 'Boatyard', 'Tide'],
  market: ['Bazaar', 'Lanterns', 'Awnings', 'Kitchens', 'Arcade', 'Stalls', 'Teahouse'],
  heights: ['Spires', 'Skyline', 'Penthouse', 'Aerials', 'Towers', 'Summit', 'Clouds'],
};

/** From its twist, and the district that it begins in. */
export function nameOf({ seed, twist, district }: DailyNight): string {
  const random = new Random(seed);
  return `The ${random.pick(TWISTS[twist.id].epithets)} ${random.pick(PLACES[district])}`;
}

export function dateOf(
  day: number,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  return new Date(startOfDay(day)).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

export function describeStreak(days: number): string {
  return days === 1 ? '1 day so far' : `${days} days in a row`;
}

export function describeTimeLeft(minutes: number): string {
  const hours = Math.floor(minutes / MINUTES_PER_HOUR);
  return `${hours > 0 ? `${hours} h ` : ''}${minutes % MINUTES_PER_HOUR} min left`;
}

export function capitalised(word: string): string {
  return word.replace(/./, (first) => first.toUpperCase());
}
