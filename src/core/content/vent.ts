// A vent rests, sputters and fires in turn. Its offset is how many ticks ahead its cycle is.

import { wrap } from '../physics/numbers';
import type { Rules } from '../rules/rules';
import { centreBox } from './geometry';
import type { HazardType, Placement } from './thing-type';

export type VentPhase = 'rest' | 'warning' | 'fire';

/** A vent without an offset is half-way through firing as the hero arrives. */
export function ventPhase(rules: Rules, vent: Placement, clock: number): VentPhase {
  const { fireTicks, restTicks, warningTicks } = rules.vent;
  const age = wrap(clock + vent.offset + fireTicks / 2, fireTicks + restTicks + warningTicks);
  if (age < fireTicks) return 'fire';
  return age < fireTicks + restTicks ? 'rest' : 'warning';
}

export const vent = {
  role: 'hazard',
  cause: 'a vent',
  symbols: {
    vent: { symbol: '!', tiled: [23, 'vent'], needsFooting: true, read: ({ base }) => base },
    /** Stopped half its firing time before the hero arrives. */
    spentVent: {
      symbol: ':',
      tiled: [24, 'spent vent'],
      needsFooting: true,
      read: ({ rules, base }) => ({ ...base, offset: rules.vent.fireTicks }),
    },
  },

  findHitBox(rules, vent, clock, _ledgeY, box) {
    centreBox(box, rules.vent.box, vent.x, vent.y - rules.vent.box.height / 2);
    return ventPhase(rules, vent, clock) === 'fire';
  },

  formsAt: ({ x, y }) => [{ x, y }],
} satisfies HazardType;
