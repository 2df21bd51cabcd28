// Draws one piece of a building in hard-edged shapes. A piece is drawn afresh for each small part
// of it that is wanted, so the pen skips all that lies outside, and every choice is a hash.

import { hash } from '../../../../core/rules/random';
import type { SpriteName } from '../../../../generated/sprites';
import { LAYOUTS, type Atlas } from '../../atlas';
import type { Edges, FrameContext } from '../../frame-context';
import { Curve, sagAt } from '../curves';

/** The frames of the sprite `texture`, which are translucent and go over any colour. */
export enum Texture {
  Brick,
  Scales,
  Stone,
  Ribs,
  Planks,
  Pantiles,
  Lattice,
}

export type Design = (pen: Pen) => void;

/**
 * Draws something that moves, on each frame, with the pen at its place.
 * @param age Ticks since the cat came near, or -1.
 */
export type Actor = (pen: Pen, age: number, frame: FrameContext) => void;

/** A design, and its place in a platform. Its `y` is a roof's, so what stands there is at minus. */
export interface Piece {
  readonly design: Design;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly seed: number;
  /** It is cut off here. */
  readonly bounds: Edges;
}

/** What a pen asks of the place that it draws. Places are the platform's. */
export interface Street {
  hasCatPassed(x: number): boolean;
  settle(actor: Actor, x: number, y: number): void;
}

/** What overhangs a storey or a bay reaches no further than this. */
const OVERHANG = 16;

