// One stretch of a course in the world: a plain roof, a designed room or a whole area.

import { reachOfPath } from '../content/geometry';
import type { ThingType } from '../content/thing-type';
import { THINGS } from '../content/things';
import type { District } from '../level/districts';
import { LEVEL_LIMITS } from '../level/limits';
import { spikeRowsOf, type Thing } from '../level/things';
import type { TileGrid } from '../level/tile-grid';
import { Tile, type TileSource } from '../level/tiles';
import type { Point } from '../physics/box';
import { clamp } from '../physics/numbers';
import type { Rules } from '../rules/rules';
import { TILE } from '../rules/units';

/** Which night a platform is in, and the shares of the way home at its two ends. It decides nothing. */
export interface WayHome {
  readonly night: number;
  readonly from: number;
  readonly to: number;
}

export interface PlatformPlan {
  /** Counts the platforms of a course from 0. */
  readonly serial: number;
  /** Where the grid's top left corner lies in the world. */
  readonly x: number;
  readonly y: number;
  readonly grid: TileGrid;
  /** The columns that exist. Those outside the grid repeat the floor at its nearer end. */
  readonly firstColumn: number;
  readonly endColumn: number;
  /** In the world's coordinates. The grid's spikes are added to these. */
  readonly things: readonly Thing[];
  readonly district: District;
  /** Where the proven line stands once it has arrived. */
  readonly entry: Readonly<Point>;
  /** The speed on arriving, and the one that it eases to from `entry` on. */
  readonly arrivalSpeed: number;
  readonly speed: number;
  /** The designed room that this is, whose stored proof starts at `entry`. */
  readonly room: string | null;
  /** The set piece that this is, or is a part of. */
  readonly setPiece?: string;
  readonly wayHome?: WayHome;
}

export interface PlacedThing extends Thing {
  readonly type: ThingType;
  readonly id: number;
  /** The hero must be between these for the thing to matter. */
  readonly left: number;
  readonly right: number;
  /** The lift that it rides on. */
  readonly carrier: PlacedThing | undefined;
}

const BUCKET_WIDTH = 2 * TILE;
const NOTHING: readonly PlacedThing[] = [];
const IDS_PER_PLATFORM = LEVEL_LIMITS.things + LEVEL_LIMITS.columns * LEVEL_LIMITS.rows;
/** Ids come round again after this many platforms, which keeps them small integers. */
const SERIALS_BEFORE_REUSE = 512;

export function easeSpeed(rules: Rules, from: number, to: number, distance: number): number {
  const length = rules.speedEaseDistance;
  return from + Math.floor(((to - from) * clamp(distance, 0, length)) / length);
}

export class Platform implements TileSource {
  plan!: PlatformPlan;
  things: readonly PlacedThing[] = NOTHING;
  lifts: readonly PlacedThing[] = NOTHING;
  /** The ends of the tiles. */
  left = 0;
  right = 0;
  /** The ends of the tiles and of all that the things can reach. */
  reachLeft = 0;
  reachRight = 0;
  /** A hero whose feet pass this has fallen. */
  fallLine = 0;
  private firstId = 0;
  /** Things by the strip of x in which they matter, so that a tick costs the same in any level. */
  private buckets: (PlacedThing[] | undefined)[] = [];

  constructor(
    private readonly rules: Rules,
    plan: PlatformPlan,
  ) {
    this.moveTo(plan);
  }

  /** Makes this same object the platform that `plan` describes. */
  moveTo(plan: PlatformPlan): void {
    this.plan = plan;
    this.left = this.reachLeft = plan.x + plan.firstColumn * TILE;
    this.right = this.reachRight = plan.x + plan.endColumn * TILE;
    this.fallLine = plan.y + plan.grid.rows * TILE + this.rules.fallDepth;
    this.firstId = (plan.serial % SERIALS_BEFORE_REUSE) * IDS_PER_PLATFORM;

    const spikes = spikeRowsOf(plan.grid).map((row) => ({
      ...row,
      x: row.x + plan.x,
      y: row.y + plan.y,
    }));
    const own = plan.things.map((thing, index) => this.place(thing, index));
    this.lifts = own.filter(({ type }) => type.role === 'lift');
    const rows = spikes.map((row, index) =>
      this.place(row, own.length + index, this.liftUnder(row)),
    );
    this.things = [...own, ...rows];
    for (const { left, right } of this.things) {
      this.reachLeft = Math.min(this.reachLeft, left);
      this.reachRight = Math.max(this.reachRight, right);
    }
    this.buckets = new Array<PlacedThing[] | undefined>(this.bucketAt(this.reachRight) + 1).fill(
      undefined,
    );
    for (const thing of this.things) {
      for (let bucket = this.bucketAt(thing.left); bucket <= this.bucketAt(thing.right); bucket++) {
        (this.buckets[bucket] ??= []).push(thing);
      }
    }
  }

  tileAt(column: number, row: number): Tile {
    const { grid, firstColumn, endColumn } = this.plan;
    return column < firstColumn || column >= endColumn ? Tile.Empty : grid.tileAt(column, row);
  }

  columnAt(x: number): number {
    return Math.floor((x - this.plan.x) / TILE);
  }

  rowAt(y: number): number {
    return Math.floor((y - this.plan.y) / TILE);
  }

  /** Every thing that can matter to a hero at `x`, and perhaps a few more. */
  thingsNear(x: number): readonly PlacedThing[] {
    if (x < this.reachLeft || x > this.reachRight) return NOTHING;
    return this.buckets[this.bucketAt(x)] ?? NOTHING;
  }

  thingWithId(id: number): PlacedThing | undefined {
    return this.things[id - this.firstId];
  }

  /** The id of the slab or pane at a cell. No thing has the same. */
  pieceIdAt(column: number, row: number): number {
    return this.firstId + LEVEL_LIMITS.things + this.plan.grid.pieceAt(column, row);
  }

  pieceEndAt(column: number, row: number): number {
    const { grid, x } = this.plan;
    return x + (grid.lastColumnOf(grid.pieceAt(column, row)) + 1) * TILE;
  }

  speedAt(x: number): number {
    const { arrivalSpeed, speed, entry } = this.plan;
    return arrivalSpeed === speed ? speed : easeSpeed(this.rules, arrivalSpeed, speed, x - entry.x);
  }

  private bucketAt(x: number): number {
    return Math.floor((x - this.reachLeft) / BUCKET_WIDTH);
  }

  private liftUnder({ x, y, vertical }: Thing): PlacedThing | undefined {
    if (vertical) return undefined;
    return this.lifts.find((lift) => lift.y === y && lift.x < x && x < lift.x + lift.to);
  }

  private place(thing: Thing, index: number, carrier?: PlacedThing): PlacedThing {
    const { kind, x, y, from, to, vertical, offset, text } = thing;
    const type = THINGS[kind];
    const [left, right] =
      type.reach?.(this.rules, thing, this.plan.speed) ?? reachOfPath(this.rules, thing);
    const id = this.firstId + index;
    return { kind, x, y, from, to, vertical, offset, text, type, id, left, right, carrier };
  }
}
