// A platform's animated tiles. A run of like cells along a row is one fill with a repeating sprite.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import type { Box } from '../../core/physics/box';
import { TILE_PIXELS } from '../../core/rules/units';

interface TileRun {
  readonly pattern: CanvasPattern;
  readonly left: number;
  readonly top: number;
  width: number;
  readonly height: number;
  /** How far the pattern is slid from the corner of the grid. */
  readonly shiftX: number;
  readonly shiftY: number;
}

export class TileRuns extends DisplayObject {
  private runs: TileRun[] = [];

  clear(): void {
    if (this.visible) this.runs = [];
    this.visible = false;
  }

  /** Cells must come from left to right. */
  add(pattern: CanvasPattern, left: number, top: number, shiftX: number, shiftY: number): void {
    const last = this.runs[this.runs.length - 1];
    if (last?.pattern === pattern && last.top === top && last.left + last.width === left)
      last.width += TILE_PIXELS;
    else
      this.runs.push({
        pattern,
        left,
        top,
        width: TILE_PIXELS,
        height: TILE_PIXELS,
        shiftX,
        shiftY,
      });
    this.visible = true;
  }

  /** The pattern begins at the box's corner. */
  cover(pattern: CanvasPattern, { x, y, width, height }: Box): void {
    this.runs.push({ pattern, left: x, top: y, width, height, shiftX: x, shiftY: y });
    this.visible = true;
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    for (const { pattern, left, top, width, height, shiftX, shiftY } of this.runs) {
      context.fillStyle = pattern;
      context.translate(shiftX, shiftY);
      context.fillRect(left - shiftX, top - shiftY, width, height);
      context.translate(-shiftX, -shiftY);
    }
    return true;
  }
}