export class Pen {
  context!: CanvasRenderingContext2D;
  /** Of the piece. */
  width = 0;
  /** Counts what has been drawn. */
  strokes = 0;
  private x = 0;
  private y = 0;
  private seed = 0;
  /** What is wanted, from the piece's origin. */
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly street: Street,
  ) {}

  /** Draws what lies within `area` of a piece. */
  draw({ design, x, y, width, seed, bounds }: Piece, area: Edges): void {
    this.left = Math.max(area.left, bounds.left) - x;
    this.top = Math.max(area.top, bounds.top) - y;
    this.right = Math.min(area.right, bounds.right) - x;
    this.bottom = Math.min(area.bottom, bounds.bottom) - y;
    this.x = x;
    this.y = y;
    this.width = width;
    this.seed = seed;
    if (this.left < this.right && this.top < this.bottom) design(this);
  }

  /** A number below `count` that belongs to this piece, or to a place in it. */
  luck(count: number, x = 0, y = 0): number {
    return hash(hash(this.seed, x), y + count) % count;
  }

  pick<T>(choices: readonly T[], x = 0, y = 0): T {
    return choices[this.luck(choices.length, x, y)] as T;
  }

  /** Whether the cat has come as far as `x`. What asks is drawn again when it does. */
  hasCatPassed(x: number): boolean {
    return this.street.hasCatPassed(this.x + x);
  }

  settle(actor: Actor, x: number, y: number): this {
    if (this.sees(x, y, 1, 1)) this.street.settle(actor, this.x + x, this.y + y);
    return this;
  }

  sees(x: number, y: number, width: number, height: number): boolean {
    return x < this.right && x + width > this.left && y < this.bottom && y + height > this.top;
  }

  /** Calls back with the top of each storey from `from` down, without end. */
  storeys(from: number, height: number, draw: (y: number, storey: number) => void): this {
    const first = Math.max(0, Math.floor((this.top - OVERHANG - from) / height));
    for (let storey = first; from + storey * height < this.bottom + OVERHANG; storey++)
      draw(from + storey * height, storey);
    return this;
  }

  /** Shares the piece's width among bays of at least `least`, and calls back with each middle. */
  bays(least: number, draw: (x: number, bay: number, width: number) => void): this {
    const count = Math.max(1, Math.floor(this.width / least));
    const width = this.width / count;
    for (let bay = 0; bay < count; bay++) {
      const left = bay * width;
      if (left < this.right + OVERHANG && left + width > this.left - OVERHANG)
        draw(Math.round(left + width / 2), bay, Math.ceil(width));
    }
    return this;
  }

  box(ink: string | CanvasPattern, x: number, y: number, width: number, height = Infinity): this {
    const left = Math.max(this.left, Math.round(x));
    const top = Math.max(this.top, Math.round(y));
    const right = Math.min(this.right, Math.round(x + width));
    const bottom = Math.min(this.bottom, Math.round(y + height));
    if (left >= right || top >= bottom) return this;
    this.context.fillStyle = ink;
    this.context.fillRect(this.x + left, this.y + top, right - left, bottom - top);
    this.strokes++;
    return this;
  }

  /** Right across the piece. */
  band(ink: string | CanvasPattern, y: number, height?: number): this {
    return this.box(ink, 0, y, this.width, height);
  }

  /** An ink. */
  texture(texture: Texture): CanvasPattern {
    return this.atlas.patternOf('texture', texture);
  }

  /** A gable, dome or flared roof, about the middle `x`, from `top` wide at `y` to `foot` wide. */
  taper(
    ink: string | CanvasPattern,
    x: number,
    y: number,
    height: number,
    top: number,
    foot: number,
    curve = Curve.Straight,
  ): this {
    return this.rows(ink, x, y, height, (share) => foot + (top - foot) * (1 - share) ** curve);
  }

  oval(ink: string | CanvasPattern, x: number, y: number, across: number, down = across): this {
    const widthAt = (share: number): number => 4 * across * Math.sqrt(share * (1 - share));
    return this.rows(ink, x, y - down, 2 * down, widthAt);
  }

  /** A box with a round top, about the middle `x`. */
  arch(ink: string | CanvasPattern, x: number, y: number, width: number, height: number): this {
    const radius = width >> 1;
    this.rows(ink, x, y, radius, (share) => width * Math.sqrt(share * (2 - share)));
    return this.box(ink, x - radius, y + radius, width, height - radius);
  }

  /** A rod, or a rope if it sags, in runs of whole pixels. */
  line(ink: string, x: number, y: number, across: number, down: number, thick = 1, sag = 0): this {
    const [wide, tall] = [Math.abs(across), Math.abs(down)];
    const [left, top] = [Math.min(x, x + across), Math.min(y, y + down)];
    if (!this.sees(left, top + Math.min(0, sag), wide + thick, tall + Math.abs(sag) + thick))
      return this;
    const isSteep = tall > wide;
    const steps = Math.round(isSteep ? tall : wide);
    const offsetAt = (step: number): number =>
      Math.round(((isSteep ? across : down) * step) / steps + sagAt(step / steps, sag));
    for (let from = 0, to = 1; to <= steps; to++) {
      const offset = offsetAt(from);
      if (to < steps && offsetAt(to) === offset) continue;
      if (isSteep) this.box(ink, x + offset, down > 0 ? y + from : y - to, thick, to - from);
      else this.box(ink, across > 0 ? x + from : x - to, y + offset, to - from, thick);
      from = to;
    }
    return this;
  }

  /** Puts a frame's anchor at `x`, `y`. Frames past the last start again. */
  sprite(name: SpriteName, frame: number, x: number, y: number): this {
    const sprite = LAYOUTS[name];
    const [spriteLeft, spriteTop] = [
      Math.round(x) - sprite.anchorX,
      Math.round(y) - sprite.anchorY,
    ];
    const left = Math.max(this.left, spriteLeft);
    const top = Math.max(this.top, spriteTop);
    const width = Math.min(this.right, spriteLeft + sprite.width) - left;
    const height = Math.min(this.bottom, spriteTop + sprite.height) - top;
    if (width <= 0 || height <= 0) return this;
    const fromX = sprite.x + (frame % sprite.frames) * sprite.width + left - spriteLeft;
    const fromY = sprite.y + top - spriteTop;
    const page = this.atlas.pageOf(name);
    const [toX, toY] = [this.x + left, this.y + top];
    this.context.drawImage(page, fromX, fromY, width, height, toX, toY, width, height);
    this.strokes++;
    return this;
  }

  /** A shape that is alike on both sides of `x`. Rows of one width are one stroke. */
  private rows(
    ink: string | CanvasPattern,
    x: number,
    y: number,
    height: number,
    widthAt: (share: number) => number,
  ): this {
    const top = Math.round(y);
    const halfAt = (row: number): number => Math.round(widthAt((row + 0.5) / height) / 2);
    const end = Math.min(Math.round(height), this.bottom - top);
    for (let from = Math.max(0, this.top - top), to = from + 1; to <= end; to++) {
      const half = halfAt(from);
      if (to < end && halfAt(to) === half) continue;
      this.box(ink, x - half, top + from, 2 * half, to - from);
      from = to;
    }
    return this;
  }
}
