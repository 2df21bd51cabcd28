// Under rules that grade near misses, a hazard shows the zone that pays as the cat nears it.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { emptyBox, type Point } from '../../core/physics/box';
import { findMark } from '../../core/sim/marks';
import type { PlacedThing, Platform } from '../../core/sim/platform';
import { INKS } from '../content/inks';
import { circleOf, stamp } from './circles';
import { toPixels, type FrameContext } from './frame-context';
import { PixelCanvas } from './scenery/pixel-canvas';
import { SHADE } from './scenery/themes';

/** In pixels ahead of the cat: where a zone begins to show, and where it is at its brightest. */
const SHOWN = { from: 150, fully: 80, alpha: 0.9 };
const DASH = 4;
/** Its shade keeps a zone clear of a sky of its own colour. */
const SHADE_SIZE = 3;
const BORDER = 2;
/** An endless run has far fewer shapes. Only a level with many lengths of spikes has more. */
const MOST_PICTURES = 64;

interface Zone {
  readonly picture: HTMLCanvasElement;
  readonly x: number;
  readonly y: number;
  readonly alpha: number;
}

/** Of a hit box, in pixels. What stands on a roof, or hangs from one, has no zone inside that. */
interface Shape {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly isOn: 'floor' | 'ceiling' | 'nothing';
  /** The cat is in it. */
  readonly isLit: boolean;
}

const box = emptyBox();

/** A rounded outline, `margin` from a box at 0, 0 on every side, clockwise from its top right. */
function outlineAround(right: number, bottom: number, margin: number): Point[] {
  const circle = circleOf(margin);
  const corners = [
    { x: right, y: 0 },
    { x: right, y: bottom },
    { x: 0, y: bottom },
    { x: 0, y: 0 },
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

function paintZone({ width, height, margin, isOn, isLit }: Shape): HTMLCanvasElement {
  const inset = margin + BORDER;
  const { canvas, context } = new PixelCanvas(width + 2 * inset, height + 2 * inset);
  const isClear = ({ y }: Point): boolean =>
    isOn === 'floor' ? y < height : isOn === 'nothing' || y >= 0;
  const points = outlineAround(width - 1, height - 1, margin).filter(
    (point, at) => isClear(point) && (isLit || at % (2 * DASH) < DASH),
  );
  context.translate(inset, inset);
  stamp(context, points, SHADE, SHADE_SIZE);
  stamp(context, points, isLit ? INKS.cream : INKS.graze);
  return canvas;
}

/** It rides at the hero's feet. */
export class HazardZones extends DisplayObject {
  readonly pictures = new Map<string, HTMLCanvasElement>();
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
    for (const { picture, x, y, alpha } of this.zones) {
      context.globalAlpha = alpha;
      context.drawImage(picture, x, y);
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
    const [left, top] = [toPixels(box.x) - this.x, toPixels(box.y) - this.y];
    const nearness = Math.min(1, (SHOWN.from - left) / (SHOWN.from - SHOWN.fully));
    if (nearness <= 0) return;

    const { grazeBox, hurtBox } = world.rules;
    const margin = toPixels((grazeBox.width - hurtBox.width) / 2);
    const floor = hazard.y + (hazard.carrier ? world.topOf(hazard.carrier) - hazard.carrier.y : 0);
    const isOn = floor === box.y + box.height ? 'floor' : floor === box.y ? 'ceiling' : 'nothing';
    const size = { width: toPixels(box.width), height: toPixels(box.height) };
    const picture = this.pictureOf({ ...size, margin, isOn, isLit });
    const inset = margin + BORDER;
    const alpha = isLit ? 1 : nearness * SHOWN.alpha;
    this.zones.push({ picture, x: left - inset, y: top - inset, alpha });
  }

  private pictureOf(shape: Shape): HTMLCanvasElement {
    const { pictures } = this;
    const key = Object.values(shape).join();
    const picture = pictures.get(key) ?? paintZone(shape);
    if (pictures.size > MOST_PICTURES) pictures.clear();
    pictures.set(key, picture);
    return picture;
  }
}
