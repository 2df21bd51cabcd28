// Looks for a line onward from a landing, to show that the landing is no trap.

import { fingerprint } from '../prover/fingerprint';
import { ms, seconds } from '../rules/units';
import { Jump } from '../sim/input';
import type { Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { FULL_HOLD, HALF_HOLD, LONGEST_GLIDE, TAP } from './changes';
import { isPast, type Place, type Rehearsal } from './rehearsal';

/** How long the line lasts after its landing past the place of death. */
const TICKS_MORE = seconds(2);
/** The line decides no more often than a quick player could. */
const STRIDE = ms(67);
const HOLDS = [FULL_HOLD, TAP, HALF_HOLD];
const MOST_STEPS = 40_000;

export interface WayOn {
  readonly presses: readonly Press[];
  /** The tick of the first foothold past the place of death. */
  readonly landing: number;
  /** On this tick the hero has a foothold again, or has finished. */
  readonly untilTick: number;
}

interface Line {
  readonly state: RunState;
  readonly presses: readonly Press[];
  readonly landing: number;
}

/** Depth first: it runs on until that fails, and then goes back to the latest untried press. */
export function findWayOn(
  rehearsal: Rehearsal,
  from: RunState,
  death: Place,
  mayHold: boolean,
): WayOn | null {
  const { rules } = rehearsal.course;
  const stepLimit = rehearsal.steps + MOST_STEPS;
  const landed = from.outcome === 'finished' || isPast(from, death);
  const lines: Line[] = [{ state: from, presses: [], landing: landed ? from.tick : Infinity }];
  const seen = new Set<number>();

  for (let line = lines.pop(); line && rehearsal.steps < stepLimit; line = lines.pop()) {
    const { presses } = line;
    const state = line.state.clone();
    const [down, up] = presses[presses.length - 1] ?? [-1, -1];
    let { landing } = line;
    let isUnhurt = true;
    for (let step = 0; step < STRIDE && isUnhurt; step++) {
      const steady = !mayHold || state.tick < up ? Jump.Held : Jump.Released;
      isUnhurt = rehearsal.step(state, state.tick === down ? Jump.Pressed : steady);
      const isFinished = state.outcome === 'finished';
      if (!isUnhurt || !(isFinished || rehearsal.hasFoothold)) continue;
      if (isFinished || isPast(state, death)) landing = Math.min(landing, state.tick);
      if (isFinished || state.tick >= landing + TICKS_MORE) {
        return { presses, landing, untilTick: state.tick };
      }
    }
    if (!isUnhurt) continue;

    const { tick, hero } = state;
    const isHolding = mayHold && tick < up && (hero.holding || hero.bufferLeft > 0);
    // Lines that are part-way through a hold differ in what is left of it.
    if (!isHolding && seen.size === seen.add(fingerprint(rules, state) + tick).size) continue;
    if (!isHolding && (hero.graceLeft > 0 || hero.airJumps > 0)) {
      const holds = hero.umbrella ? [LONGEST_GLIDE, ...HOLDS] : HOLDS;
      for (const hold of mayHold ? [...holds].reverse() : [FULL_HOLD]) {
        lines.push({ state, presses: [...presses, [tick, tick + hold]], landing });
      }
    }
    lines.push({ state, presses, landing });
  }
  return null;
}
