// Times the simulation on the seed given as its argument, and prints the timings as JSON.

import { EndlessCourse, provenLine } from '../../src/core/courses/endless/endless-course';
import { LevelCourse } from '../../src/core/courses/level-course';
import { readLevel } from '../../src/core/level/read-level';
import { range } from '../../src/core/physics/numbers';
import { seconds } from '../../src/core/rules/units';
import type { Course } from '../../src/core/sim/course';
import type { Press } from '../../src/core/sim/presses';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import { Run } from '../../src/core/sim/run';

/** In microseconds a tick. */
export type Timing = Record<'endless' | 'short' | 'long', number>;

const ENDLESS_METRES = 20_000;
const TICKS_PER_TIMING = 200_000;
const TIMINGS = 7;

/** Repeated to make a level: fish to take, and hazards that are near but out of reach. */
const STRIP = [
  '...d......d.....d...',
  '....................',
  '....................',
  '....................',
  '....................',
  '....................',
  '..ooo......ooo......',
  '....................',
  '......ooo......ooo..',
  '#####=====##########',
];
const STRIPS = { short: 20, long: 200 };
const HOP = { every: seconds(1), held: seconds(0.1) };

function levelOf(strips: number): Course {
  const rows = STRIP.map((row, index) => {
    const [start, finish] = index === STRIP.length - 2 ? ['.@', 'f.'] : [row[0], row[0]];
    return `${start?.padEnd(2, start)}${row.repeat(strips)}${finish?.padEnd(2, finish)}`;
  });
  return new LevelCourse(readLevel(['whisker level 1', 'map', ...rows].join('\n')));
}

function* hops(): Generator<Press> {
  for (let tick = 0; ; tick += HOP.every) yield [tick, tick + HOP.held];
}

/** In CPU time, over as many whole runs as make a fair timing. */
function microsecondsPerTick(course: () => Course, presses: () => Iterable<Press>): number {
  const before = process.cpuUsage();
  let ticks = 0;
  while (ticks < TICKS_PER_TIMING) {
    const { outcome, tick } = new Run(course()).play(presses());
    if (outcome !== 'finished') throw new Error(`A timed run ended early, at tick ${tick}.`);
    ticks += tick;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / ticks;
}

const seed = Number(process.argv[2]);
const endless = (): Course => new EndlessCourse(seed, { ruleset, metres: ENDLESS_METRES });
const [shortLevel, longLevel] = [levelOf(STRIPS.short), levelOf(STRIPS.long)];
const timings = range(1, TIMINGS).map((): Timing => ({
  endless: microsecondsPerTick(endless, () => provenLine(seed, { ruleset })),
  short: microsecondsPerTick(() => shortLevel, hops),
  long: microsecondsPerTick(() => longLevel, hops),
}));
console.log(JSON.stringify(timings));
