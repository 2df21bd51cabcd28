// A search jumps as late as it dares, often from mid-air. This moves each jump of a proof to the
// middle of its window, where a person would make it, and keeps only the moves that still hold.

import { delayPresses, type Press } from '../sim/presses';
import { followEdges } from './check-proof';
import { fingerprintAll } from './fingerprint';
import { ProvenLine } from './proven-line';
import { Trial, type Challenge, type Spread } from './trial';

/** All that the shifts can be on one tick, with the jump up. */
interface Moment {
  readonly states: Spread;
  readonly tick: number;
}

export function centreProof(
  challenge: Challenge,
  proof: readonly Press[],
  margin: number,
): readonly Press[] {
  const line = new ProvenLine(challenge, proof);
  const shifts = line.centringShifts();
  const trial = new Trial(challenge);
  const follow = (from: Moment | null, presses: readonly Press[], tick: number): Moment | null => {
    if (!from || tick < from.tick) return null;
    const copies = from.states.map((state) => state.clone());
    const states = followEdges(trial, copies, from.tick, presses.flat(), tick, margin);
    return states && { states, tick };
  };
  const fly = (from: Moment | null, flight: readonly Press[]): Moment | null =>
    follow(from, flight, (flight[flight.length - 1] as Press)[1] + margin + 1);
  const printOf = (at: Moment | null): number | null =>
    at && fingerprintAll(challenge.course.rules, at.states, 0);

  const centred: Press[] = [];
  let now: Moment | null = { states: [trial.start], tick: 0 };
  while (centred.length < proof.length) {
    const flight = line.flightFrom(centred.length);
    const shift = shifts[centred.length] ?? 0;
    const moved = delayPresses(flight, shift);
    const next = (proof[centred.length + flight.length]?.[0] ?? Infinity) - margin;
    const old = fly(now, flight);
    const tried: Moment | null = shift === 0 ? null : fly(now, moved);
    // A move holds if, by the next press, nothing is left to tell that it was made.
    const print: number | null = printOf(follow(tried, [], next));
    const holds: boolean = print !== null && print === printOf(follow(old, [], next));
    centred.push(...(holds ? moved : flight));
    now = holds ? tried : old;
  }
  return centred;
}
