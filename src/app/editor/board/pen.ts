// Draws lines and words over the map, so that they show on any tile.

import type { Site } from '../../../core/editing/brushes';
import type { Patch } from '../../../core/editing/difference';
import type { Box, Point } from '../../../core/physics/box';
import { clamp } from '../../../core/physics/numbers';
import { SHADE } from '../../view/scenery/themes';
import type { BoardViewport } from '../board-viewport';

/** In CSS pixels. The font has ten pixels to the em. */
const LINE = { width: 2, outline: 4, dash: 8 };
const TAG = { font: '15px Whisker, sans-serif', lineHeight: 18, padding: 5, baseline: 15 };
/** One line of a tag: whole words if they fit. */
const TAG_LINE = /\S.{0,27}(?=\s|$)|\S{1,28}/gu;
const WASH_OPACITY = 0.13;

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly viewport: BoardViewport,
  ) {}

  boxOf({ first, end, bottom, top }: Omit<Patch, 'area'>): Box {
    const { cellSize } = this.viewport;
    const corner = this.viewport.pointOf({ column: first, storey: top });
    return { ...corner, width: (end - first) * cellSize, height: (top - bottom) * cellSize };
  }

  cellBox({ column, storey }: Site): Box {
    return this.boxOf({ first: column, end: column + 1, bottom: storey, top: storey + 1 });
  }

  /** With a dark edge. */
  stroke(ink: string, trace: (path: Path2D) => void, isDashed = false): void {
    const { context } = this;
    const path = new Path2D();
    trace(path);
    context.lineJoin = 'round';
    context.setLineDash(isDashed ? [LINE.dash, LINE.dash] : []);
    for (const [style, width] of [
      [SHADE, LINE.outline],
      [ink, LINE.width],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = width;
      context.stroke(path);
    }
  }

  line(ink: string, from: Point, to: Point, isDashed = false): void {
    const trace = (path: Path2D): void => {
      path.moveTo(from.x, from.y);
      path.lineTo(to.x, to.y);
    };
    this.stroke(ink, trace, isDashed);
  }

  frame(ink: string, { x, y, width, height }: Box, isDashed = false): void {
    this.stroke(ink, (path) => path.rect(x, y, width, height), isDashed);
  }

  fill(ink: string, { x, y, width, height }: Box): void {
    this.context.fillStyle = ink;
    this.context.fillRect(x, y, width, height);
  }

  wash(ink: string, box: Box): void {
    this.context.globalAlpha = WASH_OPACITY;
    this.fill(ink, box);
    this.context.globalAlpha = 1;
  }

  /** Words that stand on a point. They keep to the board while the point's column is on it. */
  tag(text: string, { x, y }: Point, ground: string, ink = SHADE): void {
    const { context, viewport } = this;
    if (x < 0 || x > viewport.width) return;
    context.font = TAG.font;
    const lines = text.match(TAG_LINE) ?? [];
    const widths = lines.map((line) => Math.round(context.measureText(line).width));
    const width = Math.max(...widths) + 2 * TAG.padding;
    const height = lines.length * TAG.lineHeight + TAG.padding / 2;
    const left = Math.round(clamp(x - width / 2, 0, viewport.width - width));
    const top = Math.round(Math.max(0, y - height));
    this.fill(ground, { x: left, y: top, width, height });
    context.fillStyle = ink;
    for (const [index, line] of lines.entries())
      context.fillText(line, left + TAG.padding, top + TAG.baseline + index * TAG.lineHeight);
  }
}
