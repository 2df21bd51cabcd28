// A run's score, and what goes into it. None of it affects where the hero can go.

import type { Grade } from '../rules/loop-rules';
import type { Rules } from '../rules/rules';
import { NO_MARKS, type Marks } from './marks';

/** A hazard that is being passed, and the least clearance so far. */
export interface Pass {
  readonly id: number;
  readonly clearance: number;
  /** The far side of its hit box, and the last tick on which that was in the graze box. */
  readonly right: number;
  readonly tick: number;
}

const NONE_GRADED = { close: 0, closer: 0, whisker: 0 };
const NO_PASSES: readonly Pass[] = [];
/** Further left than any course begins. */
const NOWHERE = Number.MIN_SAFE_INTEGER;

export class Tally {
  score = 0;
  multiplier = 1;
  /** Ticks until the multiplier drops a step. */
  multiplierLeft = 0;
  fish = 0;
  grazes = 0;
  stomps = 0;
  keepsakes = 0;
  /** The graze under way. It counts only once the hero is clear, since a hit would void it. */
  pendingPoints = 0;
  pendingHazards = 0;
  /** The fish and keepsakes picked up. */
  taken: Marks = NO_MARKS;

  // The rest is for rules that grade near misses. Lists and tables are replaced, never changed.
  passes = NO_PASSES;
  graded: Readonly<Record<Grade, number>> = NONE_GRADED;
  /** The edge that last paid, since each pays once. */
  lastEdge = NOWHERE;
  /** Near misses since the multiplier last dropped or was lost, and the most that there have been. */
  chain = 0;
  bestChain = 0;
  /** Towards the multiplier's next step. */
  charge = 0;
  zoomies = 0;
  zoomLeft = 0;
  zoomEndedAt = 0;
  /** Hazards left of this are smashed even though Zoomies are over. */
  smashesTo = NOWHERE;
  smashes = 0;
  prizes = 0;
  nights = 0;

  passTime({ score }: Rules, tick: number): void {
    if (tick % score.ticksPerPoint === 0) this.score += this.multiplier;
    if (this.multiplier > 1 && --this.multiplierLeft === 0) {
      this.multiplier--;
      this.chain = this.charge = 0;
      this.multiplierLeft = score.multiplierTicks;
    }
  }

  /** Returns the points after the multiplier. */
  earn(points: number): number {
    const earned = points * this.multiplier;
    this.score += earned;
    return earned;
  }

  /** Returns the points that the finished graze earned. */
  bankGraze({ score }: Rules): number {
    const earned = this.earn(this.pendingPoints);
    if (this.pendingHazards > 0) {
      this.grazes += this.pendingHazards;
      this.multiplier = Math.min(score.topMultiplier, this.multiplier + this.pendingHazards);
      this.multiplierLeft = score.multiplierTicks;
    }
    this.dropGraze();
    return earned;
  }

  takeHit(): void {
    this.multiplier = 1;
    this.chain = this.charge = 0;
    this.passes = NO_PASSES;
    this.dropGraze();
  }

  /** Places in the last area mean nothing in this one. */
  changeArea(): void {
    this.lastEdge = this.smashesTo = NOWHERE;
  }

  copyFrom(other: Tally): this {
    return Object.assign(this, other);
  }

  private dropGraze(): void {
    this.pendingPoints = 0;
    this.pendingHazards = 0;
  }
}
