// What is remembered about a player, and its stored form. See docs/progress.md.

import * as v from 'valibot';
import { LESSONS } from '../content/lesson';
import { DraftSchema } from './drafts';
import { LOOKS } from './looks';
import { CountSchema, table, wholeNumber, type Parsed } from '../files/schemas';
import { DAILY_MEDALS } from '../rulesets/daily-plan';
import { AssistsSchema, DEFAULT_SETTINGS, SettingsSchema } from './settings';
import {
  canWait,
  packRun,
  storableGhosts,
  StoredGhostSchema,
  unpackRun,
  WaitingRunSchema,
  type KeptRun,
} from './stored-runs';

export const SAVE_VERSION = 2;

const BestRunSchema = v.object({
  score: CountSchema,
  /** The furthest that any run has gone, which need not be the one with the best score. */
  metres: CountSchema,
  /** The assists with which the best score was set. */
  assists: AssistsSchema,
  /** Those with which the distance was set. Absent, they are the same. */
  metresAssists: v.optional(AssistsSchema),
});
export type BestRun = Parsed<typeof BestRunSchema>;

export const MEDALS = ['finish', 'fish', 'score'] as const;
export type Medal = (typeof MEDALS)[number];

const StageScoreSchema = v.object({
  /** The best of a run from start to finish, or 0 before there is one. */
  score: CountSchema,
  /** Those with which the score was set. */
  assists: AssistsSchema,
});
export type StageScore = Parsed<typeof StageScoreSchema>;

/** The medals and the keepsake were won under any rules, and the score under rules 1. */
const StageRecordSchema = v.object({
  medals: v.array(v.picklist(MEDALS)),
  ...StageScoreSchema.entries,
  keepsake: v.boolean(),
});
export type StageRecord = Parsed<typeof StageRecordSchema>;

const DayRecordSchema = v.object({
  /** The shortest winning time: null before a win, and where the daily is not a race. */
  ticks: v.nullable(wholeNumber(1)),
  score: CountSchema,
  /** Those with which the time was set, or before a win, the score. */
  assists: AssistsSchema,
  /** How many the score won, where the daily has them. */
  medals: v.optional(wholeNumber(0, DAILY_MEDALS.length)),
});
export type DayRecord = Parsed<typeof DayRecordSchema>;

/** Numbers by name. One that is absent is 0, so a new name needs no new version. */
const CountsSchema = table(v.pipe(v.string(), v.regex(/^[a-z][\w-]{0,39}$/)), CountSchema);
export type Counts = Parsed<typeof CountsSchema>;

/** Seven digits keep a day within the calendar. */
const NumberKeySchema = v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,6})$/), v.transform(Number));

/** The records that compare only under one set of rules. */
const ScoresSchema = v.object({
  best: v.nullable(BestRunSchema),
  stages: table(NumberKeySchema, StageScoreSchema),
  days: table(NumberKeySchema, DayRecordSchema),
  /** The results of runs that were begun after their day. */
  lateDays: v.optional(table(NumberKeySchema, DayRecordSchema)),
});
export type Scores = Parsed<typeof ScoresSchema>;

const toRecording = v.transform<v.InferOutput<typeof WaitingRunSchema>, KeptRun>(unpackRun);
const KeptRunSchema = v.pipe(WaitingRunSchema, toRecording);

/** Reading drops any field that is not named here, so nothing else is ever written back. */
const SaveSchema = v.object({
  best: v.nullable(BestRunSchema),
  learned: v.array(v.picklist(LESSONS)),
  /** How many runs have opened with the lessons, and the elements that have been named to the player. */
  teachingRuns: v.optional(CountSchema, 0),
  met: v.optional(v.array(v.string()), []),
  settings: SettingsSchema,
  look: v.optional(v.picklist(LOOKS), LOOKS[0]),
  /** What the player's links are signed with. */
  name: v.optional(v.string()),
  /** The ids of the looks and furnishings that have been won since the cat's room was last opened. */
  unseen: v.optional(v.array(v.string())),
  /** By stage number. */
  stages: v.optional(table(NumberKeySchema, StageRecordSchema), {}),
  /** By date, counted from 1 January 1970. */
  days: v.optional(table(NumberKeySchema, DayRecordSchema), {}),
  /** By the id of any rules but the first, whose own are `best`, `stages` and `days`. See scores.ts. */
  scores: v.optional(table(NumberKeySchema, ScoresSchema), {}),
  /** By mission id. `progress` is the best so far at those that are not done. */
  missions: v.optional(v.object({ done: v.array(v.string()), progress: CountsSchema }), {
    done: [],
    progress: {},
  }),
  figures: v.optional(CountsSchema, {}),
  /** The best run of each course, those most worth keeping first. */
  ghosts: v.optional(v.array(v.pipe(StoredGhostSchema, toRecording)), []),
  /** The run that was under way when the game was last hidden. */
  interrupted: v.nullish(KeptRunSchema, null),
  /** Runs that have ended or given way to another, and are still to be credited. */
  uncredited: v.optional(v.array(KeptRunSchema), []),
  /** For each run that was once interrupted, how many of its ticks are credited. The latest first. */
  counted: v.optional(v.array(v.strictTuple([CountSchema, CountSchema])), []),
  /** The player's own levels, the one last changed first. */
  drafts: v.optional(v.array(DraftSchema), []),
  /** Deleted levels that can still be restored, the one last deleted first. No text is here twice. */
  bin: v.optional(v.array(DraftSchema), []),
});
export type Save = Parsed<typeof SaveSchema>;

const VersionSchema = v.object({ version: wholeNumber(1) });

/** Version 1 had no ids. It held one interrupted run at most, so one id does for every tab. */
const FIRST_RUN_ID = 0;

export const NEW_SAVE: Save = v.parse(SaveSchema, {
  best: null,
  learned: [],
  settings: DEFAULT_SETTINGS,
});

/** A recording that is past its limits is left out, so that it cannot harm the rest. */
export function writeSave(save: Save): string {
  const { ghosts, interrupted, uncredited = [] } = save;
  return JSON.stringify({
    version: SAVE_VERSION,
    ...save,
    ghosts: storableGhosts(ghosts).map(packRun),
    interrupted: interrupted && canWait(interrupted) ? packRun(interrupted) : null,
    uncredited: uncredited.filter(canWait).map(packRun),
  });
}

export function readSave(text: string): Save | 'newer' | 'damaged' {
  try {
    const stored: unknown = JSON.parse(text);
    const { version } = v.parse(VersionSchema, stored);
    if (version > SAVE_VERSION) return 'newer';
    const save = v.parse(SaveSchema, stored, { abortEarly: true });
    const interrupted = save.interrupted && { id: FIRST_RUN_ID, ...save.interrupted };
    return version === 1 ? { ...save, interrupted } : save;
  } catch {
    return 'damaged';
  }
}

/** The record after a run. */
export function bestOf(best: BestRun | null, run: BestRun): BestRun {
  if (!best) return run;
  const { score, assists } = run.score > best.score ? run : best;
  const furthest = run.metres > best.metres ? run : best;
  const metresAssists = furthest.metresAssists ?? furthest.assists;
  return { score, metres: furthest.metres, assists, metresAssists };
}
