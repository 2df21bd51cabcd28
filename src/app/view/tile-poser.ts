// Has each tile on the screen that moves or changes pose itself, in its platform's view.

import { DISTRICTS, type District } from '../../core/level/districts';
import { hash } from '../../core/rules/random';
import { TILE_PIXELS as CELL } from '../../core/rules/units';
import type { Platform } from '../../core/sim/platform';
import type { Run } from '../../core/sim/run';
import type { TileContext } from '../content/presentation';
import { TILE_PRESENTATIONS } from '../content/tiles';
import { LAYOUTS, type Atlas } from './atlas';
import { frameEvery, type FrameContext } from './frame-context';
import type { PlatformView } from './platform-view';

export class TilePoser implements TileContext {
  /** Where in the world the hero last left a spring, and when. */
  lastBounce = { x: 0, y: 0, tick: -Infinity };
  /** What is being posed. */
  run!: Run;
  platform!: Platform;
  district: District = DISTRICTS[0];
  column = 0;
  row = 0;
  time = 0;
  reducedMotion = false;
  private frame!: FrameContext;
  private view!: PlatformView;

  constructor(private readonly atlas: Atlas) {}

  update(frame: FrameContext, view: PlatformView, platform: Platform): void {
    const { grid, firstColumn, endColumn, district } = platform.plan;
    const { screen } = view;
    const fromColumn = Math.max(firstColumn, Math.floor(screen.left / CELL));
    const toColumn = Math.min(endColumn, Math.ceil(screen.right / CELL));
    if (fromColumn >= toColumn) return;
    this.frame = frame;
    this.view = view;
    this.platform = platform;
    this.district = this.atlas.drawable(district);
    ({ run: this.run, time: this.time, reducedMotion: this.reducedMotion } = frame);
    // A row more on each side, for what is drawn outside its own cell.
    const toRow = Math.min(grid.rows, Math.ceil(screen.bottom / CELL) + 1);
    for (this.row = Math.max(0, Math.floor(screen.top / CELL) - 1); this.row < toRow; this.row++) {
      for (this.column = fromColumn; this.column < toColumn; this.column++)
        TILE_PRESENTATIONS[grid.tileAt(this.column, this.row)].pose?.(this);
    }
  }

  readonly frameEvery = (ticks: number): number => frameEvery(this.frame, ticks);

  readonly variant = (): number => hash(this.column + this.platform.plan.serial, this.row);

  readonly ticksSinceBounce = (): number => {
    const { view, lastBounce } = this;
    const across = view.x + (this.column + 0.5) * CELL - lastBounce.x;
    const isHere = view.y + this.row * CELL === lastBounce.y && Math.abs(across) <= CELL;
    return isHere ? this.frame.tick - lastBounce.tick : Infinity;
  };

  readonly show: TileContext['show'] = (sprite, frame, x = 0, y = 0, flip) =>
    this.view.show('tiles', sprite, frame, this.column * CELL + x, this.row * CELL + y, flip);

  readonly cover: TileContext['cover'] = (sprite, frame, box) =>
    this.view.cover(sprite, frame, box, this.column * CELL, this.row * CELL);

  readonly fill: TileContext['fill'] = (sprite, frame, shiftX = 0, shiftY = 0) => {
    const { width, height } = LAYOUTS[sprite];
    const pattern = this.atlas.patternOf(sprite, frame);
    this.view.tileRuns.add(
      pattern,
      this.column * CELL,
      this.row * CELL,
      shiftX % width,
      shiftY % height,
    );
  };
}
