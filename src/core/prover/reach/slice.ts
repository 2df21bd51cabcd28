// What a running hero's body meets at one x, at every height. All heights are those of its feet.

import { liftShift } from '../../content/lift';
import { isSolid } from '../../content/tiles';
import { isFooting, isMasonry, mediumAt, Tile } from '../../level/tiles';
import type { Rules } from '../../rules/rules';
import { TILE } from '../../rules/units';
import type { PlacedThing, Platform } from '../../sim/platform';
import { MEDIA } from './motion';

/** From `top` down to `bottom`, both included. */
export interface Span {
  readonly top: number;
  readonly bottom: number;
}

export interface Floor {
  readonly y: number;
  readonly tile: Tile;
  readonly pane: number | null;
  /** For a slab: its id, and where it ends. */
  readonly slab: { readonly id: number; readonly right: number } | null;
}

export interface Ceiling {
  readonly y: number;
  /** A slab may have fallen. */
  readonly isSure: boolean;
  /** The head may catch so little of it that the rise goes on. */
  readonly mayBrush: boolean;
}

/** A corner that is forgiven: those in the span may be moved to `y`. */
export interface Nudge extends Span {
  readonly y: number;
  readonly isOnlyFalling: boolean;
  /** The id of the slab that it is a corner of. */
  readonly slab: number | null;
}

interface Layer extends Span {
  readonly tile: Tile;
}

/** Adds a layer under the others, as a part of the last if it goes on from that. */
function extend(layers: Layer[], layer: Layer): void {
  const last = layers[layers.length - 1];
  if (last?.tile !== layer.tile || last.bottom + 1 < layer.top) layers.push(layer);
  else layers[layers.length - 1] = { ...layer, top: last.top };
}

export function liftTop(lift: PlacedThing, x: number): number {
  return lift.y + liftShift(lift, x, false);
}

export class Slice {
  /** From the top down, and at one height in the order in which they count. */
  readonly floors: Floor[] = [];
  /** From the bottom up. */
  readonly ceilings: Ceiling[] = [];
  /** Where the middle of the body is in water or wind, and where it catches a cable. */
  readonly media: Layer[] = [];
  readonly cables: Span[] = [];
  readonly lifts: PlacedThing[];
  /** Where the body breaks a pane of glass. */
  readonly panes: (Span & { readonly id: number })[] = [];
  /** What stops the move from here to the next slice, and the corners of that. */
  readonly walls: Layer[] = [];
  readonly nudges: Nudge[] = [];

  /** @param knownFrom Nothing right of this has been touched, but by those who are followed. */
  constructor(
    private readonly rules: Rules,
    private readonly platform: Platform,
    readonly x: number,
    knownFrom: number,
  ) {
    const half = rules.body.width / 2;
    const near = platform.thingsNear(x).filter(({ type }) => type.role === 'lift');
    this.lifts = near.filter((lift) => lift.x < x + half && x - half < lift.x + lift.to);
    const [first, last] = [platform.columnAt(x - half), platform.columnAt(x + half - 1)];
    const front = x + half + platform.plan.speed;
    const entered = platform.columnAt(front - 1);

    for (let row = 0; row <= platform.rowAt(platform.fallLine) + 1; row++) {
      for (let column = last; column >= first; column--) this.addTile(column, row);
      this.addMiddle(row);
      if (entered > last) this.addSide(entered, row, knownFrom);
    }
    this.ceilings.reverse();
    for (const lift of this.lifts)
      this.floors.push({ y: liftTop(lift, x), tile: Tile.OneWay, slab: null, pane: null });
    if (this.lifts.length > 0) this.floors.sort((a, b) => a.y - b.y);
    for (const lift of near)
      if (lift.x >= x + half && lift.x < front)
        this.addStep(liftTop(lift, x), rules.cornerForgiveness, false);
  }

  get isOpenAhead(): boolean {
    return this.walls.length + this.nudges.length === 0;
  }

  get isPlain(): boolean {
    const { cables, media, lifts, floors } = this;
    return cables.length + media.length + lifts.length === 0 && !floors.some(({ slab }) => slab);
  }

  private addTile(column: number, row: number): void {
    const { platform, rules } = this;
    const tile = platform.tileAt(column, row);
    if (!isFooting(tile)) return;
    const slab =
      tile === Tile.Crumbling
        ? { id: platform.pieceIdAt(column, row), right: platform.pieceEndAt(column, row) }
        : null;
    const pane = tile === Tile.Glass ? platform.pieceIdAt(column, row) : null;
    if (pane !== null)
      this.panes.push({
        id: pane,
        top: row * TILE + 1,
        bottom: (row + 1) * TILE + rules.body.height - 1,
      });
    // No hero is ever inside a building, so what is buried there is left out.
    if (!this.isBuilt(column, row - 1)) this.floors.push({ y: row * TILE, tile, slab, pane });
    if (!isSolid(tile) || this.isBuilt(column, row + 1)) return;
    const tail = this.x - rules.body.width / 2 + rules.cornerForgiveness;
    this.ceilings.push({
      y: (row + 1) * TILE + rules.body.height,
      isSure: !slab,
      mayBrush: !this.isBuilt(platform.columnAt(tail), row),
    });
  }

  private addMiddle(row: number): void {
    const { platform, rules } = this;
    const column = platform.columnAt(this.x);
    const tile = mediumAt(platform, column, row);
    const top = row * TILE + rules.body.height / 2;
    if (MEDIA.has(tile)) extend(this.media, { top, bottom: top + TILE - 1, tile });
    if (platform.tileAt(column, row) === Tile.Cable)
      this.cables.push({ top: row * TILE + 1, bottom: (row + 1) * TILE });
  }

  private addSide(column: number, row: number, knownFrom: number): void {
    const { platform, rules } = this;
    const { cornerForgiveness, clawHeight = 0 } = rules;
    const tile = platform.tileAt(column, row);
    const y = row * TILE;
    if (tile === Tile.OneWay) this.addStep(y, cornerForgiveness, true);
    if (!isSolid(tile)) return;
    const slab = tile === Tile.Crumbling ? platform.pieceIdAt(column, row) : null;
    const under = y + TILE + rules.body.height;
    if (!this.isBuilt(column, row - 1))
      this.addStep(y, Math.max(cornerForgiveness, clawHeight), false, slab);
    const top = under - cornerForgiveness;
    if (!this.isBuilt(column, row + 1))
      this.nudges.push({ top, bottom: under - 1, y: under, isOnlyFalling: false, slab });
    // No one can have stood on a slab that begins here.
    const isWhole = column * TILE > knownFrom + TILE && platform.tileAt(column - 1, row) !== tile;
    if (isMasonry(tile) || isWhole)
      extend(this.walls, { top: y + 1, bottom: under - 1, tile: Tile.Solid });
  }

  private isBuilt(column: number, row: number): boolean {
    return isMasonry(this.platform.tileAt(column, row));
  }

  private addStep(
    y: number,
    depth: number,
    isOnlyFalling: boolean,
    slab: number | null = null,
  ): void {
    this.nudges.push({ top: y + 1, bottom: y + depth, y, isOnlyFalling, slab });
  }
}
