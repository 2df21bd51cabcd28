// Where each hazard is, and what it hurts, at any moment. Hazards keep no state of their own:
// each is a function of a clock that reads 0 as a running hero reaches it.

import type { HazardKind, Thing } from '../level/things';
import { setBox, type Box } from '../physics/box';
import { wrap } from '../physics/numbers';
import type { Rules, Size } from '../rules/rules';

export type VentPhase = 'rest' | 'warning' | 'fire';

export function isHazard(thing: Thing): thing is Thing & { kind: HazardKind } {
  const { kind } = thing;
  return (
    kind === 'spikes' || kind === 'rat' || kind === 'drone' || kind === 'crow' || kind === 'vent'
  );
}

/**
 * Writes the hazard's hit box, and returns whether it can hurt just now.
 * `ledgeY` is the ledge that a crow is aimed at; other hazards ignore it.
 */
export function findHitBox(
  rules: Rules,
  hazard: Thing,
  clock: number,
  ledgeY: number,
  box: Box,
): boolean {
  const { x, y } = hazard;
  switch (hazard.kind) {
    case 'spikes': {
      const { height, inset } = rules.spikes;
      const width = hazard.to - hazard.from - 2 * inset;
      setBox(box, x + hazard.from + inset, hazard.vertical ? y : y - height, width, height);
      return true;
    }
    case 'rat':
      centre(
        box,
        rules.rat.box,
        x + alongPath(hazard, clock * rules.rat.speed),
        y - rules.rat.box.height / 2,
      );
      return true;
    case 'drone': {
      const offset = alongPath(hazard, clock * rules.drone.speed);
      centre(
        box,
        rules.drone.box,
        hazard.vertical ? x : x + offset,
        hazard.vertical ? y + offset : y,
      );
      return true;
    }
    case 'crow': {
      const { speed, height } = rules.crow;
      centre(box, rules.crow.box, x - clock * speed, ledgeY - height + hazard.offset);
      return true;
    }
    case 'vent':
      centre(box, rules.vent.box, x, y - rules.vent.box.height / 2);
      return ventPhase(rules, hazard, clock) === 'fire';
    default:
      return false;
  }
}

/** A vent without an offset is half-way through firing as the hero arrives. */
export function ventPhase(rules: Rules, vent: Thing, clock: number): VentPhase {
  const { fireTicks, restTicks, warningTicks } = rules.vent;
  const age = wrap(clock + vent.offset + fireTicks / 2, fireTicks + restTicks + warningTicks);
  if (age < fireTicks) return 'fire';
  return age < fireTicks + restTicks ? 'rest' : 'warning';
}

/** Whether a rat is walking left, as it does when it meets a running hero if it has the room. */
export function isHeadingLeft(rules: Rules, rat: Thing, clock: number): boolean {
  const length = rat.to - rat.from;
  return length === 0 || wrap(rat.to + clock * rules.rat.speed, 2 * length) < length;
}

/** The offset along a path after going `distance` back and forth, first towards its `from` end. */
function alongPath({ from, to }: Thing, distance: number): number {
  const length = to - from;
  if (length === 0) return 0;
  return from + Math.abs(length - wrap(to + distance, 2 * length));
}

function centre(box: Box, { width, height }: Size, x: number, y: number): void {
  setBox(box, x - width / 2, y - height / 2, width, height);
}
