// The shape of a jump with all its shifted variants, found by stepping the real hero in empty air.
// No formula is used, so a change to the rules changes what the generator builds.

import { Tile } from '../../level/tiles';
import { range } from '../../physics/numbers';
import { FAIR_MARGIN, shortestPress, type Rules } from '../../rules/rules';
import { TILE } from '../../rules/units';
import type { JumpKind } from '../../rulesets/ruleset';
import { Hero, type Surroundings } from '../../sim/hero';
import { Jump, RUNNING } from '../../sim/input';
import type { Press } from '../../sim/presses';

export type { JumpKind };

/** Heights are of the feet above the roof left. Index 0 is after the earliest shifted take-off. */
export interface Flight {
  /** In ticks from index 0. */
  readonly presses: readonly Press[];
  /** The lowest and the highest of all variants, and the unshifted one. */
  readonly low: readonly number[];
  readonly high: readonly number[];
  readonly middle: readonly number[];
  /** From this index on, every press is known to have fired. */
  readonly committed: number;
  /** From this index on, every variant has let go and the next press may begin. */
  readonly released: number;
}

/** Arcs are followed this far below their start: past any landing. */
const DEEPEST = -20 * TILE;
const SHIFTS = range(-FAIR_MARGIN, FAIR_MARGIN);

export function emptyAir(rules: Rules, speed: number): Surroundings & { speed: number } {
  return {
    rules,
    speed,
    steering: false,
    blocksInPath: () => [],
    mediumAt: () => Tile.Empty,
    tell: () => undefined,
  };
}

const flightsByRules = new WeakMap<Rules, Record<JumpKind, Flight>>();

export function flightsOf(rules: Rules): Readonly<Record<JumpKind, Flight>> {
  let flights = flightsByRules.get(rules);
  if (!flights) flightsByRules.set(rules, (flights = measureFlights(rules)));
  return flights;
}

function measureFlights(rules: Rules): Record<JumpKind, Flight> {
  const groundArc = arcsOf(rules, false);
  const airArc = arcsOf(rules, true);
  const least = shortestPress(FAIR_MARGIN);
  // Held this long, a press is a full jump even with a late down and an early up.
  const fullPress: Press = [FAIR_MARGIN, FAIR_MARGIN + rules.holdTicks + 2 * FAIR_MARGIN];
  const fullArc = groundArc(rules.holdTicks);
  const apex = FAIR_MARGIN + fullArc.indexOf(Math.max(...fullArc));
  const airDown = Math.max(fullPress[1] + least, apex + least);
  const airPress: Press = [airDown, airDown + rules.airHoldTicks + 2 * FAIR_MARGIN];

  const firstLeg = (downShift: number, upShift: number): number[] => [
    ...new Array<number>(fullPress[0] + downShift).fill(0),
    ...groundArc(fullPress[1] + upShift - fullPress[0] - downShift),
  ];
  const full: Flight = {
    presses: [fullPress],
    ...envelope(SHIFTS.flatMap((down) => SHIFTS.map((up) => firstLeg(down, up)))),
    middle: firstLeg(0, 0),
    committed: fullPress[0] + FAIR_MARGIN + 1,
    released: fullPress[1] + FAIR_MARGIN + 1,
  };

  // An air jump sets the speed afresh, so its arc is the same whatever came before. Joining it to
  // the lowest and the highest first leg therefore covers all 7^4 variants.
  const bothLegs = (first: readonly number[], downShift: number, upShift: number): number[] => {
    const down = airPress[0] + downShift;
    const base = heightAt(first, down - 1);
    const second = airArc(airPress[1] + upShift - down).map((height) => base + height);
    return [...range(0, down - 1).map((index) => heightAt(first, index)), ...second];
  };
  const variants = [full.low, full.high].flatMap((first) =>
    SHIFTS.flatMap((down) => SHIFTS.map((up) => bothLegs(first, down, up))),
  );
  return {
    full,
    double: {
      presses: [fullPress, airPress],
      ...envelope(variants),
      middle: bothLegs(full.middle, 0, 0),
      // With ground close below, the press would wait for it instead.
      committed: airPress[0] + FAIR_MARGIN + rules.bufferTicks + 1,
      released: airPress[1] + FAIR_MARGIN + 1,
    },
  };
}

/** Gives the height after each tick of a jump, by how long it is held. */
function arcsOf(rules: Rules, inAir: boolean): (heldTicks: number) => readonly number[] {
  const air = emptyAir(rules, 0);
  const arcs: number[][] = [];
  const fly = (heldTicks: number): number[] => {
    const hero = Hero.standingAt(rules, { x: 0, y: 0 }, 0);
    if (inAir) hero.graceLeft = 0;
    const heights: number[] = [];
    for (let tick = 0; -hero.y > DEEPEST; tick++) {
      const later = tick < heldTicks ? Jump.Held : Jump.Released;
      hero.step(RUNNING[tick === 0 ? Jump.Pressed : later], air);
      heights.push(0 - hero.y);
    }
    return heights;
  };
  return (heldTicks) => (arcs[heldTicks] ??= fly(heldTicks));
}

/** Before a flight the hero is on the roof; after it, far below. */
export function heightAt(heights: readonly number[], index: number): number {
  return index < 0 ? 0 : (heights[index] ?? DEEPEST);
}

function envelope(variants: readonly (readonly number[])[]): Pick<Flight, 'low' | 'high'> {
  const length = Math.max(...variants.map((heights) => heights.length));
  const low = range(0, length - 1).map((index) => heightAt(variants[0] ?? [], index));
  const high = [...low];
  for (const heights of variants) {
    for (let index = 0; index < length; index++) {
      low[index] = Math.min(heightAt(low, index), heightAt(heights, index));
      high[index] = Math.max(heightAt(high, index), heightAt(heights, index));
    }
  }
  return { low, high };
}

/** The last unbroken span of indices at which `heights` is at least `height`, if there is one. */
export function spanAbove(
  heights: readonly number[],
  height: number,
): { first: number; last: number } | null {
  let last = heights.length - 1;
  while (last >= 0 && heightAt(heights, last) < height) last--;
  if (last < 0) return null;
  let first = last;
  while (first > 0 && heightAt(heights, first - 1) >= height) first--;
  return { first, last };
}
