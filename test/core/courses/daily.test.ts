import {
  DAILY_TARGET,
  dailyCourse,
  dailySeed,
  dayAt,
  startOfDay,
} from '../../../src/core/courses/daily';
import { provenLine } from '../../../src/core/courses/endless/endless-course';
import { range } from '../../../src/core/physics/numbers';
import { seconds } from '../../../src/core/rules/units';
import { Run } from '../../../src/core/sim/run';

const DAY = dayAt(Date.parse('2027-03-01T00:00:00Z'));

test('a day runs from midnight to midnight, UTC, wherever the player is', () => {
  expect(dayAt(Date.parse('2027-03-01T23:59:59.999Z'))).toBe(DAY);
  expect(dayAt(Date.parse('2027-03-02T08:00:00+09:00'))).toBe(DAY);
  expect(dayAt(Date.parse('2027-02-28T23:59:59.999Z'))).toBe(DAY - 1);
  expect(new Date(startOfDay(DAY)).toISOString()).toBe('2027-03-01T00:00:00.000Z');
});

test('no course comes twice in ten years', () => {
  const days = range(DAY, DAY + 3652);
  expect(new Set(days.map(dailySeed)).size).toBe(days.length);
});

test.each(range(DAY, DAY + 6))(
  'day %i is won at its target, by the safe line in under three minutes',
  (day) => {
    const end = new Run(dailyCourse(day)).play(provenLine(dailySeed(day)));
    expect(end).toMatchObject({ outcome: 'finished', hits: 0 });
    expect(end.score).toBeGreaterThanOrEqual(DAILY_TARGET);
    expect(end.score).toBeLessThan(DAILY_TARGET * 1.3);
    expect(end.tick).toBeLessThan(seconds(180));
  },
);
