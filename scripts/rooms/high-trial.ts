// The trial in which a high line is looked for. It must take each prize and follow the fish, which
// shows that they trace the way, and keeps the search off the roof.

import { prize } from '../../src/core/content/prize';
import type { Level } from '../../src/core/level/level';
import type { Point } from '../../src/core/physics/box';
import { Trial } from '../../src/core/prover/trial';
import type { Rules } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Jump } from '../../src/core/sim/input';
import type { RunState } from '../../src/core/sim/run-state';
import { gatesAt, highChallenge } from './room-rules';

/** How far the high line may pass under a fish. */
const FISH_SLACK = 1.5 * TILE;

export class HighTrial extends Trial {
  /** The top of each prize. */
  private readonly ceilings: readonly Point[];

  constructor(level: Level, tier: number, rules: Rules) {
    const challenge = highChallenge(level, tier, rules);
    const guides = gatesAt(level, rules, 'fish').map(({ x, y }) => ({ x, y: y + FISH_SLACK }));
    const gates = challenge.gates ?? [];
    super({ ...challenge, gates: [...gates, ...guides] });
    const height = prize.size(rules).height + rules.body.height;
    this.ceilings = gates.map(({ x, y }) => ({ x, y: y - height }));
  }

  override step(state: RunState, jump: Jump): boolean {
    const { hero } = state;
    const fromX = hero.x;
    if (!super.step(state, jump)) return false;
    return !this.ceilings.some(({ x, y }) => fromX < x && hero.x >= x && hero.y <= y);
  }
}
