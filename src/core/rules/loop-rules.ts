// The parts of a set of rules that came after the first set. Each is off where it is absent.
// None may change how an unhurt hero moves, so a line that is fair without them stays fair.

import type { Size } from '../physics/box';

/** From the widest to the narrowest. Each is also the name of its event. */
export const GRADES = ['close', 'closer', 'whisker'] as const;

export type Grade = (typeof GRADES)[number];

export interface GradeRules {
  /** The most that may be left between the hurt box and a hazard. */
  readonly clearance: number;
  /** The fewest ticks since the feet left a gap's near edge. Before that, it is negative. */
  readonly takeOffTicks: number;
  /** The most ticks' running that a landing may lie past a gap's far edge. */
  readonly landingTicks: number;
  readonly points: number;
  /** What it adds towards the multiplier's next step. */
  readonly charge: number;
}

export interface NearMissRules {
  readonly grades: Readonly<Record<Grade, GradeRules>>;
  /** The charge that each step of the multiplier takes, from the step up from 1. */
  readonly stepCharges: readonly number[];
  /** An edge counts if there is no footing this far under it. */
  readonly leastDrop: number;
}

export interface ZoomiesRules {
  readonly ticks: number;
  /** Its end is announced this long before. */
  readonly warningTicks: number;
  /** It cannot begin until this long after the run did, or the last one ended. */
  readonly restTicks: number;
  /** A hazard this few ticks ahead as it ends is still smashed. */
  readonly graceTicks: number;
  readonly multiplierAfter: number;
  readonly smashPoints: number;
  /** Fish in this box around the hero fly to it. */
  readonly magnet: Size;
}

/** A fall costs a heart, and the hero is flung back up. */
export interface RescueRules {
  /** How far along it may be flung. */
  readonly farthest: number;
  readonly leastTicks: number;
  readonly mostTicks: number;
  /** How far the arc rises over a straight line, beyond what it takes to come down on the roof. */
  readonly lift: number;
  /** A landing needs an unhurt line of this length from it. */
  readonly lineTicks: number;
  /** That line makes no press for this long: when going on, and when going back for another try. */
  readonly calmTicks: number;
  readonly runUpTicks: number;
}

/** The city is dark, but for a light round the hero. Only the picture heeds it. */
export interface LampRules {
  /** How far ahead it shines, and how much further with each step of the multiplier. */
  readonly reach: number;
  readonly reachPerStep: number;
}

export interface LoopRules {
  readonly lamp?: LampRules;
  readonly nearMiss?: NearMissRules;
  readonly zoomies?: ZoomiesRules;
  readonly rescue?: RescueRules;
  /** A running hero claws up a lip that it missed by no more than this, in place of a hit. */
  readonly clawHeight?: number;
  /** Before the multiplier. */
  readonly homePoints?: number;
  readonly prizePoints?: number;
}
