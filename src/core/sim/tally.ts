// A run's score, and what goes into it. None of it affects where the hero can go.

import type { Rules } from '../rules/rules';
import { NO_MARKS, type Marks } from './marks';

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

  passTime({ score }: Rules, tick: number): void {
    if (tick % score.ticksPerPoint === 0) this.score += this.multiplier;
    if (this.multiplier > 1 && --this.multiplierLeft === 0) {
      this.multiplier--;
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
    this.dropGraze();
  }

  copyFrom(other: Tally): this {
    this.score = other.score;
    this.multiplier = other.multiplier;
    this.multiplierLeft = other.multiplierLeft;
    this.fish = other.fish;
    this.grazes = other.grazes;
    this.stomps = other.stomps;
    this.keepsakes = other.keepsakes;
    this.pendingPoints = other.pendingPoints;
    this.pendingHazards = other.pendingHazards;
    this.taken = other.taken;
    return this;
  }

  private dropGraze(): void {
    this.pendingPoints = 0;
    this.pendingHazards = 0;
  }
}
