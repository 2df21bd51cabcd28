// Draws the tiles that move or change: spikes, springs, slabs, glass, ripples, wind and props.

import { isFooting, Tile } from '../../core/level/tiles';
import { hash } from '../../core/rules/random';
import { TICKS_PER_SECOND, TILE_PIXELS } from '../../core/rules/units';
import type { Platform } from '../../core/sim/platform';
import { LAYOUTS, type Atlas } from './atlas';
import { drawDecoration } from './scenery/buildings';
import { frameAt, toPixels, type Shot } from './shot';

const TICKS_PER_FRAME = { spikes: 10, ripple: 10, spring: 4, tremble: 3 };
/** A slab that has let go is seen to fall for this long, under this gravity. */
const SLAB_FALL = { ticks: 40, gravity: 0.3, stagger: 5 };
/** One cell in `sparseness` has a streak, which crosses the cell at `speed` pixels a tick. */
const WIND = { sparseness: 2, speed: 1.5, travel: 2 * TILE_PIXELS };

export class LiveTiles {
  /** The spring last used: a point just over it, and when. */
  private springX = 0;
  private springY = 0;
  private springTick = -TICKS_PER_SECOND;

  constructor(private readonly atlas: Atlas) {}

  bounceSpring(x: number, y: number, tick: number): void {
    this.springX = x;
    this.springY = y;
    this.springTick = tick;
  }

  draw(context: CanvasRenderingContext2D, shot: Shot): void {
    const { platforms } = shot.run.world;
    for (let index = 0; index < platforms.length; index++) {
      const platform = platforms[index] as Platform;
      const { grid, firstColumn, endColumn } = platform.plan;
      const left = toPixels(platform.plan.x);
      const top = toPixels(platform.plan.y);
      const fromColumn = Math.max(firstColumn, Math.floor((shot.left - left) / TILE_PIXELS));
      const toColumn = Math.min(endColumn, Math.ceil((shot.right - left) / TILE_PIXELS));
      // A row more on each side, for what is drawn outside its own cell.
      const fromRow = Math.max(0, Math.floor((shot.top - top) / TILE_PIXELS) - 1);
      const toRow = Math.min(grid.rows, Math.ceil((shot.bottom - top) / TILE_PIXELS) + 1);
      for (let column = fromColumn; column < toColumn; column++) {
        for (let row = fromRow; row < toRow; row++) {
          if (grid.tileAt(column, row) <= Tile.OneWay) continue;
          const x = left + column * TILE_PIXELS - shot.originX;
          this.drawTile(context, shot, platform, column, row, x, top + row * TILE_PIXELS);
        }
      }
    }
  }

  private drawTile(
    context: CanvasRenderingContext2D,
    shot: Shot,
    platform: Platform,
    column: number,
    row: number,
    x: number,
    y: number,
  ): void {
    const { atlas } = this;
    const tile = platform.tileAt(column, row);
    const above = platform.tileAt(column, row - 1);
    // Small enough to add to without leaving the engine's small integers.
    const luck = hash(column + platform.plan.serial, row) & 0xffff;
    switch (tile) {
      case Tile.Spikes:
      case Tile.HangingSpikes:
        atlas.draw(
          context,
          tile === Tile.Spikes ? 'spikes' : 'spikes-hanging',
          x,
          y,
          frameAt(shot, TICKS_PER_FRAME.spikes),
        );
        break;
      case Tile.Spring:
        atlas.draw(context, 'spring', x, y, this.springFrame(shot, x + shot.originX, y));
        break;
      case Tile.Crumbling:
        this.drawSlab(context, shot, shot.run.world.slabAge(platform, column, row), luck, x, y);
        break;
      case Tile.Glass:
        if (shot.run.world.standingTile(platform, column, row) === Tile.Empty) break;
        atlas.draw(context, 'glass', x, y, luck);
        if (!isFooting(above)) atlas.draw(context, 'glass-top', x, y);
        break;
      case Tile.Water:
        if (above === Tile.Empty)
          atlas.draw(context, 'water-top', x, y, frameAt(shot, TICKS_PER_FRAME.ripple));
        break;
      case Tile.Decoration:
        drawDecoration(
          context,
          atlas,
          platform.plan.district,
          luck,
          x,
          y,
          shot.time / TICKS_PER_SECOND,
        );
        break;
      case Tile.WindUp:
      case Tile.WindDown:
      case Tile.WindLeft:
      case Tile.WindRight:
        if ((column + row) % WIND.sparseness === 0) this.drawWind(context, shot, tile, luck, x, y);
        break;
      default:
    }
  }

  private springFrame(shot: Shot, x: number, y: number): number {
    const isUsed =
      y === this.springY && Math.abs(x + TILE_PIXELS / 2 - this.springX) <= TILE_PIXELS;
    const frame = 1 + Math.floor((shot.tick - this.springTick) / TICKS_PER_FRAME.spring);
    return isUsed && frame < LAYOUTS.spring.frames ? frame : 0;
  }

  private drawSlab(
    context: CanvasRenderingContext2D,
    shot: Shot,
    age: number,
    luck: number,
    x: number,
    y: number,
  ): void {
    const { state, course } = shot.run;
    const fallen = age - course.rules.crumbleTicks;
    if (age < 0) {
      this.atlas.draw(context, 'crumbling', x, y);
    } else if (fallen < 0) {
      const tremble = shot.reducedMotion ? 0 : (frameAt(shot, TICKS_PER_FRAME.tremble) + luck) % 2;
      this.atlas.draw(context, 'crumbling', x, y + tremble, 1);
    } else if (fallen < SLAB_FALL.ticks && state.outcome === 'running') {
      const ticks = fallen + (luck % SLAB_FALL.stagger);
      this.atlas.draw(
        context,
        'crumbling',
        x,
        y + Math.round((SLAB_FALL.gravity * ticks * ticks) / 2),
        2,
      );
    }
  }

  private drawWind(
    context: CanvasRenderingContext2D,
    shot: Shot,
    tile: Tile,
    luck: number,
    x: number,
    y: number,
  ): void {
    const gone = (Math.floor(shot.time * WIND.speed) + luck) % WIND.travel;
    const sign = tile === Tile.WindUp || tile === Tile.WindLeft ? -1 : 1;
    const along = TILE_PIXELS / 2 + sign * (gone - WIND.travel / 2);
    const across = luck % TILE_PIXELS;
    const frame = Math.floor((gone * LAYOUTS['wind-up'].frames) / WIND.travel);
    if (tile === Tile.WindUp || tile === Tile.WindDown) {
      this.atlas.draw(context, 'wind-up', x + across, y + along, frame);
    } else {
      this.atlas.draw(context, 'wind-side', x + along, y + across, frame);
    }
  }
}
