import { advise } from '../../../src/core/coach/advise';
import type { CourseId } from '../../../src/core/courses/course-id';
import type { Recording } from '../../../src/core/replay/recording';
import { beginRun, replay } from '../../../src/core/replay/replay';
import { seconds, TILE } from '../../../src/core/rules/units';
import type { Press } from '../../../src/core/sim/presses';
import { faultsOf, recordingOf } from './deaths';

function drawn(drawing: string): CourseId {
  return { kind: 'level', tier: 1, text: `whisker level 1\nmap\n${drawing.replace(/^ +/gm, '')}` };
}

/** The hero leaves the first roof on about tick 87. */
const gap = (width: number) =>
  drawn(`
    .@${'.'.repeat(40 + width)}F
    ${'#'.repeat(12)}${'.'.repeat(width)}${'#'.repeat(31)}`);

const full = (down: number): Press => [down, down + 27];
const tap = (down: number): Press => [down, down + 3];

/** The advice for a death, once it has been seen to be true. */
function coached(course: CourseId, presses: Press[], rest?: Partial<Recording>) {
  const recording = recordingOf(course, presses, rest);
  const death = replay(recording).state;
  expect(death.outcome).toBe('dead');
  const advice = advise(recording)!;
  expect(advice).not.toBeNull();
  expect(faultsOf(recording, advice)).toEqual([]);
  return { ...advice, death };
}

function isClean(course: CourseId, presses: Press[]) {
  const { outcome, hits } = beginRun({ course, checkpoint: 0, turns: null }).play(presses);
  return outcome === 'finished' && hits === 0;
}

/** Beyond a girder there is no wall to scramble up, so a miss is a fall. */
const NARROW_GAP = drawn(`
  .@............................F
  ############..=================`);

const WALL = drawn(`
  ..............##..............
  ..............##..............
  ..............##..............
  ..............##..............
  ..............##..............
  .@............##.............F
  ##############################`);

const THREE = (symbol: string) =>
  drawn(`
    .......................................................................
    .@............${symbol}..................${symbol}..................${symbol}.................F
    #######################################################################`);

/** Two hearts go on the first spikes. Only a short hop passes the last. */
const SQUEEZE = drawn(`
  .................................................vvvvvvvv.............
  ......................................................................
  ......................................................................
  .@............^..................^..................^................F
  ######################################################################`);
const SQUEEZE_TICK = recordingOf(SQUEEZE, []).ticks;

describe('the words', () => {
  test.each<[string, CourseId, Press[], RegExp]>([
    ['an early jump', gap(5), [full(72)], /^Jump \d+0 ms later$/],
    [
      'a late jump',
      THREE('!'),
      [full(recordingOf(THREE('!'), []).ticks - 4)],
      /^Jump \d+0 ms earlier$/,
    ],
    ['a tap', gap(5), [tap(86)], /^Hold longer$/],
    ['a hold', SQUEEZE, [full(SQUEEZE_TICK - 8)], /^Let go sooner$/],
    ['a tapped air jump', gap(5), [tap(70), tap(80)], /^Hold the air jump longer$/],
    ['an early air jump', gap(9), [full(86), full(104)], /^Air jump \d+0 ms later$/],
    ['no air jump', gap(9), [full(86)], /^You had an air jump left$/],
    ['no jump', NARROW_GAP, [], /^Jump here$/],
    ['no long jump', gap(5), [], /^Jump here and hold$/],
    ['two faults', gap(10), [full(76)], /^Jump \d+0 ms later, then air jump$/],
  ])('for %s', (_, course, presses, words) => {
    expect(coached(course, presses).words).toMatch(words);
  });

  test('for a jump that should not have been made', () => {
    const lid = drawn(`
      ....vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv....
      ............................................................
      .@.........................................................F
      ############################################################`);
    expect(coached(lid, [full(60), full(200), full(340)]).words).toBe('Skip that jump');
  });

  test.each([100, 50])('give real time at %i%% speed', (speedPercent) => {
    const { words, presses } = coached(gap(5), [full(72)], {
      assists: { speedPercent, autoHold: false },
    });
    const realMs = ((presses[0]![0] - 72) / 60) * 1000 * (100 / speedPercent);
    expect(Math.abs(Number(/\d+/.exec(words)) - realMs)).toBeLessThanOrEqual(5);
  });

  test('do not ask for a hold that the game makes', () => {
    const assists = { speedPercent: 100, autoHold: true };
    expect(coached(gap(5), [], { assists }).words).toBe('Jump here');
  });
});

