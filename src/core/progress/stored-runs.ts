// The stored form of a recording, and the room that recordings may take in a save.

import * as v from 'valibot';
import type { Recording, Turn } from '../replay/recording';
import { seconds } from '../rules/units';
import type { Steer } from '../sim/input';
import type { Press } from '../sim/presses';
import { CountSchema, wholeNumber, type Parsed } from './schemas';
import { AssistsSchema } from './settings';
import { CourseSchema } from './stored-course';

/** Characters are those of the stored JSON. A press takes about six. */
export const RUN_LIMITS = {
  ticks: seconds(60 * 60),
  characters: 20_000,
  /** Of all the ghosts together. The interrupted run has its own room. */
  ghostCharacters: 60_000,
} as const;

const TicksSchema = wholeNumber(0, RUN_LIMITS.ticks);

/** A flat list in which a number of ticks and another value take turns. */
function ticksAnd(other: v.GenericSchema<number>): v.GenericSchema<number[]> {
  return v.pipe(
    v.array(v.number()),
    v.check((list) => list.length % 2 === 0),
    v.everyItem((item, index) => v.is(index % 2 ? other : TicksSchema, item)),
  );
}

const sizeOf = (value: unknown): number => JSON.stringify(value ?? null).length;

/** Each tick is counted from the one before it, which keeps the numbers short. */
export const StoredRunSchema = v.pipe(
  v.custom<unknown>((run) => sizeOf(run) <= RUN_LIMITS.characters),
  v.object({
    rules: wholeNumber(1),
    course: CourseSchema,
    checkpoint: CountSchema,
    /** Ticks released, ticks held, ticks released, and so on. */
    presses: ticksAnd(wholeNumber(1, RUN_LIMITS.ticks)),
    /** Ticks waited, a direction, ticks waited, and so on. */
    turns: v.nullable(ticksAnd(wholeNumber(-1, 1))),
    ticks: TicksSchema,
    assists: AssistsSchema,
  }),
);
export type StoredRun = Parsed<typeof StoredRunSchema>;

export const StoredGhostSchema = v.pipe(
  StoredRunSchema,
  v.check((run) => run.checkpoint === 0 && !run.turns),
);

export const isStoredRun = (value: unknown): boolean => v.is(StoredRunSchema, value);
export const isStoredGhost = (value: unknown): boolean => v.is(StoredGhostSchema, value);

export function packRun(recording: Recording): StoredRun {
  const { presses, turns } = recording;
  return {
    ...recording,
    presses: presses.flatMap(([down, up], at) => [down - (presses[at - 1]?.[1] ?? 0), up - down]),
    turns: turns && turns.flatMap(([tick, steer], at) => [tick - (turns[at - 1]?.[0] ?? 0), steer]),
  };
}

export function unpackRun(run: StoredRun): Recording {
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
