// The runs that a save holds until they are resumed or credited. Any number of tabs may share the
// save, and may each be playing a copy of one run, so a run is never overwritten by another.

import type { Recording } from '../replay/recording';
import type { Save } from './save';
import { canWait, type KeptRun } from './stored-runs';

function inputsBefore({ presses, turns }: Recording, tick: number): string {
  return JSON.stringify([
    presses.filter(([down]) => down < tick).map(([down, up]) => [down, Math.min(up, tick)]),
    turns?.filter(([from]) => from < tick),
  ]);
}

/** Whether one run is another, as far as it goes. */
export function isBeginningOf(part: KeptRun, whole: KeptRun): boolean {
  return (
    part.id === whole.id &&
    part.ticks <= whole.ticks &&
    inputsBefore(part, part.ticks) === inputsBefore(whole, part.ticks)
  );
}

/**
 * Any other run that was on offer gives way, and is due to be credited. A run that has grown too
 * long to store stays as it was last stored.
 */
export function withInterrupted(save: Save, run: KeptRun): Save {
  if (!canWait(run)) return save;
  const { interrupted: held, uncredited } = save;
  const displaced = held && !isBeginningOf(held, run) ? [held] : [];
  return { ...save, interrupted: run, uncredited: [...uncredited, ...displaced] };
}

/** Any other run that is on offer stays so. */
export function withEnded(save: Save, run: KeptRun): Save {
  const { interrupted: held, uncredited } = save;
  return {
    ...save,
    interrupted: held && isBeginningOf(held, run) ? null : held,
    uncredited: [...uncredited, run],
  };
}
