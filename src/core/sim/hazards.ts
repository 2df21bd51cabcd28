// Asks any thing whether it is a hazard, and where it hurts.

import { THINGS, type HazardKind, type Thing } from '../content/things';
import type { Box } from '../physics/box';
import type { Rules } from '../rules/rules';

// Release 1 exported these from here.
export { isHeadingLeft } from '../content/rat';
export { ventPhase, type VentPhase } from '../content/vent';

export function isHazard(thing: Thing): thing is Thing & { kind: HazardKind } {
  return THINGS[thing.kind].role === 'hazard';
}

/**
 * Writes the hazard's hit box, and returns whether it can hurt just now.
 * @param ledgeY The ledge that it is aimed at, if it is of a kind that is aimed.
 */
export function findHitBox(
  rules: Rules,
  hazard: Thing,
  clock: number,
  ledgeY: number,
  box: Box,
): boolean {
  const type = THINGS[hazard.kind];
  return type.role === 'hazard' && type.findHitBox(rules, hazard, clock, ledgeY, box);
}
