// What `run` and `verify` print. It depends only on the recording, so the two always agree.

import { HAZARDS } from '../core/content/things';
import type { CourseId } from '../core/courses/course-id';
import { startOfDay } from '../core/courses/daily';
import { dailyNight, medalsFor, numbered } from '../core/courses/daily-night';
import type { LevelCourse } from '../core/courses/level-course';
import { FULL_PERCENT, isAssisted, type Assists } from '../core/progress/settings';
import { LinkError, writeLink } from '../core/replay/link';
import type { Recording } from '../core/replay/recording';
import { TICKS_PER_SECOND } from '../core/rules/units';
import { DAILY_MEDALS } from '../core/rulesets/daily-plan';
import { rulesetOf } from '../core/rulesets/look-up';
import type { Course } from '../core/sim/course';
import type { Harm } from '../core/sim/events';
import type { Run } from '../core/sim/run';
import type { RunState } from '../core/sim/run-state';
import { nameEndless, nameLevel } from './course-choice';
import { printable, printableJson } from './printable';
import { counted } from './words';

const CAUSES: Readonly<Record<Harm, { readonly cause: string }>> = {
  fall: { cause: 'a fall' },
  stuck: { cause: 'getting stuck' },
  wall: { cause: 'a wall' },
  ...HAZARDS,
};

export interface ReportOptions {
  readonly linkAddress: string;
  readonly json: boolean | undefined;
  /** The sender's, from a link. */
  readonly name?: string;
}

function nameCourse(id: CourseId, course: Course): string {
  switch (id.kind) {
    case 'endless':
      return nameEndless(id);
    case 'daily': {
      const date = new Date(startOfDay(id.day)).toISOString().replace(/T.*/, '');
      const night = dailyNight(id.day, rulesetOf(course.rules.id));
      return night
        ? `${numbered(night)} of ${date}, "${night.twist.name}"`
        : `The daily of ${date}`;
    }
    case 'stage':
      return `Stage ${id.number}, "${printable((course as LevelCourse).level.title)}"`;
    case 'level':
      return nameLevel(course as LevelCourse);
  }
}

function describeEnd({ outcome, lastHarm }: RunState): string {
  if (outcome === 'running') return 'unfinished, as the recording stops with the cat still running';
  return outcome === 'dead' && lastHarm ? `dead, from ${CAUSES[lastHarm].cause}` : outcome;
}

function describeAssists({ speedPercent, autoHold }: Assists): string {
  const speed = speedPercent < FULL_PERCENT ? [`${speedPercent}% speed`] : [];
  return [...speed, ...(autoHold ? ['auto-hold'] : [])].join(' and ');
}

function describeRun(
  { rules, course: id, checkpoint, assists }: Recording,
  { course, state }: Run,
): string {
  const { tick, metres, score, hits } = state;
  const time = `${counted(tick, 'tick')} (${(tick / TICKS_PER_SECOND).toFixed(1)} s)`;
  const lines = [
    `${nameCourse(id, course)}: ${describeEnd(state)}.`,
    `${metres} m in ${time}, ${counted(score, 'point')}, ${counted(hits, 'hit')}.`,
    `Played under rules ${rules}.`,
  ];
  const night = id.kind === 'daily' && dailyNight(id.day, rulesetOf(rules));
  if (night) lines.push(`Medal: ${DAILY_MEDALS[medalsFor(night, score) - 1] ?? 'none'}.`);
  if (checkpoint > 0) lines.push(`It began at checkpoint ${checkpoint}.`);
  if (isAssisted(assists)) lines.push(`Assisted: ${describeAssists(assists)}.`);
  return lines.join('\n');
}

/** Under rules that catch no fall, the only one that there can be ends the run. */
function fallsOf({ course, state: { falls, lastHarm } }: Run): number {
  return course.rules.rescue ? falls : Number(lastHarm === 'fall');
}

function tryLink(recording: Recording, address: string, name?: string): string | LinkError {
  try {
    return writeLink(recording, address, { name });
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

/** @param run The recording's run, after its last step. */
export function reportRun(
  recording: Recording,
  run: Run,
  { linkAddress, json, name }: ReportOptions,
): string {
  const link = tryLink(recording, linkAddress, name);
  const isLinked = typeof link === 'string';
  const sender = name ? `Sent by "${printable(name)}".\n` : '';
  if (!json)
    return `${sender}${describeRun(recording, run)}\n${isLinked ? link : `No link. ${link.message}`}`;

  const { rules, checkpoint, assists } = recording;
  const { outcome, tick: ticks, metres, score, hits, tally } = run.state;
  return printableJson({
    outcome: outcome === 'running' ? 'unfinished' : outcome,
    ticks,
    metres,
    score,
    hits,
    nearMisses: tally?.grazes ?? 0,
    falls: fallsOf(run),
    rules,
    ...(checkpoint > 0 && { checkpoint }),
    ...(isAssisted(assists) && { assists }),
    ...(name && { name }),
    link: isLinked ? link : null,
  });
}
