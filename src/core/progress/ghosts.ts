// Which runs are kept as ghosts: the best of each course, as far as there is room.

import { LevelError } from '../level/level-error';
import { compareEndings, kindOf, type Ending } from '../replay/course-kinds';
import type { Recording } from '../replay/recording';
import { replay } from '../replay/replay';
import { bestRunOf } from './best-run';
import { isStoredGhost, packRun, storableGhosts } from './stored-runs';

export type { Ending };

/** A save holds no ghost's score, so each is worked out by playing it, but only once. */
const endings = new WeakMap<Recording, Ending | null>();

/** The ghosts after a run, which is the newest of them if it is the best of its course. */
export function ghostsAfter(
  ghosts: readonly Recording[],
  run: Recording,
  ending: Ending,
): readonly Recording[] {
  const held = bestRunOf({ ghosts }, run.course, run.rules);
  if (!isStoredGhost(packRun(run)) || !beats(ending, held)) return ghosts;
  const { isFinished, ticks, score } = ending;
  endings.set(run, { isFinished, ticks, score });
  return fitted([run, ...ghosts.filter((ghost) => ghost !== held)]);
}

/** The better of each course. Those from elsewhere count as older, and must play here. */
export function joinGhosts(own: readonly Recording[], others: readonly Recording[]): Recording[] {
  const offers = fitted(others).map((run) => ({ run, ending: endingOf(run) }));
  const addOffers = (to: readonly Recording[]): Recording[] => {
    let ghosts = to;
    for (const { run, ending } of offers) {
      const held = bestRunOf({ ghosts }, run.course, run.rules);
      if (ending && beats(ending, held))
        ghosts = [...ghosts.filter((ghost) => ghost !== held), run];
    }
    return fitted(ghosts);
  };
  // Dropping a long ghost can leave room for a short one, which a second import must not find.
  return addOffers(addOffers(own));
}

function beats(ending: Ending, held: Recording | null): boolean {
  const heldEnding = held && endingOf(held);
  return !heldEnding || compareEndings(held, ending, heldEnding) > 0;
}

/** Null if this release cannot play it. */
function endingOf(recording: Recording): Ending | null {
  if (!endings.has(recording)) endings.set(recording, playOut(recording));
  return endings.get(recording) ?? null;
}

function playOut(recording: Recording): Ending | null {
  try {
    const { outcome, tick, score } = replay(recording).state;
    return { isFinished: outcome === 'finished', ticks: tick, score };
  } catch (error) {
    if (error instanceof RangeError || error instanceof LevelError) return null;
    throw error;
  }
}

/** Those most worth keeping, and among equals the first, until the room runs out. */
function fitted(ghosts: readonly Recording[]): Recording[] {
  const worth = ({ course }: Recording): number => kindOf(course).ghostWorth(course);
  return storableGhosts([...ghosts].sort((a, b) => worth(b) - worth(a)));
}
