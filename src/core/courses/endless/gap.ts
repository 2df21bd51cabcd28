// Puts the next roof under every landing of a jump, and fish along its arc.

import { makeThing, type Thing } from '../../level/things';
import { FAIR_MARGIN, type Rules } from '../../rules/rules';
import { heightAt, spanAbove, type Flight } from './flight';
import { bobbingDrone } from './roof';
import type { Witness } from './witness';

export interface Gap {
  readonly flight: Flight;
  /** The tick of the earliest shifted take-off. */
  readonly start: number;
  readonly rise: number;
  /** The edges on either side. */
  readonly left: number;
  readonly right: number;
}

/** The ticks from the earliest take-off to the roof's edge. */
export function runUpTicks(slack: number): number {
  return 2 * FAIR_MARGIN + slack;
}

/** The gap nearest to what is wanted that the flight clears: with less slack, or else less rise. */
export function fitGap(
  rules: Rules,
  witness: Witness,
  flight: Flight,
  edge: number,
  wanted: { rise: number; slack: number },
): Gap | null {
  const { heightStep } = witness.pacing;
  for (let rise = wanted.rise; rise >= Math.min(wanted.rise, 0); rise -= heightStep) {
    for (let slack = wanted.slack; slack >= 0; slack--) {
      const gap = tryGap(rules, witness, flight, edge, rise, slack);
      if (gap) return gap;
    }
  }
  return null;
}

function tryGap(
  rules: Rules,
  witness: Witness,
  flight: Flight,
  edge: number,
  rise: number,
  slack: number,
): Gap | null {
  const clear = spanAbove(flight.low, rise);
  if (!clear) return null;
  const start = witness.tickAt(edge) - runUpTicks(slack);
  // Half the body, and two ticks' ground: for a hero out of step, and for lining a room up.
  const reach = rules.body.width / 2 + 2 * witness.speed;

  // No variant may come down on the roof that it left, or sink to where a fall ends the run.
  const pastEdge = witness.tickAt(edge + reach) - start;
  const overRoof = flight.presses.length > 1 ? pastEdge + rules.bufferTicks : pastEdge;
  const sinks = flight.low.some(
    (height, index) =>
      (index <= overRoof && height < 0) || (index < clear.first && height < -rules.fallDepth),
  );
  if (sinks) return null;

  const { shortestGap, longestGap } = witness.pacing;
  const nearest = witness.xAt(start + Math.max(clear.first, flight.committed)) + reach;
  const right = Math.min(witness.xAt(start + clear.last + 1 - slack), edge + longestGap);
  return right >= Math.max(nearest, edge + shortestGap)
    ? { flight, start, rise, left: edge, right }
    : null;
}

/** The same gap, crossed with an air jump to spare. Null if that press could meet a roof instead. */
export function withAirJump(rules: Rules, witness: Witness, gap: Gap, double: Flight): Gap | null {
  const pastEdge = witness.tickAt(gap.left + rules.body.width) - gap.start;
  const firstLeg = gap.flight.low;
  const isClear =
    heightAt(firstLeg, pastEdge + rules.bufferTicks) >= 0 &&
    heightAt(firstLeg, double.committed) >= gap.rise;
  return isClear ? { ...gap, flight: double } : null;
}

/** Evenly spaced along the unshifted arc, around the middle of its time in the air. */
export function fishAlong(rules: Rules, witness: Witness, { flight, start, rise }: Gap): Thing[] {
  const { middle } = flight;
  const { mostInArc, spacing } = witness.pacing.fish;
  const landing = spanAbove(middle, rise)?.last ?? 0;
  const airTicks = landing - FAIR_MARGIN;
  const count = Math.min(mostInArc, Math.floor((airTicks * witness.speed) / spacing) - 1);
  return Array.from({ length: count }, (_, fish) => {
    const index = FAIR_MARGIN + Math.round((airTicks * (fish + 1)) / (count + 1));
    const y = witness.y - heightAt(middle, index) - rules.chestHeight;
    return makeThing('fish', witness.xAt(start + index + 1), y);
  });
}

/** A drone under the arc, just out of graze of the safe line: a flatter jump brushes it. */
export function droneUnder(
  rules: Rules,
  witness: Witness,
  { flight, start, left, right }: Gap,
): Thing | null {
  const x = Math.floor((left + right) / 2);
  const lowest = heightAt(flight.low, witness.tickAt(x) - start);
  const { grazeBox, drone } = rules;
  const thing = bobbingDrone(
    rules,
    x,
    witness.y - lowest + grazeBox.height / 2 + drone.box.height + drone.bob,
  );
  return witness.clears(thing, flight, start, false) ? thing : null;
}
