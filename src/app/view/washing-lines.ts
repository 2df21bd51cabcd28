// Under rules in which a fall is caught, a washing line hangs wherever the cat could fall.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { isFooting } from '../../core/content/tiles';
import { TILE } from '../../core/rules/units';
import type { Platform, PlatformPlan } from '../../core/sim/platform';
import type { Atlas } from './atlas';
import { toPixels, type FrameContext } from './frame-context';

const INK = '#8d84b0';
/** In pixels: the sag of a line, and the space that one piece of washing takes. */
const SAG = 5;
const PEG_SPACING = 15;
/** A line that has caught the cat dips by so much, and rings down. */
const TWANG = { depth: 12, ticks: 40, rate: 0.45 };
const BREEZE_TICKS = 22;
/** The cat's wake swings what hangs this near to it, to and fro with every `swing` pixels run. */
const WAKE = { ahead: 40, behind: 110, swing: 22 };
const SWINGS = ['washing-blown', 'washing-blown', 'washing', 'washing-blown'] as const;

/** In pixels of the world. */
interface Line {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

const linesByPlan = new WeakMap<PlatformPlan, Line[]>();

/** Across each opening in a platform's bottom row, and the alley after it. */
function linesOf(platform: Platform, next: Platform | undefined): Line[] {
  const { plan, fallLine } = platform;
  const known = linesByPlan.get(plan);
  if (known) return known;
  const lines: Line[] = [];
  const add = (left: number, right: number, y: number): number =>
    lines.push({ left: toPixels(left), right: toPixels(right), y: toPixels(y) });
  const isOpen = (column: number): boolean =>
    column < plan.endColumn && !isFooting(platform.tileAt(column, plan.grid.rows - 1));
  for (let column = plan.firstColumn; column < plan.endColumn; column++) {
    const first = column;
    while (isOpen(column)) column++;
    if (column > first) add(plan.x + first * TILE, plan.x + column * TILE, fallLine);
  }
  if (next) add(platform.right, next.left, Math.max(fallLine, next.fallLine));
  linesByPlan.set(plan, lines);
  return lines;
}

/** Its place is the left edge of the screen. */
export class WashingLines extends DisplayObject {
  private frame!: FrameContext;
  private caught = { x: 0, tick: -Infinity };

  constructor(private readonly atlas: Atlas) {
    super();
  }

  twang(x: number, tick: number): void {
    this.caught = { x, tick };
  }

  update(frame: FrameContext): void {
    this.frame = frame;
    this.x = frame.left;
    this.visible = frame.run.world.rules.rescue !== undefined;
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    const { left, right, bottom, run } = this.frame;
    const { platforms } = run.world;
    for (const [index, platform] of platforms.entries()) {
      if (toPixels(platform.left) > right) break;
      for (const line of linesOf(platform, platforms[index + 1]))
        if (line.right > left && line.left < right && line.y < bottom) this.drawLine(context, line);
    }
    return true;
  }

  private drawLine(context: CanvasRenderingContext2D, { left, right, y }: Line): void {
    const { frame, caught } = this;
    const age = frame.tick - caught.tick;
    const isRinging = age < TWANG.ticks && left <= caught.x && caught.x <= right;
    const twang = isRinging
      ? TWANG.depth * (1 - age / TWANG.ticks) * Math.cos(age * TWANG.rate)
      : 0;
    const heightAt = (x: number): number =>
      y - SAG + Math.round((SAG + twang) * Math.sin((Math.PI * (x - left)) / (right - left)));

    // In level runs of whole pixels.
    const end = Math.min(right, frame.right);
    context.fillStyle = INK;
    for (let from = Math.max(left, frame.left), to = from + 1; to <= end; to++) {
      if (to < end && heightAt(to) === heightAt(from)) continue;
      context.fillRect(from - frame.left, heightAt(from), to - from, 1);
      from = to;
    }
    for (let x = left + PEG_SPACING; x < right - PEG_SPACING / 2; x += PEG_SPACING) {
      if (x < frame.left - PEG_SPACING || x > frame.right + PEG_SPACING) continue;
      const piece = Math.abs(Math.floor(x / PEG_SPACING));
      const sway = frame.reducedMotion ? 0 : Math.floor(frame.tick / BREEZE_TICKS + piece / 2) % 2;
      const passed = frame.heroX + WAKE.ahead - x;
      const isInWake = passed > 0 && passed < WAKE.behind && !frame.reducedMotion;
      const sprite = isInWake ? SWINGS[Math.floor(passed / WAKE.swing) % SWINGS.length] : undefined;
      this.atlas.draw(context, sprite ?? 'washing', x - frame.left + sway, heightAt(x), piece);
    }
  }
}
