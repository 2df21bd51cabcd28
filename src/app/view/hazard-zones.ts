// Under rules that grade near misses, a hazard shows the zone that pays as the cat nears it.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { emptyBox, type Point } from '../../core/physics/box';
import { findMark } from '../../core/sim/marks';
import type { PlacedThing, Platform } from '../../core/sim/platform';
import { INKS } from '../content/inks';
import { circleOf, stamp } from './circles';
import { toPixels, type FrameContext } from './frame-context';
import { SHADE } from './scenery/themes';

/** In pixels ahead of the cat: where a zone begins to show, and where it is at its brightest. */
const SHOWN = { from: 150, fully: 80, alpha: 0.9 };
const DASH = 4;

interface Zone {
  readonly points: readonly Point[];
  readonly alpha: number;
  /** The cat is in it. */
  readonly isLit: boolean;
}

const box = emptyBox();

/** A rounded outline, `margin` from a box on every side, clockwise from its top right. */
function outlineAround(
  left: number,
  top: number,
  right: number,
  bottom: number,
  margin: number,
): Point[] {
  const circle = circleOf(margin);
  const corners = [
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
    { x: left, y: top },
  ];
  return corners.flatMap((corner, quarter) => {
    const next = corners[(quarter + 1) % corners.length] as Point;
    const arc = circle
      .slice(
        (circle.length * quarter) / corners.length,
        (circle.length * (quarter + 1)) / corners.length,
      )
      .map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
    const end = arc[arc.length - 1] as Point;
    const [across, down] = [next.x - corner.x, next.y - corner.y];
    const side = Array.from({ length: Math.abs(across + down) }, (_, step) => ({
      x: end.x + Math.sign(across) * (step + 1),
      y: end.y + Math.sign(down) * (step + 1),
    }));
    return [...arc, ...side];
  });
}

/** It rides at the hero's feet. */
export class HazardZones extends DisplayObject {
  private zones: Zone[] = [];

  update(frame: FrameContext): void {
    const { state, world } = frame.run;
    this.x = frame.heroX;
    this.y = frame.heroY;
    this.zones = [];
    // Nothing pays while the hero cannot be hurt.
    if (!world.rules.nearMiss || state.invulnerableLeft > 0 || state.outcome !== 'running') return;
    for (const platform of world.platforms) {
      if (toPixels(platform.reachLeft) > this.x + SHOWN.from) break;
      for (const thing of platform.things) {
        const isNear = toPixels(thing.left) < this.x + SHOWN.from && toPixels(thing.right) > this.x;
        if (isNear && thing.type.role === 'hazard') this.add(frame, platform, thing);
      }
    }
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    for (const { points, alpha, isLit } of this.zones) {
      context.globalAlpha = alpha;
      // Its shade keeps it clear of a sky of its own colour.
      stamp(context, points, SHADE, 3);
      stamp(context, points, isLit ? INKS.cream : INKS.graze);
    }
    return true;
  }

  private add(
    { run: { state, world }, lag }: FrameContext,
    platform: Platform,
    hazard: PlacedThing,
  ): void {
    const isLit = state.tally?.passes.some(({ id }) => id === hazard.id) ?? false;
    if (!isLit && findMark(state.marks, 'grazed', hazard.id)) return;
    if (!world.findHitBox(hazard, Math.round(world.clockOf(platform, hazard) - lag), box)) return;
    const [left, right] = [box.x, box.x + box.width].map((x) => toPixels(x) - this.x) as [
      number,
      number,
    ];
    const [top, bottom] = [box.y, box.y + box.height].map((y) => toPixels(y) - this.y) as [
      number,
      number,
    ];
    const nearness = Math.min(1, (SHOWN.from - left) / (SHOWN.from - SHOWN.fully));
    if (nearness <= 0) return;

    const { grazeBox, hurtBox } = world.rules;
    const margin = toPixels((grazeBox.width - hurtBox.width) / 2);
    // What stands on a roof, or hangs from one, has no zone inside it.
    const base = toPixels(hazard.y) - this.y;
    const isClear = ({ y }: Point): boolean =>
      base === bottom ? y < base : base !== top || y >= base;
    const points = outlineAround(left, top, right - 1, bottom - 1, margin).filter(
      (point, at) => isClear(point) && (isLit || at % (2 * DASH) < DASH),
    );
    this.zones.push({ points, alpha: isLit ? 1 : nearness * SHOWN.alpha, isLit });
  }
}
