// Draws a run of like cells along a row in one call, by filling it with a repeating sprite.

import { TILE_PIXELS } from '../../core/rules/units';
import type { SpriteName } from '../../generated/sprites';
import { LAYOUTS, type Atlas } from './atlas';

export class TileRuns {
  /** Where the repeating sprites begin: the corner of any cell. */
  gridX = 0;
  gridY = 0;
  private readonly patterns: Partial<Record<SpriteName, CanvasPattern[]>> = {};
  /** The run that is waiting to be drawn, and where its pattern begins. */
  private pattern: CanvasPattern | null = null;
  private left = 0;
  private right = 0;
  private top = 0;
  private patternX = 0;
  private patternY = 0;

  constructor(private readonly atlas: Atlas) {}

  /** Cells must come from left to right. The shift slides the picture within them. */
  add(
    context: CanvasRenderingContext2D,
    name: SpriteName,
    x: number,
    y: number,
    frame = 0,
    shiftX = 0,
    shiftY = 0,
  ): void {
    const index = frame % LAYOUTS[name].frames;
    const pattern = ((this.patterns[name] ??= [])[index] ??= this.makePattern(name, index));
    if (pattern !== this.pattern || x !== this.right || y !== this.top) {
      this.flush(context);
      this.pattern = pattern;
      this.left = x;
      this.top = y;
      this.patternX = this.gridX + shiftX;
      this.patternY = this.gridY + shiftY;
    }
    this.right = x + TILE_PIXELS;
  }

  flush(context: CanvasRenderingContext2D): void {
    const { pattern, left, patternX, patternY } = this;
    if (!pattern) return;
    this.pattern = null;
    context.fillStyle = pattern;
    context.translate(patternX, patternY);
    context.fillRect(left - patternX, this.top - patternY, this.right - left, TILE_PIXELS);
    context.translate(0 - patternX, 0 - patternY);
  }

  private makePattern(name: SpriteName, frame: number): CanvasPattern {
    const canvas = document.createElement('canvas');
    canvas.width = LAYOUTS[name].width;
    canvas.height = LAYOUTS[name].height;
    // Kept off the GPU, so that the pattern outlives a lost context.
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    this.atlas.draw(context, name, 0, 0, frame);
    return context.createPattern(canvas, 'repeat') as CanvasPattern;
  }
}