describe('the change', () => {
  test('is the smallest that also works two ticks either side', () => {
    const [[down]] = coached(gap(5), [full(72)]).presses as [Press];
    const works = [-3, -2, -1, 0, 1, 2].map((error) => isClean(gap(5), [full(down + error)]));
    expect(works).toEqual([false, true, true, true, true, true]);
  });

  test('leaves earlier presses alone', () => {
    const { presses } = coached(gap(5), [tap(10), tap(86)]);
    expect(presses).toEqual([tap(10), [86, expect.any(Number)]]);
  });

  test('is not put off by drumming during the fall', () => {
    const drumming = [92, 98, 104, 110, 116].map(tap);
    expect(coached(gap(5), [tap(70), tap(80), ...drumming]).words).toBe('Hold the air jump longer');
  });

  test('mends the hit that led to a fall', () => {
    const { death, presses } = coached(gap(5), [full(72)]);
    expect(death).toMatchObject({ lastHarm: 'fall', hits: 1 });
    expect(isClean(gap(5), presses)).toBe(true);
  });

  test('mends the hit that left the hero stuck', () => {
    const { death, presses } = coached(WALL, [full(70)]);
    expect(death).toMatchObject({ lastHarm: 'stuck', hits: 1 });
    expect(isClean(WALL, presses)).toBe(true);
  });

  test.each([
    ['spikes', '^'],
    ['rat', 'r'],
    ['drone', 'd'],
    ['crow', 'c'],
    ['vent', '!'],
  ])('mends only the last of three hits far apart, by %s', (harm, symbol) => {
    const { death, presses } = coached(THREE(symbol), []);
    expect(death.lastHarm).toBe(harm);
    expect(presses[0]![0]).toBeGreaterThan(death.tick - seconds(1));
  });

  test('comes with a line over what follows', () => {
    const twoGaps = drawn(`
      .@......................................F
      ############..========...================`);
    const { presses } = coached(twoGaps, []);
    expect(presses).toHaveLength(2);
    expect(isClean(twoGaps, presses)).toBe(true);
  });

  test('is found for a run from a checkpoint, and behind a door', () => {
    const level = drawn(`
      .@......+....n.......F
      ###..#################
      door cellar
      area cellar
      map
      .@............F
      ########..=====`);
    expect(coached(level, [], { checkpoint: 1 }).death.area).toBe(1);
  });
});

test('the arcs begin together just before they part, and the better one ends on the roof', () => {
  const { real, better } = coached(gap(9), [full(86)]);
  expect(real.findIndex(({ y }, tick) => y !== better[tick]!.y)).toBe(6);
  expect(better.at(-1)!.y).toBe(TILE);
  expect(better.at(-1)!.x).toBeGreaterThan(real.at(-1)!.x);
});

describe('it says nothing', () => {
  test('of a gap that cannot be crossed', () => {
    expect(advise(recordingOf(gap(14), [full(86)]))).toBeNull();
  });

  test('of a landing with no way on', () => {
    const trap = drawn(`
      .@.............................................F
      ############..####....................##########`);
    expect(advise(recordingOf(trap, []))).toBeNull();
  });

  test('of a run that finished, or is not over', () => {
    expect(advise(recordingOf(gap(5), [full(86)]))).toBeNull();
    expect(advise({ ...recordingOf(gap(5), []), ticks: 50 })).toBeNull();
  });

  test('of a steered run, or one under other rules', () => {
    const recording = recordingOf(gap(5), []);
    expect(advise({ ...recording, turns: [[0, 1]] })).toBeNull();
    expect(advise({ ...recording, rules: recording.rules + 1 })).toBeNull();
  });
});
