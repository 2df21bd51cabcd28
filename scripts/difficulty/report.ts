// Prints the difficulty curve. docs/difficulty.md says how to read it.

import { parseArgs } from 'node:util';
import { STAGE_COUNT, stageOf } from '../../src/core/courses/campaign';
import { dailyNight, medalsFor, type DailyNight } from '../../src/core/courses/daily-night';
import { range } from '../../src/core/physics/numbers';
import { GRADES } from '../../src/core/rules/loop-rules';
import { DAILY_MEDALS } from '../../src/core/rulesets/daily-plan';
import { DAILY_PLANS } from '../../src/core/rulesets/daily-plans';
import { NEWEST_RULESET, parseRuleset } from '../../src/core/rulesets/look-up';
import type { Ruleset } from '../../src/core/rulesets/ruleset';
import type { RunEvent } from '../../src/core/sim/events';
import { seconds } from '../../src/core/rules/units';
import type { Attempt } from '../bots/human/crowd';
import { PROFILES, scaled, SKILLS, type Profile, type Skill } from '../bots/human/profiles';
import { listenTo, NEAR_MISSES, secondsBetweenChances } from './loop';
import {
  isCleared,
  mean,
  playDailies,
  playEndless,
  playStage,
  quantile,
  secondsOf,
  shareOf,
} from './measure';

const USAGE =
  'Usage: npm run difficulty -- [endless] [loop] [daily] [stages] [medals] [--rules N] [--courses N] [--attempts N] [--seed N] [--scale FACTOR]';
const ATTEMPTS = { stage: 300, medal: 100 };
const LONGEST_RUN_SECONDS = 600;
/** Two nights. */
const CHANCE_SECONDS = 320;
const MOST_NAMED = 4;

interface Options {
  /** Of the endless courses, and the days of the dailies. The first also seeds play on stages. */
  readonly seeds: readonly [number, ...number[]];
  /** On each of those courses. */
  readonly attempts: number;
  readonly ruleset: Ruleset;
  readonly profileOf: (skill: Skill) => Profile;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function quartiles(values: readonly number[]): string {
  if (values.length === 0) return 'none';
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => Math.round(quantile(values, share)));
  return `${median} (${low} to ${high})`;
}

function commonest(names: readonly string[]): string {
  return [...new Set(names)]
    .map((name) => ({ name, share: shareOf(names, (other) => other === name) }))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_NAMED)
    .map(({ name, share }) => `${name} ${percent(share)}`)
    .join(', ');
}

function endless({ seeds, attempts, profileOf, ruleset }: Options): void {
  console.log(`Endless: median seconds (quartiles), stopped at ${LONGEST_RUN_SECONDS}`);

  for (const skill of SKILLS) {
    const runs = playEndless(seeds, {
      ruleset,
      profile: profileOf(skill),
      attempts,
      mostTicks: seconds(LONGEST_RUN_SECONDS),
    });
    const lengths = runs.map(secondsOf);
    const deaths = runs.flatMap(({ end, mishaps }) =>
      end.outcome === 'dead' ? mishaps.slice(-1) : [],
    );
    console.log(`  ${skill}: ${quartiles(lengths)}`);
    console.log(`    ended by: ${commonest(deaths.map(({ harm }) => harm))}`);
    const mishaps = runs.flatMap((run) => run.mishaps);
    const wasted = deaths.length - runs.filter(({ end }) => end.hearts === 0).length;
    console.log(
      `    ended with hearts left: ${wasted} of ${runs.length}, of which by a fall ${runs.filter(({ end }) => end.outcome === 'dead' && end.hearts > 0 && end.lastHarm === 'fall').length}`,
    );
    console.log(`    hurt in: ${commonest(mishaps.map(({ room }) => room ?? 'generated roofs'))}`);
  }
}

function loop({ seeds, attempts, profileOf, ruleset }: Options): void {
  const between = mean(seeds.map((seed) => secondsBetweenChances(ruleset, seed, CHANCE_SECONDS)));
  console.log(
    `The loop, for bold players. A hazard or an alley comes every ${between.toFixed(1)} s.`,
  );
  for (const skill of SKILLS) {
    const players = { ruleset, profile: profileOf(skill), attempts, isBold: true };
    const runs = playEndless(seeds, { ...players, mostTicks: seconds(LONGEST_RUN_SECONDS) });
    const heard = listenTo(ruleset, runs);
    const every = (...events: RunEvent[]): string =>
      `${(heard.seconds / heard.count(...events)).toFixed(1)} s`;
    const share = (...events: RunEvent[]): string => percent(heard.points(...events) / heard.score);
    console.log(
      `  ${skill}: seconds ${quartiles(runs.map(secondsOf))}, score ${quartiles(runs.map(({ end }) => end.score))}`,
    );
    console.log(
      `    score from near misses ${share(...NEAR_MISSES)}, fish ${share('fish', 'prize')}`,
    );
    console.log(
      `    a near miss every ${every(...NEAR_MISSES)}: ${GRADES.map((grade) => `${grade} ${every(grade)}`).join(', ')}`,
    );
    console.log(
      `    an air jump back every ${every('airJumpBack')}, a prize every ${every('prize')}`,
    );
    console.log(
      `    Zoomies every ${every('zoomies')}, for ${percent(heard.zoomiesSeconds / heard.seconds)} of the time`,
    );
  }
}

