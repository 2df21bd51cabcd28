// Runs of every mode, for the golden fixtures.

import { allStages } from '../../src/core/courses/campaign';
import type { CourseId } from '../../src/core/courses/course-id';
import { dailyLine, dailySeed, dayAt } from '../../src/core/courses/daily';
import { provenLine } from '../../src/core/courses/endless/endless-course';
import type { LevelCourse } from '../../src/core/courses/level-course';
import { range } from '../../src/core/physics/numbers';
import { DEFAULT_SETTINGS, SLOWEST_SPEED_PERCENT } from '../../src/core/progress/settings';
import { onlyAssists } from '../../src/core/progress/records';
import type { Recording } from '../../src/core/replay/recording';
import { courseOf, replay } from '../../src/core/replay/replay';
import { Random } from '../../src/core/rules/random';
import { ms, seconds } from '../../src/core/rules/units';
import type { DailyPlan } from '../../src/core/rulesets/daily-plan';
import { DAILY_PLANS } from '../../src/core/rulesets/daily-plans';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import { mergePresses, type Press } from '../../src/core/sim/presses';
import { LEVEL_SOURCES } from '../../src/generated/levels';
import { playCrowd } from '../bots/human/crowd';
import { PROFILES } from '../bots/human/profiles';
import { readLines, readMedalLines, stageFiles } from '../stages/stage-files';

export interface NamedRun {
  readonly name: string;
  readonly recording: Recording;
}

/** Between them, they use every symbol. */
export const EXAMPLES = LEVEL_SOURCES.filter(({ name }) => name === 'tour' || name === 'toys');
export const DAILY_PLAN = DAILY_PLANS.get(ruleset) as DailyPlan;

/** Long enough to meet every speed, element and district. */
const LONG_RUN_TICKS = seconds(360);
const FINISH_METRES = 500;
/** Errors this large bring hits of every kind, and what follows them. */
const CLUMSY = { seeds: 8, slipTicks: ms(200), steadyTicksPerSeed: seconds(25) };
/** One whole round of the twists. */
const TWIST_COUNT = DAILY_PLAN.twists.length;
const FIRST_DAY = TWIST_COUNT * Math.ceil(dayAt(Date.UTC(2027, 0, 1)) / TWIST_COUNT);
export const DAYS = range(FIRST_DAY, FIRST_DAY + TWIST_COUNT - 1);
const BOLD_SEEDS = range(20, 23);

const under = { ruleset };

/** Cut off where it ends, as the game's own recordings are. */
function recorded(
  course: CourseId,
  line: Iterable<Press>,
  more: Partial<Recording> = {},
): Recording {
  const limit = more.ticks ?? LONG_RUN_TICKS;
  const presses: Press[] = [];
  for (const press of line) {
    if (press[0] >= limit) break;
    presses.push(press);
  }
  const assists = onlyAssists(DEFAULT_SETTINGS);
  const whole = {
    rules: ruleset.rules.id,
    course,
    checkpoint: 0,
    presses,
    turns: null,
    assists,
    ...more,
    ticks: limit,
  };
  const ticks = replay(whole).state.tick;
  const played = presses.filter(([down]) => down < ticks);
  return { ...whole, ticks, presses: played.map(([down, up]) => [down, Math.min(up, ticks)]) };
}

/** True to the line up to a tick, and off by chance from then on. */
function slipping({ presses }: Recording, fromTick: number): Press[] {
  const random = new Random(fromTick);
  return mergePresses(
    presses.map(([down, up]) => {
      const slip = down < fromTick ? 0 : random.between(-CLUMSY.slipTicks, CLUMSY.slipTicks);
      return [Math.max(0, down + slip), Math.max(1, up + slip)];
    }),
  );
}

/** As a good player plays for score: with near misses of every grade, Zoomies and mishaps. */
function bold(course: CourseId): Recording {
  const player = { profile: PROFILES.good, attempts: 1, seed: 1, isBold: true };
  const [attempt] = playCrowd(courseOf(course, under), { ...player, mostTicks: LONG_RUN_TICKS });
  return recorded(course, attempt?.presses ?? []);
}

function endlessRuns(): NamedRun[] {
  const endless = (seed: number, metres: number | null = null): CourseId => ({
    kind: 'endless',
    seed,
    metres,
  });
  const assists = { speedPercent: SLOWEST_SPEED_PERCENT, autoHold: true };
  return [
    { name: 'endless, unfinished', recording: recorded(endless(0), provenLine(0, under)) },
    {
      name: 'endless, to a finish',
      recording: recorded(endless(1, FINISH_METRES), provenLine(1, under)),
    },
    { name: 'endless, idle and assisted', recording: recorded(endless(2), [], { assists }) },
    {
      name: 'endless, teaching',
      recording: recorded(
        { kind: 'endless', seed: 3, metres: FINISH_METRES, teaches: true },
        provenLine(3, { ruleset, teaches: true }),
      ),
    },
    ...BOLD_SEEDS.map((seed) => ({
      name: `endless, bold ${seed}`,
      recording: bold(endless(seed)),
    })),
    ...range(1, CLUMSY.seeds).map((number) => {
      const seed = dailySeed(number);
      const steady = recorded(endless(seed), provenLine(seed, under));
      const presses = slipping(steady, number * CLUMSY.steadyTicksPerSeed);
      return { name: `endless, clumsy ${number}`, recording: recorded(endless(seed), presses) };
    }),
  ];
}

function dailyRuns(): NamedRun[] {
  return DAYS.flatMap((day) => {
    const course: CourseId = { kind: 'daily', day };
    return [
      { name: `daily ${day}, to home`, recording: recorded(course, dailyLine(day, under)) },
      { name: `daily ${day}, bold`, recording: bold(course) },
    ];
  });
}

function stageRuns(): NamedRun[] {
  const stages = allStages(under);
  const medalLines = readMedalLines(ruleset);
  return stageFiles().flatMap((file) => {
    const { number } = file;
    const course: CourseId = { kind: 'stage', number };
    const { branches, keepsake } = readLines(file);
    const checkpoint = (courseOf(course, under) as LevelCourse).checkpoints.length;
    const steady = recorded(course, stages[number - 1]?.proof ?? []);
    const { turns, ticks } = keepsake;
    return Object.entries({
      'for score': recorded(course, medalLines[number] ?? []),
      clumsy: recorded(course, slipping(steady, number)),
      'from its last checkpoint': recorded(course, branches.at(-1) ?? [], { checkpoint }),
      'in Roam': recorded(course, keepsake.presses, { turns, ticks }),
    }).map(([how, recording]) => ({ name: `stage ${number}, ${how}`, recording }));
  });
}

function levelRuns(): NamedRun[] {
  return EXAMPLES.flatMap(({ name, text, proof }) =>
    range(1, ruleset.rules.tierSpeeds.length).map((tier) => ({
      name: `${name}, speed ${tier}`,
      recording: recorded({ kind: 'level', text, tier }, proof),
    })),
  );
}

export function runsOfEveryMode(): NamedRun[] {
  return [...endlessRuns(), ...dailyRuns(), ...stageRuns(), ...levelRuns()];
}
