// Which presses reach a screen that has only just come.

import { InputGuard, type PressSite } from '../../../src/app/shell/input-guard';

const HERE = { x: 100, y: 600 };
const NEARBY = { x: 110, y: 585 };
const ELSEWHERE = { x: 300, y: 200 };

type Timed = [time: number, site: PressSite];

/** The screen comes at time 0. Gives the times of the presses after that which reach it. */
function admitted(kind: 'asked' | 'sudden' | 'run', ...presses: Timed[]) {
  let now = -10_000;
  const guard = new InputGuard(() => now);
  const admits = ([time, site]: Timed) => {
    now = time;
    return guard.admits(site);
  };
  presses.filter(([time]) => time < 0).forEach(admits);
  now = 0;
  guard.screenChanged(kind);
  return presses.filter((press) => press[0] >= 0 && admits(press)).map(([time]) => time);
}

function drumming(site: PressSite, from: number, until: number): Timed[] {
  return Array.from({ length: (until - from) / 200 + 1 }, (_, beat) => [from + beat * 200, site]);
}

describe('a screen that was asked for', () => {
  test('does not get the second tap of two, even if it came late', () => {
    expect(admitted('asked', [-60, HERE], [120, NEARBY], [450, HERE])).toEqual([450]);
    expect(admitted('asked', [-2000, HERE], [50, HERE])).toEqual([]);
  });

  test('gets at once a tap that is aimed elsewhere, and any key', () => {
    expect(admitted('asked', [-60, HERE], [10, ELSEWHERE])).toEqual([10]);
    expect(admitted('asked', [-60, 'Enter'], [10, 'Enter'])).toEqual([10]);
  });
});

test('a run gets every press', () => {
  expect(admitted('run', [-60, HERE], [0, HERE], [50, HERE])).toEqual([0, 50]);
});

describe('the results', () => {
  test.each([HERE, 'Space'])('are not skipped by drumming on %j, until it stops', (site) => {
    expect(admitted('sudden', ...drumming(site, -500, 2500), [3000, site])).toEqual([3000]);
  });

  test('are not skipped by two thumbs that take turns', () => {
    const both = [...drumming(HERE, -500, 1500), ...drumming(ELSEWHERE, -400, 1600)];
    expect(admitted('sudden', ...both.sort(([a], [b]) => a - b))).toEqual([]);
  });

  test('give way at last to a thumb that will not stop', () => {
    expect(admitted('sudden', ...drumming(HERE, -100, 4100))).toEqual([4100]);
  });

  test('take a deliberate retry after a moment, however eager', () => {
    expect(admitted('sudden', [-900, HERE], [200, HERE], [360, HERE])).toEqual([360]);
    expect(admitted('sudden', ...drumming(HERE, -100, 300), [400, ELSEWHERE])).toEqual([400]);
  });
});
