// Draws a review over the map: the proven line, the tightest jump, a dead end or a mistake.

import { siteOf, type Site } from '../../../core/editing/brushes';
import type { AreaSketch } from '../../../core/level/sketch';
import type { Point } from '../../../core/physics/box';
import { clamp } from '../../../core/physics/numbers';
import type { AreaPoint } from '../../../core/prover/proven-line';
import { TILE } from '../../../core/rules/units';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { INKS } from '../../content/inks';
import type { Review } from '../../workers/review';
import { inMilliseconds } from '../../ui/verdict-words';
import { SHADE } from '../../view/scenery/themes';
import type { BoardViewport } from '../board-viewport';

/** In CSS pixels. The font has ten pixels to the em. */
const PEN = { line: 2, outline: 4, dash: 8, ring: 10 };
/** A line runs through the very fish that it catches, which must still show. */
const LINE_OPACITY = 0.6;
const TAG = { font: '20px Whisker, sans-serif', height: 24, padding: 6, baseline: 19, lift: 44 };
/** Points further apart than this, in cells, lie on two sides of a trip through a door. */
const LONGEST_STEP = 3;

export class ReviewOverlay {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly viewport: BoardViewport,
    private readonly area: AreaSketch,
    private readonly areaIndex: number,
  ) {}

  drawReview({ mistake, judgement }: Review): void {
    if (mistake?.cell?.area === this.areaIndex)
      this.drawFrame(siteOf(this.area, mistake.cell), INKS.danger);
    if (!judgement) return;
    const { verdict, lines, tightest, blockedAt } = judgement;
    const ink = verdict === 'fair' ? INKS.graze : INKS.fish;
    this.context.globalAlpha = LINE_OPACITY;
    for (const line of lines) this.drawLine(line, ink);
    this.context.globalAlpha = 1;
    if (tightest?.area === this.areaIndex) {
      const { x, y } = this.pointOf(tightest);
      this.stroke(ink, (path) => path.arc(x, y, PEN.ring, 0, 2 * Math.PI));
      this.drawTag(inMilliseconds(tightest.windowTicks), { x, y: y - TAG.lift }, ink);
    }
    if (blockedAt?.area === this.areaIndex) this.drawDeadEnd(blockedAt.x, verdict === 'impossible');
  }

  drawFrame({ column, storey }: Site, ink = INKS.cream): void {
    const { x, y } = this.viewport.pointOf({ column, storey: storey + 1 });
    const { cellSize } = this.viewport;
    this.stroke(ink, (path) => path.rect(x, y, cellSize, cellSize));
  }

  private drawLine(line: readonly AreaPoint[], ink: string): void {
    const { cellSize, width } = this.viewport;
    const reach = LONGEST_STEP * cellSize;
    this.stroke(ink, (path) => {
      let last: Point | null = null;
      for (const point of line) {
        const next = this.pointOf(point);
        const isSeen = point.area === this.areaIndex && next.x > -reach && next.x < width + reach;
        if (isSeen && last && Math.abs(next.x - last.x) < reach) path.lineTo(next.x, next.y);
        else if (isSeen) path.moveTo(next.x, next.y);
        last = isSeen ? next : null;
      }
    });
  }

  private drawDeadEnd(worldX: number, isCertain: boolean): void {
    const { x } = this.pointOf({ x: worldX + NEWEST_RULESET.rules.body.width / 2, y: 0 });
    const ink = isCertain ? INKS.danger : INKS.fish;
    this.context.setLineDash([PEN.dash, PEN.dash]);
    this.stroke(ink, (path) => {
      path.moveTo(x, 0);
      path.lineTo(x, this.viewport.height);
    });
    this.context.setLineDash([]);
    this.drawTag(isCertain ? 'No way past' : 'No way past?', { x, y: TAG.lift }, ink);
  }

  private drawTag(text: string, { x, y }: Point, ink: string): void {
    const { context, viewport } = this;
    if (x < 0 || x > viewport.width) return;
    context.font = TAG.font;
    const width = Math.round(context.measureText(text).width) + 2 * TAG.padding;
    const left = Math.round(clamp(x - width / 2, 0, viewport.width - width));
    const top = Math.round(y);
    context.fillStyle = ink;
    context.fillRect(left, top, width, TAG.height);
    context.fillStyle = SHADE;
    context.fillText(text, left + TAG.padding, top + TAG.baseline);
  }

  /** With a dark edge, so that it shows on any tile. */
  private stroke(ink: string, trace: (path: Path2D) => void): void {
    const { context } = this;
    const path = new Path2D();
    trace(path);
    context.lineJoin = 'round';
    for (const [style, width] of [
      [SHADE, PEN.outline],
      [ink, PEN.line],
    ] as const) {
      context.strokeStyle = style;
      context.lineWidth = width;
      context.stroke(path);
    }
  }

  /** Of the hero's chest, given its feet. */
  private pointOf({ x, y }: Point): Point {
    const storey = this.area.rows.length - (y - NEWEST_RULESET.rules.chestHeight) / TILE;
    return this.viewport.pointOf({ column: x / TILE, storey });
  }
}
