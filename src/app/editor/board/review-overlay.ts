// Draws a review over the map: the proven line, the tightest jump, what is in the way or a mistake.

import { siteOf } from '../../../core/editing/brushes';
import type { AreaSketch } from '../../../core/level/sketch';
import type { Point } from '../../../core/physics/box';
import type { AreaPoint } from '../../../core/prover/proven-line';
import type { Reason } from '../../../core/prover/reason';
import { TILE } from '../../../core/rules/units';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { INKS } from '../../content/inks';
import type { Review } from '../../workers/review';
import { inMilliseconds } from '../../ui/verdict-words';
import { causeOf, remedyFor } from '../ruling';
import type { Pen } from './pen';

/** In CSS pixels. */
const RING_RADIUS = 10;
/** A line runs through the very fish that it catches, which must still show. */
const LINE_OPACITY = 0.6;
/** Points further apart than this, in cells, lie on two sides of a trip through a door. */
const LONGEST_STEP = 3;

export class ReviewOverlay {
  constructor(
    private readonly pen: Pen,
    private readonly area: AreaSketch,
    private readonly areaIndex: number,
  ) {}

  drawReview({ mistake, judgement }: Review): void {
    if (mistake?.cell?.area === this.areaIndex)
      this.pen.frame(INKS.danger, this.pen.cellBox(siteOf(this.area, mistake.cell)));
    if (!judgement) return;
    const { verdict, lines, tightest, blockedAt } = judgement;
    const ink = verdict === 'fair' ? INKS.graze : INKS.fish;
    this.pen.context.globalAlpha = LINE_OPACITY;
    for (const line of lines) this.drawLine(line, ink);
    this.pen.context.globalAlpha = 1;
    const cause = causeOf(judgement);
    if (cause) return this.drawReason(cause, verdict === 'impossible' ? INKS.danger : INKS.fish);
    if (tightest?.area === this.areaIndex) {
      const { x, y } = this.pointOf(tightest);
      this.pen.stroke(ink, (path) => path.arc(x, y, RING_RADIUS, 0, 2 * Math.PI));
      this.pen.tag(inMilliseconds(tightest.windowTicks), { x, y: y - 2 * RING_RADIUS }, ink);
    }
    if (blockedAt?.area === this.areaIndex) this.drawDeadEnd(blockedAt.x, verdict === 'impossible');
  }

  private drawReason(reason: Reason, ink: string): void {
    if (reason.area !== this.areaIndex) return;
    const { column, columns, row, rows } = reason;
    const top = this.area.rows.length - row;
    const box = this.pen.boxOf({ first: column, end: column + columns, bottom: top - rows, top });
    this.pen.wash(ink, box);
    this.pen.frame(ink, box);
    this.pen.tag(
      remedyFor(reason).words,
      { x: box.x + box.width / 2, y: box.y - RING_RADIUS },
      ink,
    );
  }

  private drawLine(line: readonly AreaPoint[], ink: string): void {
    const { cellSize, width } = this.pen.viewport;
    const reach = LONGEST_STEP * cellSize;
    this.pen.stroke(ink, (path) => {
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
    const { height } = this.pen.viewport;
    this.pen.line(ink, { x, y: 0 }, { x, y: height }, true);
    this.pen.tag(isCertain ? 'No way past' : 'No way past?', { x, y: height / 3 }, ink);
  }

  /** Of the hero's chest, given its feet. */
  private pointOf({ x, y }: Point): Point {
    const storey = this.area.rows.length - (y - NEWEST_RULESET.rules.chestHeight) / TILE;
    return this.pen.viewport.pointOf({ column: x / TILE, storey });
  }
}
