// The table of the kinds of course: how each is built, proved, linked, won and named. What a save
// holds of each is beside CourseId, since the first load needs that and none of this.

import { medalsWon, STAGE_COUNT, stageOf } from '../courses/campaign';
import type { CourseId } from '../courses/course-id';
import { dailyCourse, dailyLine, startOfDay } from '../courses/daily';
import { dailyNight, medalsFor, numbered } from '../courses/daily-night';
import { EndlessCourse, provenLine } from '../courses/endless/endless-course';
import { LevelCourse } from '../courses/level-course';
import { readLevel } from '../level/read-level';
import { DAILY_PLANS } from '../rulesets/daily-plans';
import { rulesetOf } from '../rulesets/look-up';
import type { Ruleset } from '../rulesets/ruleset';
import type { Course } from '../sim/course';
import type { Press } from '../sim/presses';
import type { Run } from '../sim/run';
import type { RunState } from '../sim/run-state';
import type { BitReader, BitWriter } from './link-bits';
import { LinkError } from './link-error';
import { packText, unpackText } from './packed-text';
import type { Recording } from './recording';

/**
 * Which of two runs is the better: by `score` alone; a `finish` first, and then by score; or a
 * finish first, and of two finishes the less `time`.
 */
type Ranking = 'score' | 'finish' | 'time';

export interface CourseKind<Id extends CourseId = CourseId> {
  /** Stands for the kind in a link, so it never changes. */
  readonly code: number;
  /** 'finish' unless given. */
  ranking?(ruleset: Ruleset): Ranking;
  /** Names the course in a shared message and on its link's page. */
  title(id: Id, ruleset: Ruleset): string;
  /** What a run that has ended won, as emoji for those two places, or ''. */
  medal?(id: Id, run: Run, recording: Recording): string;
  /** @throws RangeError or LevelError when there is no such course. */
  build(id: Id, ruleset: Ruleset): Course;
  /** From the start. Absent where finding one would take a search. */
  provenLine?(id: Id, ruleset: Ruleset): Iterable<Press>;
  /** When a save is short of room, the ghosts with most of this are kept. */
  ghostWorth(id: Id): number;
  write(writer: BitWriter, id: Id, ruleset: Ruleset): void;
  /** @throws LinkError */
  read(reader: BitReader, ruleset: Ruleset): Id;
}

/** Stands for the metres of a course with no finish. */
const NO_END = 0;
/** 31 December 9999, so that every day can be shown as a date. */
const LAST_DAY = 2_932_896;
const LEAST_WORTH = -1;
const MEDAL = '🏅';
const DAILY_EMOJI = ['🥉', '🥈', '🥇', '💎'];
const LONG_DATE = { dateStyle: 'long', timeZone: 'UTC' } as const;

export const COURSE_KINDS: {
  readonly [Kind in CourseId['kind']]: CourseKind<CourseId & { kind: Kind }>;
} = {
  endless: {
    code: 0,
    title: () => 'Rooftop run',
    build: ({ seed, metres, teaches }, ruleset) =>
      new EndlessCourse(seed, { ruleset, teaches, metres: metres ?? Infinity }),
    provenLine: ({ seed, teaches }, ruleset) => provenLine(seed, { ruleset, teaches }),
    ghostWorth: () => LEAST_WORTH,
    write(writer, { seed, metres, teaches = false }, { pacing }) {
      writer.number(seed);
      writer.number(metres ?? NO_END);
      if (pacing.nights) writer.flag(teaches);
    },
    read(reader, { pacing }) {
      const [seed, metres] = [reader.number(), reader.number()];
      const id = { kind: 'endless', seed, metres: metres === NO_END ? null : metres } as const;
      return pacing.nights && reader.flag() ? { ...id, teaches: true } : id;
    },
  },

  daily: {
    code: 1,
    ranking: (ruleset) => (DAILY_PLANS.has(ruleset) ? 'score' : 'time'),
    title({ day }, ruleset) {
      const night = dailyNight(day, ruleset);
      if (night) return `${numbered(night)}: ${night.twist.name}`;
      return `Daily of ${new Intl.DateTimeFormat('en-GB', LONG_DATE).format(startOfDay(day))}`;
    },
    medal({ day }, { state }, { rules }) {
      const night = dailyNight(day, rulesetOf(rules));
      if (night) return DAILY_EMOJI[medalsFor(night, state.score) - 1] ?? '';
      return state.outcome === 'finished' ? MEDAL : '';
    },
    build: ({ day }, ruleset) => dailyCourse(day, { ruleset }),
    provenLine: ({ day }, ruleset) => dailyLine(day, { ruleset }),
    ghostWorth: ({ day }) => day,
    write: (writer, { day }) => writer.number(day),
    read: (reader) => ({ kind: 'daily', day: reader.number(0, LAST_DAY) }),
  },

  stage: {
    code: 2,
    title: ({ number }, ruleset) => `Stage ${number}: ${stageOf(number, { ruleset }).level.title}`,
    medal({ number }, { state }, { rules, checkpoint }) {
      const stage = stageOf(number, { ruleset: rulesetOf(rules) });
      return MEDAL.repeat(medalsWon(stage, state, checkpoint).length);
    },
    build: ({ number }, ruleset) =>
      new LevelCourse(stageOf(number, { ruleset }).level, undefined, ruleset.rules),
    provenLine: ({ number }, ruleset) => stageOf(number, { ruleset }).proof,
    ghostWorth: () => Number.MAX_SAFE_INTEGER,
    write: (writer, { number }) => writer.number(number),
    read(reader) {
      const number = reader.number(1);
      if (number > STAGE_COUNT) throw new LinkError('stage');
      return { kind: 'stage', number };
    },
  },

  level: {
    code: 3,
    title: ({ text }, ruleset) => readLevel(text, ruleset).title,
    build: ({ text, tier }, ruleset) =>
      new LevelCourse(readLevel(text, ruleset), tier, ruleset.rules),
    ghostWorth: () => LEAST_WORTH,
    write(writer, { text, tier }) {
      writer.number(tier);
      writer.bytes(packText(text));
    },
    read(reader, { rules }) {
      const tier = reader.number(1, rules.tierSpeeds.length);
      return { kind: 'level', tier, text: unpackText(reader.bytes()) };
    },
  },
};

export function kindOf(id: CourseId): CourseKind {
  return COURSE_KINDS[id.kind];
}

/** How a run ended. */
export interface Ending {
  readonly isFinished: boolean;
  readonly ticks: number;
  readonly score: number;
}

export function endingOf({ outcome, tick, score }: RunState): Ending {
  return { isFinished: outcome === 'finished', ticks: tick, score };
}

function rankingOf({ course, rules }: Recording): Ranking {
  return kindOf(course).ranking?.(rulesetOf(rules)) ?? 'finish';
}

/** Whether it is the run's time that a rival must beat, and not its score. */
export function isTimed(recording: Recording, { isFinished }: Ending): boolean {
  return isFinished && rankingOf(recording) === 'time';
}

export function isWonByFinishing(recording: Recording, one: Ending, other: Ending): boolean {
  return one.isFinished !== other.isFinished && rankingOf(recording) !== 'score';
}

/** Of two runs of a recording's course: positive if the first is the better, and 0 for a tie. */
export function compareEndings(recording: Recording, one: Ending, other: Ending): number {
  if (isWonByFinishing(recording, one, other)) return one.isFinished ? 1 : -1;
  return isTimed(recording, one) ? other.ticks - one.ticks : one.score - other.score;
}
