// What the file of a thing or a tile says about how it looks, sounds and is named, and what it is
// told in return. The view, the editor and the scripts do the drawing. Lengths are logical pixels.

import type { HazardKind, SymbolOf, ThingKind } from '../../core/content/things';
import type { District } from '../../core/level/districts';
import type { Box, Point } from '../../core/physics/box';
import type { RunEvent } from '../../core/sim/events';
import type { PlacedThing, Platform } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';
import type { EFFECTS } from '../../generated/sounds';
import type { SpriteName } from '../../generated/sprites';
import type { Burst } from './bursts';
import type { Glyph, Still } from './stills';

/** Places are offsets from what is being posed: a thing's position, or a cell's top left corner. */
interface PoseContext {
  readonly run: Run;
  /** Counts up by one every so many ticks of the animation clock. */
  readonly frameEvery: (ticks: number) => number;
  /** Frames past the last start again. Sprites that are shown later lie on top. */
  readonly show: (
    sprite: SpriteName,
    frame: number,
    x?: number,
    y?: number,
    flip?: boolean,
  ) => void;
  /** Covers a box with a repeating sprite, in one draw call. It lies behind the things' sprites. */
  readonly cover: (sprite: SpriteName, frame: number, box: Readonly<Box>) => void;
}

export interface ThingContext extends PoseContext {
  /** The thing's hazard clock, in whole ticks. */
  readonly clock: () => number;
  /** The middle of its hit box as this frame shows it, or null while it cannot hurt. */
  readonly locate: () => (Point & { readonly clock: number }) | null;
  /** How far down this frame shows the lift that it is, or rides on. */
  readonly liftShift: () => number;
  /** The x at which to warn of something that is still beyond the screen's right edge. */
  readonly warningX: () => number;
}

export interface TileContext extends PoseContext {
  readonly platform: Platform;
  /** The platform's own, or the first until that district's sprites have arrived. */
  readonly district: District;
  readonly column: number;
  readonly row: number;
  /** The animation clock, in ticks and parts of one. */
  readonly time: number;
  readonly reducedMotion: boolean;
  /** A number that belongs to the cell, so that neighbours can differ. */
  readonly variant: () => number;
  /** Infinity unless the hero's last bounce was from this cell or the one beside it. */
  readonly ticksSinceBounce: () => number;
  /** Fills the cell with a repeating sprite, slid by a shift. Like cells cost one draw call a row. */
  readonly fill: (sprite: SpriteName, frame: number, shiftX?: number, shiftY?: number) => void;
}

/** How a symbol of a level's map appears in the editor and in the tileset for Tiled. */
export interface SymbolPresentation {
  readonly name: string;
  readonly help: string;
  /** The palette is sorted by this, and its hundreds are the groups. Gaps leave room for more. */
  readonly place: number;
  /** Whether a drag paints all that it crosses. Otherwise it carries one thing to its place. */
  readonly trails?: boolean;
  readonly picture?: readonly Still[];
  /** For what the game does not show, or shows only by moving. */
  readonly glyph?: Glyph;
  /** Its colour on a map that is seen from too far off for pictures. */
  readonly ink?: string;
}

/** Points that rise beside the hero. */
export interface PointsStyle {
  readonly plus: SpriteName;
  readonly digits: SpriteName;
  /** Where the last digit appears, from the hero's feet. */
  readonly at: Readonly<Point>;
}

/** A word beside the hero, over the event's points: a sprite, or else a text. */
export interface Callout {
  readonly sprite?: SpriteName;
  readonly text?: string;
  readonly ink: string;
  /** How long it stays. A greater event's word stays longer. */
  readonly ticks: number;
  /** It gives way only to another such. */
  readonly isFirm?: boolean;
}

/** What an event of a run looks, sounds and feels like. Its sound has the event's own name. */
export interface Cue {
  readonly bursts?: readonly Burst[];
  /** How far the view shakes. */
  readonly shake?: number;
  /** Shows the event's value. */
  readonly points?: PointsStyle;
  readonly callout?: Callout;
  /** The colour of a ring that spreads from the hero. */
  readonly ring?: string;
  /** The picture is held for this long, where that can spoil no press. */
  readonly holdTicks?: number;
  readonly vibrationMs?: number;
  readonly headline?: string;
  /** Each that follows the last within this many ticks sounds a step higher up the scale. */
  readonly chainTicks?: number;
  /** It sounds a step higher up the scale for each step of the multiplier. */
  readonly climbsWithMultiplier?: boolean;
  /** The same, for each near miss of the chain. */
  readonly climbsWithChain?: boolean;
}

export type Cues = Readonly<Partial<Record<RunEvent, Cue>>>;

/** What a hazard adds to the cue of a hit. */
export interface HitCue {
  readonly bursts?: readonly Burst[];
  readonly sound?: keyof typeof EFFECTS;
}

export interface ThingPresentation {
  /** Called on each frame while it is near the screen, unless it has been picked up. */
  pose?(thing: PlacedThing, context: ThingContext): void;
  /** A word or two, shown beside the first one that a player meets. */
  readonly caption?: string;
  readonly symbols: Readonly<Record<string, SymbolPresentation>>;
  /** On the diagrams of levels. What has none is left off them. */
  readonly diagramColour?: string;
  readonly cues?: Cues;
}

interface HazardPresentation {
  readonly caption: string;
  readonly diagramColour: string;
  /** Lines for the results of a run that it ended. */
  readonly quips: readonly [string, ...string[]];
  readonly hit?: HitCue;
}

/** Has each of the symbols in the kind's core file, and all that a hazard needs if it is one. */
export type PresentationOf<Kind extends ThingKind> = ThingPresentation & {
  readonly symbols: Readonly<Record<SymbolOf<Kind>, SymbolPresentation>>;
} & (Kind extends HazardKind ? HazardPresentation : unknown);

export interface TilePresentation extends SymbolPresentation {
  /** Called on each frame for each cell on the screen. Without it, a tile is painted only once. */
  pose?(context: TileContext): void;
  readonly diagramColour?: string;
}
