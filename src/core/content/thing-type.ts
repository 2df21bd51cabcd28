// What the file of a hazard, a pickup or a trigger says about it, and what it is told in return.

import type { Box, Point } from '../physics/box';
import type { Random } from '../rules/random';
import type { Rules, Size } from '../rules/rules';
import type { Tile, TiledTile } from './tiles';

/** Where one thing is. Every kind has the same fields, which keeps the loops of each tick fast. */
export interface Placement {
  /**
   * In subpixels: the middle of what floats, and the middle of the base of the rest.
   * Whatever moves is here at the moment when a running hero reaches `x`.
   */
  readonly x: number;
  readonly y: number;
  /** The ends of its path or its row, as offsets from the position. */
  readonly from: number;
  readonly to: number;
  /** Its path runs up and down, or it hangs. */
  readonly vertical: boolean;
  /** How it differs from the usual of its kind, in a unit that its own file chooses. */
  readonly offset: number;
  readonly text: string;
}

/** A placement, without the fields that its kind has no use for. */
export type Placing = Readonly<Point> & Partial<Placement>;

/** The cell of a map that a symbol stands in. Neighbours are so many cells across and down. */
export interface MapCell {
  readonly rules: Rules;
  readonly column: number;
  readonly row: number;
  /** The middle of the cell, and the middle of its floor. */
  readonly middle: Readonly<Point>;
  readonly base: Readonly<Point>;
  /** Null beside the map. */
  tileAt(across: number, down: number): Tile | null;
  symbolAt(across: number, down: number): string;
  /** The middle of the first cell with a symbol, in any row of so many columns from this one on. */
  find(symbol: string, columns: number): Readonly<Point> | undefined;
  /** The words that the level's text gives this cell. */
  label(): string;
  /** An error that points at this cell. */
  mistake(problem: string, remedy: string): Error;
}

export interface MapSymbol {
  readonly symbol: string;
  readonly tiled: TiledTile;
  /** The level format that brought it, if not the first. */
  readonly format?: number;
  /** The reader refuses it unless there is footing right under it. */
  readonly needsFooting?: boolean;
  /**
   * Absent from a symbol that only shapes the thing beside it, as a path does. It gives
   * null for a cell that only lengthens the thing to its left.
   */
  read?(cell: MapCell): Placing | null;
}

/** The hero must be between these for a thing to matter. */
export type Reach = readonly [left: number, right: number];

export type ToyElement = 'lift' | 'umbrella';

interface Common {
  /** By the names that the code knows them by. */
  readonly symbols: Readonly<Record<string, MapSymbol>>;
  /** Unless given, it matters along its path, and as far around that as a graze can reach. */
  reach?(rules: Rules, thing: Placement, speed: number): Reach;
  /** What a player has to learn about it, if it is a toy. A hazard goes by its kind. */
  readonly element?: ToyElement;
  /** The most that one area may hold, where many would slow a tick. */
  readonly limit?: { readonly most: number; readonly plural: string };
}

/** The place on a generated roof where a hazard is wanted. */
export interface RoofSite extends Readonly<Point> {
  readonly rules: Rules;
  readonly random: Random;
  /** The roof's near edge, from which its tiles are counted. */
  readonly left: number;
  /** In tiles, at this stage of the run. */
  readonly longestRow: number;
  /** The heights above the roof at which something may hover. */
  readonly hoverHeights: readonly number[];
}

/** How a hazard comes at the hero: at the height of its last ledge, and after a warning. */
export interface Approach {
  readonly warningTicks: number;
  readonly speed: number;
}

/** A hazard keeps no state: it is a function of a clock that reads 0 as a running hero arrives. */
export interface HazardType extends Common {
  readonly role: 'hazard';
  /** As in "dead, from a rat". */
  readonly cause: string;
  /**
   * Writes its hit box, and returns whether it can hurt just now.
   * @param ledgeY The ledge that it is aimed at, if it has an approach.
   */
  findHitBox(rules: Rules, hazard: Placement, clock: number, ledgeY: number, box: Box): boolean;
  /** Its forms at a site or just past it, the hardest first. */
  formsAt(site: RoofSite): Placing[];
  /** Landing on it removes it, and bounces the hero. */
  readonly isStompable?: boolean;
  approach?(rules: Rules): Approach;
}

/** Taking one sends the event of its kind's name. */
export interface PickupType extends Common {
  readonly role: 'pickup';
  /** The figure of the tally that counts them. */
  readonly counter: 'fish' | 'keepsakes' | 'prizes';
  /** In Zoomies it flies to the hero. */
  readonly isDrawnIn?: boolean;
  readonly isOnlyForSteering?: boolean;
  size(rules: Rules): Size;
  points(rules: Rules): number;
}

/** What a trigger can do to the run in which it is crossed. */
export interface Crossing {
  readonly heroY: number;
  /** Makes the trigger the place where the run can begin again. */
  setCheckpoint(): void;
  enterArea(name: string): void;
  /** Ends a night. */
  comeHome(): void;
  takeUmbrella(): void;
}

/** A trigger is an upright line, so every running hero crosses it on the same tick. */
export interface TriggerType extends Common {
  readonly role: 'trigger';
  /** It must be reached on foot: a fallen hero is never flung past it. */
  readonly isMilestone?: boolean;
  cross?(trigger: Placement, crossing: Crossing): void;
}

/** A ledge that moves. Its position is its top left corner. */
export interface LiftType extends Common {
  readonly role: 'lift';
}

export type ThingType = HazardType | PickupType | TriggerType | LiftType;
