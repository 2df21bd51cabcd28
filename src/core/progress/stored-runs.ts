// The stored form of a recording, and the room that recordings may take in a save.

import * as v from 'valibot';
import { CourseIdSchema } from '../courses/course-id';
import type { Recording, Turn } from '../replay/recording';
import { seconds } from '../rules/units';
import type { Steer } from '../sim/input';
import type { Press } from '../sim/presses';
import { CountSchema, wholeNumber, type Parsed } from '../files/schemas';
import { AssistsSchema } from './settings';

/** For a ghost. Characters are those of the stored JSON, of which a press takes about six. */
export const RUN_LIMITS = {
  ticks: seconds(60 * 60),
  characters: 20_000,
  /** Of all the ghosts together. */
  ghostCharacters: 60_000,
} as const;

/** For a run that waits to be resumed or credited, which is never left out to save room. */
export const WAITING_LIMITS = { ticks: 12 * RUN_LIMITS.ticks, characters: 300_000 };

/** A recording, and if it was ever stored unfinished, the id that all copies of its run share. */
export interface KeptRun extends Recording {
  readonly id?: number;
  /** A daily that was begun after its day. */
  readonly isLate?: true;
}

const sizeOf = (value: unknown): number => JSON.stringify(value ?? null).length;

/** A flat list in which a number of ticks and another value take turns. */
function ticksAnd(other: v.GenericSchema<number>, mostTicks: number): v.GenericSchema<number[]> {
  const ticks = wholeNumber(0, mostTicks);
  return v.pipe(
    v.array(v.number()),
    v.check((list) => list.length % 2 === 0),
    v.everyItem((item, index) => v.is(index % 2 ? other : ticks, item)),
  );
}

/** Each tick is counted from the one before it, which keeps the numbers short. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- It is the stored type.
function runWithin({ ticks, characters }: { ticks: number; characters: number }) {
  return v.pipe(
    v.custom<unknown>((run) => sizeOf(run) <= characters),
    v.object({
      rules: wholeNumber(1),
      course: CourseIdSchema,
      checkpoint: CountSchema,
      /** Ticks released, ticks held, ticks released, and so on. */
      presses: ticksAnd(wholeNumber(1, ticks), ticks),
      /** Ticks waited, a direction, ticks waited, and so on. */
      turns: v.nullable(ticksAnd(wholeNumber(-1, 1), ticks)),
      ticks: wholeNumber(0, ticks),
      assists: AssistsSchema,
      id: v.optional(CountSchema),
      isLate: v.optional(v.literal(true)),
    }),
  );
}

const StoredRunSchema = runWithin(RUN_LIMITS);
export const WaitingRunSchema = runWithin(WAITING_LIMITS);
export type StoredRun = Parsed<typeof StoredRunSchema>;

export const StoredGhostSchema = v.pipe(
  StoredRunSchema,
  v.check((run) => run.checkpoint === 0 && !run.turns),
);

export const isStoredRun = (value: unknown): boolean => v.is(StoredRunSchema, value);
export const isStoredGhost = (value: unknown): boolean => v.is(StoredGhostSchema, value);

export const canWait = (run: KeptRun): boolean => v.is(WaitingRunSchema, packRun(run));

export function packRun(recording: KeptRun): StoredRun {
  const { presses, turns } = recording;
  return {
    ...recording,
    presses: presses.flatMap(([down, up], at) => [down - (presses[at - 1]?.[1] ?? 0), up - down]),
    turns: turns && turns.flatMap(([tick, steer], at) => [tick - (turns[at - 1]?.[0] ?? 0), steer]),
  };
}

export function unpackRun(run: StoredRun): KeptRun {
  let pressTick = 0;
  let turnTick = 0;
  return {
    ...run,
    presses: inPairs(run.presses, (gap, held): Press => [(pressTick += gap), (pressTick += held)]),
    turns:
      run.turns && inPairs(run.turns, (wait, steer): Turn => [(turnTick += wait), steer as Steer]),
  };
}

function inPairs<Pair>(list: readonly number[], join: (a: number, b: number) => Pair): Pair[] {
  return list.flatMap((item, at) => (at % 2 ? [join(list[at - 1] as number, item)] : []));
}

/** Leaves out any that cannot be stored, and then as many from the end as do not fit. */
export function storableGhosts(ghosts: readonly Recording[]): Recording[] {
  let room: number = RUN_LIMITS.ghostCharacters;
  return ghosts.filter((ghost) => {
    const run = packRun(ghost);
    return isStoredGhost(run) && (room -= sizeOf(run) + ','.length) > 0;
  });
}
