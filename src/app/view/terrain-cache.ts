// All that never moves in a platform, as square bitmaps that are painted a band at a time and kept.

import Bitmap from '@createjs/easeljs/src/display/Bitmap';
import { mediumAt, Tile } from '../../core/level/tiles';
import { hash } from '../../core/rules/random';
import { TILE_PIXELS } from '../../core/rules/units';
import type { Platform } from '../../core/sim/platform';
import type { Atlas } from './atlas';
import type { PlatformView } from './platform-view';
import { Pool } from './pool';
import { paintCell } from './scenery/buildings';
import { PixelCanvas } from './scenery/pixel-canvas';
import type { Ground } from './site-view';

export const CHUNK_PIXELS = 8 * TILE_PIXELS;
/** Of the bands about to come into view one is painted in each frame, so that none is a jolt. */
const BAND_PIXELS = 2 * TILE_PIXELS;
const BANDS = CHUNK_PIXELS / BAND_PIXELS;
/** For all the platforms together. Only those that are ever used get a canvas. */
const POOLED_CHUNKS = 96;

class Chunk extends Bitmap {
  context!: CanvasRenderingContext2D;
  ground: Ground | undefined;
  /** For each band, how far the cat can come before it must be painted: a window may light. */
  readonly paintedUntil = new Array<number>(BANDS);
  /** Whether it holds only sky so far, which need not be copied. */
  isEmpty = true;
  lastUsed = 0;

  begin(ground: Ground, x: number, y: number): void {
    if (!this.image)
      ({ canvas: this.image, context: this.context } = new PixelCanvas(CHUNK_PIXELS, CHUNK_PIXELS));
    this.context.setTransform(1, 0, 0, 1, -x, -y);
    this.paintedUntil.fill(-Infinity);
    Object.assign(this, { ground, x, y, isEmpty: true });
  }
}

export class TerrainCache {
  readonly pool = new Pool(POOLED_CHUNKS, () => new Chunk());
  /** Those out of the pool. Each stays with its platform, hidden, until it is needed elsewhere. */
  private readonly chunks: Chunk[] = [];
  private frameCount = 0;
  private hasPainted = false;

  constructor(private readonly atlas: Atlas) {}

  /** The browser has thrown the pictures away. */
  forget(): void {
    for (const chunk of this.chunks.splice(0)) this.pool.addChild(chunk).image = undefined;
  }

  beginFrame(): void {
    this.frameCount++;
    this.hasPainted = false;
    for (const chunk of this.chunks) chunk.visible = false;
  }

  /** @param catX In the platform's view. */
  update(view: PlatformView, ground: Ground, catX: number): void {
    const { screen } = view;
    const end = Math.min(ground.plan.endColumn * TILE_PIXELS, screen.right + CHUNK_PIXELS);
    const top = chunkStart(screen.top - BAND_PIXELS, ground.site?.top ?? 0);
    for (let x = chunkStart(screen.left, view.left); x < end; x += CHUNK_PIXELS) {
      for (let y = top; y < screen.bottom + BAND_PIXELS; y += CHUNK_PIXELS) {
        const chunk = this.chunkAt(view, ground, x, y);
        let isChunkSeen = false;
        for (let band = 0; band < BANDS; band++) {
          const bandTop = y + band * BAND_PIXELS;
          const isSeen =
            x < screen.right && bandTop < screen.bottom && bandTop + BAND_PIXELS > screen.top;
          const isStale = catX >= (chunk.paintedUntil[band] as number);
          if (isStale && (isSeen || !this.hasPainted))
            chunk.paintedUntil[band] = this.paintBand(chunk, ground, bandTop);
          isChunkSeen ||= isSeen;
        }
        chunk.visible = isChunkSeen && !chunk.isEmpty;
        chunk.lastUsed = this.frameCount;
      }
    }
  }

  /** The chunk that is there already, or else the one longest unused, or else a fresh one. */
  private chunkAt(view: PlatformView, ground: Ground, x: number, y: number): Chunk {
    let unused: Chunk | undefined;
    for (const chunk of this.chunks) {
      if (chunk.ground === ground && chunk.x === x && chunk.y === y) return chunk;
      if (chunk.lastUsed < (unused?.lastUsed ?? this.frameCount - 1)) unused = chunk;
    }
    if (!unused) this.chunks.push((unused = this.pool.spare()));
    unused.begin(ground, x, y);
    return view.terrain.addChild(unused);
  }

  /** Returns how far the cat can come before the band changes. */
  private paintBand(chunk: Chunk, ground: Ground, top: number): number {
    const { context, x: left } = chunk;
    const { tiles, site } = ground;
    const [right, bottom] = [left + CHUNK_PIXELS, top + BAND_PIXELS];
    context.clearRect(left, top, CHUNK_PIXELS, BAND_PIXELS);
    const painted = site?.paint(context, { left, top, right, bottom });
    let isEmpty = painted?.isEmpty ?? true;
    for (let y = top; y < bottom; y += TILE_PIXELS) {
      for (let x = left; x < right; x += TILE_PIXELS) {
        const [column, row] = [x / TILE_PIXELS, y / TILE_PIXELS];
        if (tiles.tileAt(column, row) === Tile.Empty) continue;
        isEmpty = false;
        paintCell(context, this.atlas, ground, column, row, x, y);
        this.paintStillTile(context, tiles, column, row, x, y);
      }
    }
    chunk.isEmpty &&= isEmpty;
    this.hasPainted ||= !isEmpty;
    return painted?.until ?? Infinity;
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
