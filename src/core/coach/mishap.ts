// Replays a run that ended in death, and finds where it began to go wrong.

import { seconds } from '../rules/units';
import { PressPlayer, type Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import type { Leap, Rehearsal } from './rehearsal';

/** A mistake is looked for no further back than this, nor is a change that mends it. */
const LOOK_BACK = seconds(3);
/** A hit is over once the hero has run on its feet for this long. */
const RECOVERY_RUN = seconds(0.5);

export interface Mishap {
  /** One a tick, from the earliest that advice may change to the death. */
  readonly states: readonly RunState[];
  /** The player's presses over those ticks, and what they did. */
  readonly presses: readonly Press[];
  readonly leaps: ReadonlyMap<number, Leap>;
  readonly first: RunState;
  /** Just after the first hit that the hero never recovered from, or else the death. */
  readonly mistake: RunState;
  readonly death: RunState;
}

/** Returns null unless the presses end in death within `ticks`. */
export function findMishap(
  rehearsal: Rehearsal,
  presses: readonly Press[],
  ticks: number,
): Mishap | null {
  const longestChain = (rehearsal.course.rules.hearts + 1) * LOOK_BACK;
  const player = new PressPlayer(presses);
  const death = rehearsal.start.clone();
  let [older, newer] = [rehearsal.start, rehearsal.start];
  while (death.outcome === 'running' && death.tick < ticks) {
    if (death.tick % longestChain === 0) [older, newer] = [newer, death.clone()];
    rehearsal.step(death, player.jumpAt(death.tick));
  }
  if (death.outcome !== 'dead') return null;

  const { states, leaps } = rehearsal.trace(older, presses, ticks);
  let mistake = death;
  let first = death;
  let ticksOnFeet = 0;
  for (let index = states.length - 2; index >= 0; index--) {
    const earlier = states[index] as RunState;
    if (earlier.area !== death.area || mistake.tick - earlier.tick > LOOK_BACK) break;
    if (earlier.hits < first.hits) {
      if (ticksOnFeet >= RECOVERY_RUN) break;
      mistake = first;
      ticksOnFeet = 0;
    }
    if (earlier.hero.state === 'run' && earlier.stalled === 0) ticksOnFeet++;
    first = earlier;
  }
  return {
    states: states.slice(first.tick - older.tick),
    presses: presses.filter(([down, up]) => up > first.tick && down < death.tick),
    leaps,
    first,
    mistake,
    death,
  };
}