/** Of each medal, the share of attempts that win it. */
function dailyMedals({ seeds: days, attempts, profileOf, ruleset }: Options): void {
  console.log(`Daily: attempts that win ${DAILY_MEDALS.join(', ')}`);
  const won = new Map<string, Record<string, number[]>>();
  for (const day of days) {
    const night = dailyNight(day, ruleset) as DailyNight;
    for (const skill of SKILLS) {
      const isBold = skill === 'good';
      const runs = playDailies([day], { ruleset, profile: profileOf(skill), attempts, isBold });
      for (const name of [night.twist.name, 'All']) {
        const row = won.get(name) ?? {};
        const counts = (row[`${skill}, ${isBold ? 'bold' : 'careful'}`] ??= []);
        counts.push(...runs.map(({ end }) => medalsFor(night, end.score)));
        won.set(name, row);
      }
    }
  }
  const shares = (counts: number[]): string =>
    DAILY_MEDALS.map((_, index) => percent(shareOf(counts, (count) => count > index))).join(' ');
  const rows = [...won].sort().map(([name, row]) => {
    const cells = Object.entries(row).map(([who, counts]) => [who, shares(counts)] as const);
    return [name, Object.fromEntries(cells)] as const;
  });
  console.table(Object.fromEntries(rows));
}

function daily({ seeds, attempts, profileOf, ruleset }: Options): void {
  if (DAILY_PLANS.has(ruleset)) return dailyMedals({ seeds, attempts, profileOf, ruleset });
  console.log('Daily: wins, and their median seconds (quartiles)');
  for (const skill of SKILLS) {
    for (const isBold of [false, true]) {
      const players = { ruleset, profile: profileOf(skill), attempts, isBold };
      const runs = playDailies(seeds, players);
      const wins = `${percent(shareOf(runs, isCleared))}, ${quartiles(runs.filter(isCleared).map(secondsOf))}`;
      console.log(`  ${skill}, ${isBold ? 'bold' : 'careful'}: ${wins}`);
    }
  }
}

function stages({ seeds: [seed], profileOf, ruleset }: Options): void {
  console.log('Stages: attempts that clear, and hits and falls for each attempt');
  const describe = (runs: readonly Attempt[]): string =>
    `${percent(shareOf(runs, isCleared))}, ${mean(runs.map(({ mishaps }) => mishaps.length)).toFixed(2)}`;
  printStages((number) => {
    const bySkill = SKILLS.map((skill) => {
      const options = { ruleset, profile: profileOf(skill), attempts: ATTEMPTS.stage, seed };
      return [skill, playStage(number, options)] as const;
    });
    const all = bySkill.flatMap(([, runs]) => runs);
    return Object.fromEntries(
      [...bySkill, ['all', all] as const].map(([name, runs]) => [name, describe(runs)]),
    );
  });
}

function medals({ seeds: [seed], profileOf, ruleset }: Options): void {
  console.log('Score medals: attempts by a bold, good player that win them, and its scores');
  printStages((number) => {
    const medal = stageOf(number, { ruleset }).level.medalScore ?? 0;
    const options = {
      ruleset,
      profile: profileOf('good'),
      attempts: ATTEMPTS.medal,
      seed,
      isBold: true,
    };
    const runs = playStage(number, options);
    return {
      medal,
      won: percent(shareOf(runs, (run) => isCleared(run) && run.end.score >= medal)),
      scores: quartiles(runs.filter(isCleared).map(({ end }) => end.score)),
    };
  });
}

function printStages(rowOf: (number: number) => Record<string, string | number>): void {
  console.table(Object.fromEntries(range(1, STAGE_COUNT).map((number) => [number, rowOf(number)])));
}

const PARTS = new Map(Object.entries({ endless, loop, daily, stages, medals }));

function readCommand(): { parts: ((options: Options) => void)[]; options: Options } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rules: { type: 'string', default: `${NEWEST_RULESET.rules.id}` },
      courses: { type: 'string', default: '20' },
      attempts: { type: 'string', default: '10' },
      seed: { type: 'string', default: '1' },
      scale: { type: 'string', default: '1' },
    },
  });
  const numberOf = (name: keyof typeof values, isWhole: boolean): number => {
    const value = Number(values[name]);
    if (value > 0 && (isWhole ? Number.isInteger(value) : Number.isFinite(value))) return value;
    throw new Error(`--${name} must be a ${isWhole ? 'whole ' : ''}number above 0.`);
  };
  const seed = numberOf('seed', true);
  const scale = numberOf('scale', false);
  const parts = (positionals.length > 0 ? positionals : [...PARTS.keys()]).map((name) => {
    const part = PARTS.get(name);
    if (!part) throw new Error(`There is no part "${name}".`);
    return part;
  });
  const seeds = [seed, ...range(seed + 1, seed + numberOf('courses', true) - 1)] as const;
  return {
    parts,
    options: {
      seeds,
      attempts: numberOf('attempts', true),
      ruleset: parseRuleset(values.rules),
      profileOf: (skill) => scaled(PROFILES[skill], scale),
    },
  };
}

let command: ReturnType<typeof readCommand>;
try {
  command = readCommand();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
for (const part of command.parts) part(command.options);
