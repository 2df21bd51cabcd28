// After a death: the line that the hero took, and one that would have saved it.

import Container from '@createjs/easeljs/src/display/Container';
import type { Point } from '../../core/physics/box';
import type { Rules } from '../../core/rules/rules';
import { INKS } from '../content/inks';
import type { Atlas } from './atlas';
import { AtlasSprite } from './atlas-sprite';
import { Batch } from './batch';
import { SHADE } from './scenery/themes';
import { toPixels } from './frame-context';
import type { Viewport } from './viewport';

/** Paths of the hero's feet in subpixels, one point a tick, both from the same tick. */
export interface Arcs {
  readonly real: readonly Point[];
  readonly better: readonly Point[];
}

/** A mark comes every `ticks`. It is squares of `size` along two diagonals, `arm` pixels each way. */
const CROSS = { colour: INKS.danger, ticks: 6, size: 1, arm: 2 };
const DOT = { colour: INKS.graze, ticks: 3, size: 2, arm: 0 };
const CAT_ALPHA = 0.7;
/** The middle of what the results card leaves free, in shares of the screen: under it, or beside. */
const FREE = { upright: { across: 0.5, down: 0.6 }, sideways: { across: 0.3, down: 0.5 } };
/** The place where the lines part is kept this many pixels inside the screen. */
const MARGIN = 14;

export class ArcsView extends Container {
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

  /** The world's pixel to put at the top left of the screen, or null if there is nothing to show. */
  framing({ width, height }: Viewport): Point | null {
    // The real line may end far down a gap, so only the better one is framed.
    const stretch = this.arcs.better.slice(this.fork);
    if (!stretch[0]) return null;
    const middle = (axis: keyof Point): number => {
      const values = stretch.map((point) => toPixels(point[axis]));
      return (Math.min(...values) + Math.max(...values)) / 2;
    };
    const free = height >= width ? FREE.upright : FREE.sideways;
    return {
      x: Math.round(Math.min(middle('x') - width * free.across, toPixels(stretch[0].x) - MARGIN)),
      y: Math.round(middle('y') - this.chest - height * free.down),
    };
  }

  /** One path for all the marks, filled once as their shadow and once in colour. */
  private mark(
    context: CanvasRenderingContext2D,
    path: readonly Point[],
    { colour, ticks, size, arm }: typeof DOT,
    first: number,
  ): void {
    for (let drop = 1; drop >= 0; drop--) {
      context.fillStyle = drop ? SHADE : colour;
      context.beginPath();
      // Counted from the end, so that the last cross is where the run ended.
      for (let tick = path.length - 1; tick >= first; tick -= ticks) {
        const point = path[tick] as Point;
        const x = toPixels(point.x) - this.left;
        const y = toPixels(point.y) - this.chest + drop;
        for (let step = -arm; step <= arm; step++) {
          context.rect(x + step, y + step, size, size);
          context.rect(x + step, y - step, size, size);
        }
      }
      context.fill();
    }
  }
}
