// Tells apart the states of unhurt running heroes on one tick, by all that can affect their future.

import { hash } from '../rules/random';
import type { Rules } from '../rules/rules';
import type { Mark, MarkKind } from '../sim/marks';
import type { RunState } from '../sim/run-state';

const KIND_CODES: Readonly<Record<MarkKind, number>> = {
  taken: 1,
  grazed: 2,
  stomped: 3,
  aimed: 4,
  broken: 5,
  crumbling: 6,
  smashed: 7,
};

/** Each of the hero's counters is less than this. */
const COUNTER_RANGE = 32;
/** Beyond any speed times COUNTER_RANGE. */
const TOY_UNIT = 1 << 20;
/** Two hashes give 31 and 22 bits: the 53 that a number holds exactly. */
const LOW_RANGE = 1 << 22;

/** @param y Another height to take the hero to be at. */
export function fingerprint(rules: Rules, state: RunState, y = state.hero.y): number {
  const { hero } = state;
  let counters = hero.airJumps;
  counters = counters * COUNTER_RANGE + hero.liftLeft;
  counters = counters * COUNTER_RANGE + hero.holdLeft;
  counters = counters * COUNTER_RANGE + hero.graceLeft;
  counters = counters * COUNTER_RANGE + hero.bufferLeft;
  counters = (counters * 2 + Number(hero.holding)) * 2 + Number(hero.airJumpEarned);
  // A lift can carry a hero out of the medium that it has sensed.
  const toys = hero.medium * 4 + Number(hero.hanging) * 2 + Number(hero.umbrella);
  const motion = hero.vy * COUNTER_RANGE + hero.footing + toys * TOY_UNIT;
  const place =
    hash(hash(hero.x, hero.vx), hash(hero.ledgeY, state.area)) ^ marksCode(rules, state);

  const high = hash(hash(y, motion), hash(counters, place));
  const low = hash(hash(place, y), hash(motion, counters));
  return high * LOW_RANGE + (low % LOW_RANGE);
}

/** The same for any order of the states. */
export function fingerprintAll(rules: Rules, states: readonly RunState[], salt: number): number {
  let high = hash(salt, 1);
  let low = hash(salt, 2);
  for (const state of states) {
    const print = fingerprint(rules, state);
    high = (high + Math.floor(print / LOW_RANGE)) & 0x7fffffff;
    low = (low + (print % LOW_RANGE)) % LOW_RANGE;
  }
  return high * LOW_RANGE + (low % LOW_RANGE);
}

function marksCode(rules: Rules, state: RunState): number {
  const { marks } = state;
  let code = 0;
  for (let index = 0; index < marks.length; index++) {
    const mark = marks[index] as Mark;
    if (isLive(mark, state))
      code ^= hash(hash(mark.id, KIND_CODES[mark.kind]), detailOf(rules, mark, state));
  }
  return code;
}

/** Behind a door, the main area's marks wait for the way back. */
export function isLive(mark: Mark, { area, hero }: RunState): boolean {
  return mark.area === area ? mark.until >= hero.x : area !== 0;
}

export function detailOf(rules: Rules, mark: Mark, { tick }: RunState): number {
  return mark.kind === 'crumbling' ? Math.min(tick - mark.time, rules.crumbleTicks) : mark.ledgeY;
}
