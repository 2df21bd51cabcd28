// What is remembered about a player, and its stored form. See docs/playing.md.

import { LESSONS, type Lesson } from '../courses/endless/pacing';
import {
  DEFAULT_SETTINGS,
  FULL_PERCENT,
  KEY_ACTIONS,
  MOTION_CHOICES,
  SLOWEST_SPEED_PERCENT,
  type Assists,
  type Settings,
} from './settings';

export const SAVE_VERSION = 1;

export interface BestRun {
  readonly score: number;
  /** The furthest that any run has gone, which need not be the one with the best score. */
  readonly metres: number;
  /** The assists with which the best score was set. */
  readonly assists: Assists;
  /** Those with which the distance was set. Absent, they are the same. */
  readonly metresAssists?: Assists;
}

export interface Save {
  readonly best: BestRun | null;
  readonly learned: readonly Lesson[];
  readonly settings: Settings;
}

export const NEW_SAVE: Save = { best: null, learned: [], settings: DEFAULT_SETTINGS };

type Check = (value: unknown) => boolean;

const isBoolean: Check = (value) => typeof value === 'boolean';
const isText: Check = (value) => typeof value === 'string';

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): Check {
  return (value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
}

function oneOf(choices: readonly unknown[]): Check {
  return (value) => choices.includes(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function shape(fields: Record<string, Check>): Check {
  return (value) =>
    typeof value === 'object' &&
    value !== null &&
    Object.entries(fields).every(([name, check]) =>
      check((value as Record<string, unknown>)[name]),
    );
}

const ASSISTS = {
  speedPercent: wholeNumber(SLOWEST_SPEED_PERCENT, FULL_PERCENT),
  autoHold: isBoolean,
};
const isAssists = shape(ASSISTS);
const isBest = shape({
  score: wholeNumber(0),
  metres: wholeNumber(0),
  assists: isAssists,
  metresAssists: (value) => value === undefined || isAssists(value),
});
const isNewer = shape({ version: wholeNumber(SAVE_VERSION + 1) });
const isSave = shape({
  version: oneOf([SAVE_VERSION]),
  best: (value) => value === null || isBest(value),
  learned: listOf(oneOf(LESSONS)),
  settings: shape({
    ...ASSISTS,
    musicPercent: wholeNumber(0, FULL_PERCENT),
    effectsPercent: wholeNumber(0, FULL_PERCENT),
    haptics: isBoolean,
    motion: oneOf(MOTION_CHOICES),
    highContrast: isBoolean,
    keys: shape(Object.fromEntries(KEY_ACTIONS.map((action) => [action, listOf(isText)]))),
  }),
});

export function writeSave({ best, learned, settings }: Save): string {
  return JSON.stringify({ version: SAVE_VERSION, best, learned, settings });
}

export function readSave(text: string): Save | 'newer' | 'damaged' {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (isNewer(value)) return 'newer';
  if (!isSave(value)) return 'damaged';
  const { best, learned, settings } = value as Save;
  return { best, learned, settings };
}

/** The record after a run. */
export function bestOf(best: BestRun | null, run: BestRun): BestRun {
  if (!best) return run;
  const { score, assists } = run.score > best.score ? run : best;
  const furthest = run.metres > best.metres ? run : best;
  const metresAssists = furthest.metresAssists ?? furthest.assists;
  return { score, metres: furthest.metres, assists, metresAssists };
}
