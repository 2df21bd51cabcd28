// Everything about a run that changes. A copy of it is a snapshot: the prover branches with it.

import { TILE } from '../rules/units';
import type { Point } from '../physics/box';
import type { Fling } from './fling';
import type { Harm } from './events';
import { Hero } from './hero';
import { NO_MARKS, type Marks } from './marks';
import type { Spot } from './course';
import { Tally } from './tally';

export type Outcome = 'running' | 'finished' | 'dead';

export class RunState {
  /** The number of steps taken. */
  tick = 0;
  outcome: Outcome = 'running';
  readonly hero = new Hero();
  area = 0;
  /** The greatest x reached since the hero entered this area. */
  farthest = 0;
  /** All the ground gained, in every area. */
  distance = 0;
  /** Ticks since ground was last gained. */
  stalled = 0;
  hearts = 0;
  hits = 0;
  invulnerableLeft = 0;
  lastHarm: Harm | null = null;
  checkpoint: Spot | null = null;
  marks: Marks = NO_MARKS;

  /** Under rules in which a fall costs a heart: how many there have been, and where the feet last stood. */
  falls = 0;
  readonly lastFooting: Point = { x: 0, y: 0 };
  /** The hero has met a wall since then, so a fall is the same mistake. */
  isOffWall = false;
  /** A fall is `due` its fling on the next tick, so that a search which stops at the hit is spared it. */
  fling: Fling | 'due' | null = null;

  /** @param tally Null for a proof, of which score and pickups are no part. */
  constructor(readonly tally: Tally | null) {}

  get metres(): number {
    return Math.floor(this.distance / TILE);
  }

  get score(): number {
    return this.tally?.score ?? 0;
  }

  copyFrom(other: RunState): this {
    this.tick = other.tick;
    this.outcome = other.outcome;
    this.hero.copyFrom(other.hero);
    this.area = other.area;
    this.farthest = other.farthest;
    this.distance = other.distance;
    this.stalled = other.stalled;
    this.hearts = other.hearts;
    this.hits = other.hits;
    this.invulnerableLeft = other.invulnerableLeft;
    this.lastHarm = other.lastHarm;
    this.checkpoint = other.checkpoint;
    this.marks = other.marks;
    this.falls = other.falls;
    this.lastFooting.x = other.lastFooting.x;
    this.lastFooting.y = other.lastFooting.y;
    this.isOffWall = other.isOffWall;
    this.fling = other.fling;
    if (other.tally) this.tally?.copyFrom(other.tally);
    return this;
  }

  clone(): RunState {
    return new RunState(this.tally && new Tally()).copyFrom(this);
  }
}
