// Keeps what the art of one set piece is told in step with the run.

import { Tile } from '../../../core/level/tiles';
import type { Box } from '../../../core/physics/box';
import { PIXEL, TILE_PIXELS as CELL } from '../../../core/rules/units';
import { isHazard } from '../../../core/sim/hazards';
import type { PlacedThing, Platform } from '../../../core/sim/platform';
import { INKS } from '../../content/inks';
import { OUT_OF_SIGHT } from '../../content/stills';
import { shownTopOf, toPixels, type FrameContext } from '../frame-context';
import type { Ledge, ShownLift, Staging } from './art';

const EDGE_THICKNESS = 2;
/** These are painted only with the usual terrain, so a stretch that holds one keeps that. */
const PAINTED_TILES = [Tile.Water, Tile.Ice];

export class LiveStaging implements Staging {
  readonly screen = { left: 0, top: 0, right: 0, bottom: 0 };
  readonly from: number;
  readonly to: number;
  readonly blocks: Box[];
  readonly girders: Ledge[];
  readonly hazards: Ledge[];
  readonly needsTerrain: boolean;
  lifts: ShownLift[] = [];
  readonly hero = { x: 0, y: 0 };
  isHeroOut = false;
  time = 0;
  sinceClimax = -1;
  reducedMotion = false;
  /** The landmark, in the world and in its platform. */
  private readonly inWorld: { x: number; y: number };
  readonly origin: { x: number; y: number };
  readonly ownLifts: readonly PlacedThing[];
  private climaxTime: number | undefined;

  constructor(
    private readonly platform: Platform,
    { x, y, from, to, left, right }: PlacedThing,
    readonly shake: Staging['shake'],
  ) {
    this.inWorld = { x: toPixels(x), y: toPixels(y) };
    this.origin = { x: toPixels(x - platform.plan.x), y: toPixels(y - platform.plan.y) };
    this.from = toPixels(from);
    this.to = toPixels(to);
    this.blocks = this.boxesOf(Tile.Solid);
    this.girders = this.boxesOf(Tile.OneWay);
    this.hazards = platform.things.filter(isHazard).map((hazard) => ({
      x: toPixels(hazard.x + hazard.from - x),
      y: toPixels(hazard.y - y),
      width: toPixels(hazard.to - hazard.from),
    }));
    this.needsTerrain = PAINTED_TILES.some((tile) => this.boxesOf(tile).length > 0);
    this.ownLifts = platform.lifts.filter((lift) => lift.x >= left && lift.x < right);
  }

  update(frame: FrameContext): void {
    const { x, y } = this.inWorld;
    const { state, world } = frame.run;
    const { left, top, right, bottom } = frame;
    Object.assign(this.screen, {
      left: left - x,
      top: top - y,
      right: right - x,
      bottom: bottom - y,
    });
    Object.assign(this.hero, { x: frame.heroX - x, y: frame.heroY - y });
    this.isHeroOut = state.outcome === 'dead';
    this.reducedMotion = frame.reducedMotion;
    this.time = frame.reducedMotion ? 0 : frame.time;
    // A run may begin beyond the landmark.
    if (this.hero.x >= 0) this.climaxTime ??= frame.time - (this.hero.x * PIXEL) / world.speed;
    this.sinceClimax = this.climaxTime === undefined ? -1 : frame.time - this.climaxTime;
    this.lifts = this.ownLifts.map((lift) => ({
      x: toPixels(lift.x) - x,
      y: shownTopOf(frame, lift) - y,
      width: toPixels(lift.to),
      homeY: toPixels(lift.y) - y,
      trip: toPixels(lift.offset),
    }));
  }

  /** Whatever the art does, all that can be stood on has its bright edge. */
  drawEdges(context: CanvasRenderingContext2D): void {
    context.fillStyle = INKS.cream;
    for (const tops of [this.blocks, this.girders, this.lifts])
      for (const { x, y, width } of tops) context.fillRect(x, y, width, EDGE_THICKNESS);
  }

  /** Each unbroken part of a column, joined to a like one beside it. */
  private boxesOf(tile: Tile): Box[] {
    const { platform, origin } = this;
    const { rows } = platform.plan.grid;
    const boxes: Box[] = [];
    for (let x = this.from; x < this.to; x += CELL) {
      const column = Math.floor((origin.x + x) / CELL);
      for (let row = 0; row < rows; row++) {
        const top = row;
        while (row < rows && platform.tileAt(column, row) === tile) row++;
        if (row === top) continue;
        const y = top * CELL - origin.y;
        const height = (row - top) * CELL + (row === rows ? OUT_OF_SIGHT : 0);
        const beside = boxes.find(
          (box) => box.x + box.width === x && box.y === y && box.height === height,
        );
        if (beside) beside.width += CELL;
        else boxes.push({ x, y, width: CELL, height });
      }
    }
    return boxes;
  }
}
