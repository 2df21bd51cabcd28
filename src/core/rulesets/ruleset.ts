// A set of rules: all that decides which course a seed gives and how a run of it goes. It is plain
// data. New behaviour is a named field that is off in older sets, never a comparison of ids.

import type { Lesson } from '../content/lesson';
import type { SetPiece } from '../content/set-pieces';
import type { Element, HazardKind, Thing, ThingKind } from '../content/things';
import type { District } from '../level/districts';
import type { Pace } from '../level/level';
import type { Rules } from '../rules/rules';

export interface Ruleset {
  /** The simulation's numbers, and the id by which a recording names this set. */
  readonly rules: Rules;
  readonly pacing: Pacing;
  readonly rooms: readonly PackedRoom[];
  /** The score for each stage's third medal, from stage 1, in place of the one in its text. */
  readonly medalScores?: readonly number[];
  readonly daily: {
    /** Keeps its seeds apart from the small ones that people type. */
    readonly salt: number;
    /** The score that wins it, where it is a race. Otherwise see daily-plans.ts. */
    readonly target: number;
  };
}

/** The last parameter of what release 1 exported without one. Left out, it means rules 1. */
export interface UnderRules {
  readonly ruleset?: Ruleset;
}

export type JumpKind = 'full' | 'double';

/** What one platform of an endless course is for. */
export interface Beat {
  /** A step is a ledge with no room to rest on. */
  readonly kind: 'ledge' | 'step' | 'hazards' | Pace;
  /** The jump that leaves it and how much higher it lands, where these are not left to chance. */
  readonly jump?: JumpKind;
  readonly rise?: number;
  readonly lesson?: Lesson;
}

/** A value at each of the three times of `Pacing.hardening`. */
export type Curve = readonly [easiest: number, warm: number, hardest: number];

/** The endless run's tuning. Times are in ticks unless they say otherwise. */
export interface Pacing {
  /** In place of the wave, the arrivals, the roofs' hazards and the districts' times below. */
  readonly nights?: Nights;
  /** Nothing can go wrong for at least this long. */
  readonly safeTicks: number;
  /** The lessons. With nights, only a run that teaches has them. */
  readonly opening: readonly Beat[];
  /** After the opening, this comes over and over. */
  readonly wave: readonly Beat[];
  /** After this long with nothing to graze, a roof with hazards comes whatever the wave says. */
  readonly longestLullTicks: number;
  /** The second at which each element arrives, and at which each speed tier begins. */
  readonly elementArrivals: readonly (readonly [Element, number])[];
  readonly tierArrivals: readonly number[];
  /** What a generated roof may hold, once it has arrived. */
  readonly roofHazards: readonly HazardKind[];
  readonly districtTicks: number;
  /** Roofs stay within this of the first one's height. */
  readonly heightBound: number;
  readonly heightStep: number;
  readonly shortestGap: number;
  readonly longestGap: number;
  readonly hardening: { readonly from: number; readonly warm: number; readonly until: number };
  readonly curves: {
    /** Ticks to spare at each side of a gap, on top of the fair margin. */
    readonly slack: Curve;
    /** Ticks of plain running before each jump: at least, and at most. */
    readonly leastRest: Curve;
    readonly mostRest: Curve;
    readonly mostRise: Curve;
    readonly mostDrop: Curve;
    readonly doublePercent: Curve;
    /** Hazards on one roof, and tiles in one row of spikes. */
    readonly mostHops: Curve;
    readonly mostSpikes: Curve;
  };
  /** No gap needs an air jump before this. */
  readonly singleJumpTicks: number;
  /** What a double jump may climb, beyond what a single one is asked to. */
  readonly doubleJumpExtraRise: number;
  /** A lesson's words appear this long before the jump that they are about. */
  readonly lessonLeadTicks: number;
  /** In percent. */
  readonly chances: Readonly<
    Record<'girder' | 'fishArc' | 'lure' | 'gapDrone' | 'decoration', number>
  >;
  readonly fish: {
    /** Along an arc. */
    readonly spacing: number;
    readonly mostInArc: number;
    /** A lure hangs this far over its hazard, where only a close pass takes it. */
    readonly lureHeight: number;
  };
  /** Above a roof, of the middle of whatever hovers there. */
  readonly hoverHeights: readonly [low: number, high: number];
}

/** How one district plays. */
export interface DistrictMix {
  /** Its own, besides those that are everywhere. */
  readonly elements: readonly Element[];
  /** One that is listed twice is twice as likely. */
  readonly roofHazards: readonly HazardKind[];
  readonly chances: Partial<Pacing['chances']>;
  /** How much of the usual rise and drop its gaps have. */
  readonly reliefPercent: number;
  readonly setPiece: SetPiece;
}

export interface Nights {
  /** Before the first room, in a run that does not teach. */
  readonly opening: readonly Beat[];
  /** The rooms, by name, of which one comes first in a run that begins in each district. */
  readonly openers?: Readonly<Record<District, readonly string[]>>;
  /** How many districts a night passes through. */
  readonly districtsEach: number;
  /** No other night follows the first. */
  readonly isOnlyOne?: boolean;
  /** Every room but the set pieces has one of these, whatever its district. */
  readonly featured?: readonly Element[];
  /** As much of each generated roof is a loose slab as its jump leaves time for. */
  readonly crumbles?: boolean;
  /** How long one district lasts. */
  readonly legTicks: { readonly least: number; readonly most: number };
  /** The speed tier of each district in turn, and each night's wave. The last goes on for ever. */
  readonly tiers: readonly number[];
  readonly waves: readonly (readonly Beat[])[];
  /**
   * A high road is due this long after the last one's last prize, and nothing may put it off past
   * the second. So the longest generated roof must fit between the two.
   */
  readonly highRoadTicks: number;
  readonly longestWithoutHighRoad: number;
  /** About what the way into a room and the gap after it add to its time. */
  readonly joinTicks: number;
  readonly everywhere: readonly Element[];
  /** These are everywhere too, but a run's first meeting with each is in a calm room. */
  readonly toys: readonly Element[];
  readonly setPieces: {
    /** How far into a district its set piece falls due. */
    readonly dueTicks: { readonly least: number; readonly most: number };
    /** Those that belong to no district, and how often one takes the place of a district's own. */
    readonly wanderers: readonly SetPiece[];
    readonly wanderPercent: number;
    /** Each is followed by another, for as long as the district has time. */
    readonly repeats?: boolean;
  };
  /** The roofs climb to `turn` above the first, plunge to as far below it, and so on. */
  readonly hills: {
    readonly turn: number;
    readonly leastPlunge: number;
    readonly mostPlunge: number;
  };
  readonly districts: Readonly<Record<District, DistrictMix>>;
}

/** In tiles, and across from the thing before, since small numbers that repeat compress well. */
export type PackedThing = readonly [kind: ThingKind, across: number, y: number, Partial<Thing>?];

export type PackedOutline = readonly [
  pace: Pace,
  tiers: readonly [number, ...number[]],
  startX: number,
  startY: number,
  finishX: number,
  finishY: number,
];

/** A room as the build stores it: already read, so that a first run needs no reader of levels. */
export interface PackedRoom {
  readonly name: string;
  readonly outline: PackedOutline;
  /** A digit for each tile, without the empty ones at a row's end. The longest row is whole. */
  readonly rows: readonly string[];
  readonly things: readonly PackedThing[];
  /** Its proof at each speed tier, as the ticks from each press or release to the next. */
  readonly waits: Readonly<Record<number, readonly number[]>>;
}
