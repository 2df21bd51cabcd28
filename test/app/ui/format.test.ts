import type { RunResult } from '../../../src/app/play/play';
import { describeAssists, formatMetres, formatTime } from '../../../src/app/ui/format';
import { quipFor } from '../../../src/app/play/quips';

test.each([
  [0, '0:00'],
  [59.99, '0:59'],
  [65, '1:05'],
  [3600, '60:00'],
])('%d seconds read %s', (seconds, text) => expect(formatTime(seconds)).toBe(text));

test('a metre counts only once it is run', () => expect(formatMetres(411.9)).toBe('411 m'));

test.each([
  [100, false, ''],
  [70, false, '70% speed'],
  [100, true, 'no holding'],
  [50, true, '50% speed, no holding'],
])('speed %d and auto-hold %s are described as "%s"', (speedPercent, autoHold, text) => {
  expect(describeAssists({ speedPercent, autoHold })).toBe(text);
});

test('every ending has several lines of its own', () => {
  const endings = 'fall stuck wall spikes rat drone crow vent finish'.split(' ');
  const lines = endings.flatMap((ending) =>
    [0, 1, 2].map((score) => quipFor({ ending, score, metres: 12.5, fish: 3 } as RunResult)),
  );
  expect(lines).not.toContain('');
  expect(new Set(lines).size).toBe(lines.length);
});
