// All that never moves in a platform, as square bitmaps that are each painted once and then reused.

import Bitmap from '@createjs/easeljs/src/display/Bitmap';
import { DISTRICTS, type District } from '../../core/level/districts';
import { mediumAt, Tile } from '../../core/level/tiles';
import { hash } from '../../core/rules/random';
import { TILE_PIXELS } from '../../core/rules/units';
import type { Platform, PlatformPlan } from '../../core/sim/platform';
import type { Atlas } from './atlas';
import type { PlatformView } from './platform-view';
import { Pool } from './pool';
import { PixelCanvas } from './scenery/pixel-canvas';
import { isTrestleAt, paintCell, seedOf } from './scenery/buildings';

const CHUNK_TILES = 8;
export const CHUNK_PIXELS = CHUNK_TILES * TILE_PIXELS;
/** Props stand up to this many rows above a roof. */
const PROP_ROWS = 2;
/** Chunks about to come into view are painted this many rows a frame, so that none is a jolt. */
const ROWS_PER_FRAME = 2;
/** For all the platforms together. Only those that are ever used get a canvas. */
const POOLED_CHUNKS = 96;

class Chunk extends Bitmap {
  context!: CanvasRenderingContext2D;
  plan: PlatformPlan | null = null;
  /** What it is painted as, which is not the plan's district while that is still to arrive. */
  district: District = DISTRICTS[0];
  paintedRows = 0;
  /** Whether it holds only sky so far, which need not be copied. */
  isEmpty = true;
  lastUsed = 0;

  begin(plan: PlatformPlan, district: District, x: number, y: number): void {
    if (!this.image)
      ({ canvas: this.image, context: this.context } = new PixelCanvas(CHUNK_PIXELS, CHUNK_PIXELS));
    this.context.clearRect(0, 0, CHUNK_PIXELS, CHUNK_PIXELS);
    Object.assign(this, { plan, district, x, y, paintedRows: 0, isEmpty: true });
  }
}

export class TerrainCache {
  readonly pool = new Pool(POOLED_CHUNKS, () => new Chunk());
  /** Those out of the pool. Each stays with its platform, hidden, until it is needed elsewhere. */
  private readonly chunks: Chunk[] = [];
  private frameCount = 0;
  private spareRows = 0;

  constructor(private readonly atlas: Atlas) {}

  /** The browser has thrown the pictures away. */
  forget(): void {
    for (const chunk of this.chunks.splice(0)) this.pool.addChild(chunk).image = undefined;
  }

  beginFrame(): void {
    this.frameCount++;
    this.spareRows = ROWS_PER_FRAME;
    for (const chunk of this.chunks) chunk.visible = false;
  }

  update(view: PlatformView, platform: Platform): void {
    const { screen } = view;
    const end = Math.min(platform.plan.endColumn * TILE_PIXELS, screen.right + CHUNK_PIXELS);
    const top = chunkStart(screen.top, -PROP_ROWS * TILE_PIXELS);
    for (let x = chunkStart(screen.left, view.left); x < end; x += CHUNK_PIXELS) {
      for (let y = top; y < screen.bottom + TILE_PIXELS; y += CHUNK_PIXELS) {
        const chunk = this.chunkAt(view, platform.plan, x, y);
        const isSeen = x < screen.right && y < screen.bottom;
        while (chunk.paintedRows < CHUNK_TILES && (isSeen || this.spareRows > 0))
          this.paintRow(chunk, platform);
        chunk.visible = isSeen && !chunk.isEmpty;
        chunk.lastUsed = this.frameCount;
      }
    }
  }

  /** The chunk that is there already, or else the one longest unused, or else a fresh one. */
  private chunkAt(view: PlatformView, plan: PlatformPlan, x: number, y: number): Chunk {
    const district = this.atlas.drawable(plan.district);
    let unused: Chunk | undefined;
    for (const chunk of this.chunks) {
      const isSamePlace = chunk.parent === view.terrain && chunk.x === x && chunk.y === y;
      if (isSamePlace && chunk.plan === plan && chunk.district === district) return chunk;
      if (chunk.lastUsed < (unused?.lastUsed ?? this.frameCount - 1)) unused = chunk;
    }
    if (!unused) this.chunks.push((unused = this.pool.spare()));
    unused.begin(plan, district, x, y);
    return view.terrain.addChild(unused);
  }

  private paintRow(chunk: Chunk, platform: Platform): void {
    const site = { tiles: platform, district: chunk.district, seed: seedOf(platform.plan) };
    const firstColumn = chunk.x / TILE_PIXELS;
    const endColumn = Math.min(platform.plan.endColumn, firstColumn + CHUNK_TILES);
    const row = chunk.y / TILE_PIXELS + chunk.paintedRows;
    const y = chunk.paintedRows * TILE_PIXELS;
    let isEmpty = true;
    for (let column = firstColumn; column < endColumn; column++) {
      for (let below = 0; below <= PROP_ROWS; below++) {
        isEmpty &&= platform.tileAt(column, row + below) === Tile.Empty;
      }
      isEmpty &&= !isTrestleAt(platform, column, row);
      const cellX = (column - firstColumn) * TILE_PIXELS;
      paintCell(chunk.context, this.atlas, site, column, row, cellX, y);
      this.paintStillTile(chunk.context, platform, column, row, cellX, y);
    }
    chunk.isEmpty &&= isEmpty;
    if (!isEmpty) this.spareRows--;
    chunk.paintedRows++;
  }

  /** The tiles that look the same in every district, and hold still. */
  private paintStillTile(
    context: CanvasRenderingContext2D,
    platform: Platform,
    column: number,
    row: number,
    x: number,
    y: number,
  ): void {
    const tile = platform.tileAt(column, row);
    const above = platform.tileAt(column, row - 1);
    if (mediumAt(platform, column, row) === Tile.Water && above !== Tile.Empty)
      this.atlas.draw(context, 'water', x, y, hash(column, row));
    if (tile !== Tile.Ice) return;
    this.atlas.draw(context, 'ice', x, y, hash(column, row));
    if (above !== Tile.Ice && above !== Tile.Solid) this.atlas.draw(context, 'ice-top', x, y);
  }
}

/** Where the chunk that holds `pixel` begins, if the first of them begins at `first`. */
function chunkStart(pixel: number, first: number): number {
  return first + Math.max(0, Math.floor((pixel - first) / CHUNK_PIXELS)) * CHUNK_PIXELS;
}
