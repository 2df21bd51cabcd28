// The player's own levels as the save holds them: each as its text, finished or not.

import * as v from 'valibot';
import { CountSchema, wholeNumber, type Parsed } from '../files/schemas';
import { AssistsSchema } from './settings';
import { RUN_LIMITS } from './stored-runs';

/** In characters of the stored JSON. A 60 s level takes about 11,000. */
export const DRAFT_ROOM = 1_000_000;

/** A run from the start to the finish, on the level as it then was. */
const MakersRunSchema = v.object({
  rules: CountSchema,
  presses: v.pipe(
    v.array(v.strictTuple([CountSchema, CountSchema])),
    v.everyItem(([down, up], at, all) => down < up && down >= (all[at - 1]?.[1] ?? 0)),
  ),
  ticks: wholeNumber(0, RUN_LIMITS.ticks),
  assists: AssistsSchema,
});
export type MakersRun = Parsed<typeof MakersRunSchema>;

export const DraftSchema = v.object({
  /** Tells it from the other drafts of one save. */
  id: CountSchema,
  text: v.string(),
  run: v.nullable(MakersRunSchema),
});
export type Draft = Parsed<typeof DraftSchema>;

export const isDraft = (value: unknown): boolean => v.is(DraftSchema, value);
