// After a death: the line that the hero took, and one that would have saved it.

import Container from '@createjs/easeljs/src/display/Container';
import type { Box, Point } from '../../core/physics/box';
import type { Rules } from '../../core/rules/rules';
import { INKS } from '../content/inks';
import type { Atlas } from './atlas';
import { AtlasSprite } from './atlas-sprite';
import { Batch } from './batch';
import { SHADE } from './scenery/themes';
import { toPixels } from './frame-context';

/** Paths of the hero's feet in subpixels, one point a tick, both from the same tick. */
export interface Arcs {
  readonly real: readonly Point[];
  readonly better: readonly Point[];
}

/** A mark comes every `ticks`. It is squares of `size` along two diagonals, `arm` pixels each way. */
const CROSS = { colour: INKS.danger, ticks: 6, size: 1, arm: 2 };
const DOT = { colour: INKS.graze, ticks: 3, size: 2, arm: 0 };
const CAT_ALPHA = 0.7;
/** Room around the lines, for the cat at their ends and the roof under it. */
const MARGIN = { across: 14, above: 18, below: 8 };
/** The real line may end far down a gap. It is framed only to this far under the better one. */
const DEEPEST_MISTAKE = 40;

export class ArcsView extends Container {
  /** The marks keep their size on the screen when the view draws back. */
  zoom = 1;
  /** The index of the last point that the lines share. */
  private readonly fork: number;
  /** The lines are drawn at this height above the feet. */
  private readonly chest: number;
  /** The world's x of this container. */
  private readonly left: number;

  constructor(
    atlas: Atlas,
    rules: Rules,
    private readonly arcs: Arcs,
  ) {
    super();
    const { real, better } = arcs;
    const parted = real.findIndex(
      ({ x, y }, tick) => x !== better[tick]?.x || y !== better[tick].y,
    );
    this.fork = Math.max(0, (parted < 0 ? Math.min(real.length, better.length) : parted) - 1);
    this.chest = toPixels(rules.chestHeight);
    this.x = this.left = toPixels(real[0]?.x ?? 0);
    this.addChild(
      new Batch((context) => {
        this.mark(context, better, DOT, 0);
        this.mark(context, real, CROSS, this.fork + 1);
      }),
    );
    const end = better[better.length - 1];
    if (!end) return;
    const cat = this.addChild(new AtlasSprite()).show(atlas.image, 'cat-run', 0);
    cat.place(toPixels(end.x) - this.left, toPixels(end.y));
    cat.alpha = CAT_ALPHA;
  }

  /** The mistake and the whole better line, in pixels of the world. Null if there is nothing to show. */
  get bounds(): Box | null {
    const inPixels = (path: readonly Point[]): Point[] =>
      path.slice(this.fork).map(({ x, y }) => ({ x: toPixels(x), y: toPixels(y) }));
    const better = inPixels(this.arcs.better);
    if (better.length === 0) return null;
    const floor = Math.max(...better.map(({ y }) => y)) + DEEPEST_MISTAKE;
    const points = [...better, ...inPixels(this.arcs.real).filter(({ y }) => y <= floor)];
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [x, y] = [Math.min(...xs) - MARGIN.across, Math.min(...ys) - MARGIN.above];
    const [right, bottom] = [Math.max(...xs) + MARGIN.across, Math.max(...ys) + MARGIN.below];
    return { x, y, width: right - x, height: bottom - y };
  }

  /** One path for all the marks, filled once as their shadow and once in colour. */
  private mark(
    context: CanvasRenderingContext2D,
    path: readonly Point[],
    { colour, ticks, size, arm }: typeof DOT,
    first: number,
  ): void {
    const { zoom } = this;
    const side = size * zoom;
    for (const drop of [zoom, 0]) {
      context.fillStyle = drop ? SHADE : colour;
      context.beginPath();
      // Counted from the end, so that the last cross is where the run ended.
      for (let tick = path.length - 1; tick >= first; tick -= ticks) {
        const point = path[tick] as Point;
        const x = toPixels(point.x) - this.left;
        const y = toPixels(point.y) - this.chest + drop;
        for (let step = -arm * zoom; step <= arm * zoom; step += zoom) {
          context.rect(x + step, y + step, side, side);
          context.rect(x + step, y - step, side, side);
        }
      }
      context.fill();
    }
  }
}
