// The coach: after a death, the smallest change to the last few presses that would have survived.

import type { Point } from '../physics/box';
import type { Recording } from '../replay/recording';
import { checkpointOf, courseOf } from '../replay/replay';
import { ms } from '../rules/units';
import { findRuleset } from '../rulesets/look-up';
import type { Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { findMishap } from './mishap';
import { Rehearsal } from './rehearsal';
import { RescueSearch, type Rescue } from './search';
import { wordsFor } from './words';

/** Both arcs begin this long before they part. */
const LEAD_IN = ms(100);

/** Plain data, so that it can leave a worker. */
export interface Advice {
  readonly words: string;
  /** The whole changed run. It takes no hit from where it parts from the real one to `untilTick`. */
  readonly presses: Press[];
  /** At least 2 s after the landing past the place of death, unless the finish comes first. */
  readonly untilTick: number;
  /** The feet in subpixels, one point a tick, from just before the lines part to the death. */
  readonly real: Point[];
  /** From the same tick to the landing. Both are in the area of the death. */
  readonly better: Point[];
}

/**
 * Returns null for a run that is steered or does not end in death, and when nothing small helps.
 * @throws RangeError or LevelError when the recording names no real course or checkpoint.
 */
export function advise(recording: Recording): Advice | null {
  const ruleset = findRuleset(recording.rules);
  if (recording.turns || !ruleset) return null;
  const course = courseOf(recording.course, { ruleset });
  const rehearsal = new Rehearsal(course, checkpointOf(course, recording.checkpoint));
  const mishap = findMishap(rehearsal, recording.presses, recording.ticks);
  const mayHold = !recording.assists.autoHold;
  const rescue = mishap && new RescueSearch(rehearsal, mishap, mayHold).run();
  if (!rescue) return null;

  const { first, death } = mishap;
  const { landing, untilTick } = rescue.wayOn;
  const earlier = recording.presses.filter(([, up]) => up <= first.tick);
  const presses = [...earlier, ...pressesOf(rescue, mayHold)];
  const { states, leaps } = rehearsal.trace(first, presses, landing);
  const real = mishap.states.map(feetOf);
  const better = states.filter(({ area }) => area === death.area).map(feetOf);
  const parting = real.findIndex(({ x, y }, tick) => x !== better[tick]?.x || y !== better[tick].y);
  const from = Math.max(0, parting - LEAD_IN);
  return {
    words: wordsFor(rescue.change.edits, leaps, mishap, recording.assists),
    presses,
    untilTick,
    real: real.slice(from),
    better: better.slice(from),
  };
}

/** Joins the changed presses to the way on, each ending where the search let go of it. */
function pressesOf({ presses, clearTick, wayOn }: Rescue, mayHold: boolean): Press[] {
  const changed = presses
    .filter(([down]) => down < clearTick)
    .map(([down, up]): Press => [down, Math.min(up, clearTick)]);
  return [...changed, ...wayOn.presses].map(([down, up], index, all) => {
    const next = all[index + 1]?.[0] ?? wayOn.untilTick;
    return [down, mayHold ? Math.min(up, next) : next];
  });
}

function feetOf({ hero: { x, y } }: RunState): Point {
  return { x, y };
}
