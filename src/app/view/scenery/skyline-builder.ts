// Builds one lot of a skyline by stacking shapes, each lit from the moon's side.
//
// Sizes are in units, which shrink with distance. `x` runs right from the middle of the lot, and
// `level` up from the skyline's usual roofline.

import { Random } from '../../../core/rules/random';
import { translucent, type PixelCanvas } from './pixel-canvas';
import { Curve, sagAt } from './curves';

export interface Materials {
  readonly body: string;
  readonly lit: string;
  readonly lights: readonly string[];
  /** Pixels to a unit. */
  readonly scale: number;
  /** The canvas row of level 0. */
  readonly roofline: number;
}

/** How much of a shape's width catches the light. */
const LIT_SHARE = 0.22;
const LIT_WINDOW_PERCENT = 17;
const WINDOW_MARGIN = 3;
const HALO_OPACITY = 0.1;
/** Each coat is shorter and narrower than the one before. */
const BEAM = { opacity: 0.035, coats: [1, 0.85, 0.7, 0.5, 0.3], stepsToWiden: 5 };

export class SkylineBuilder extends Random {
  private x = 0;
  /** The top of what has been stacked so far. */
  level = 0;

  constructor(
    seed: number,
    private readonly picture: PixelCanvas,
    private readonly middle: number,
    readonly materials: Materials,
  ) {
    super(seed);
  }

  /** Starts a new stack. */
  at(x: number, level: number): this {
    this.x = x;
    this.level = level;
    return this;
  }

  /** Walls from the street up to the current level, with windows on a grid if given one. */
  walls(width: number, windowWidth = 0, windowHeight = 3): this {
    const { body, lit, scale } = this.materials;
    const top = this.row(this.level);
    const bottom = this.picture.canvas.height;
    const left = this.column(this.x - width / 2);
    const span = Math.round(width * scale);
    this.block(top, width, bottom - top);
    if (windowWidth === 0) return this;

    const paneWidth = Math.ceil(windowWidth * scale);
    const paneHeight = Math.ceil(windowHeight * scale);
    const gap = Math.ceil(WINDOW_MARGIN * scale);
    const light = this.light();
    const litFrom = span - Math.floor(span * LIT_SHARE);
    for (let y = top + gap; y < bottom; y += paneHeight + gap + 1) {
      for (let x = gap; x + paneWidth < span; x += paneWidth + gap) {
        const unlit = x < litFrom ? lit : body;
        if (this.chance(LIT_WINDOW_PERCENT)) this.picture.ink(light);
        else if (this.chance(50)) this.picture.ink(unlit);
        else continue;
        this.picture.rect(left + x, y, paneWidth, paneHeight);
      }
    }
    return this;
  }

  /** Adds a block, roof, spire or dome to the stack. `lean` moves its top sideways. */
  tier(height: number, foot: number, top = foot, curve = Curve.Straight, lean = 0): this {
    const start = this.row(this.level);
    const rows = start - this.row((this.level += height));
    if (foot === top && lean === 0) {
      this.block(start - rows, foot, rows);
      return this;
    }
    const { scale } = this.materials;
    const x = this.x * scale;
    const slant = (lean * scale) / rows;
    const footHalf = (foot * scale) / 2;
    const growth = ((top - foot) * scale) / 2;
    for (let row = 1; row <= rows; row++) {
      const centre = x + slant * row;
      const half = footHalf + growth * ((row - 0.5) / rows) ** curve;
      this.course(start - row, Math.round(centre - half), Math.round(centre + half), 1);
    }
    this.x += lean;
    return this;
  }

  /** A rod or a hanging rope, one pixel thick, from the top of the stack. It ends `right` and `up`. */
  line(right: number, up: number, sag = 0): this {
    const x = this.column(this.x);
    const y = this.row(this.level);
    const across = this.column(this.x + right) - x;
    const down = this.row(this.level + up) - y;
    const droop = Math.round(sag * this.materials.scale);
    const steps = Math.max(1, Math.abs(across) + droop, Math.abs(down));
    this.picture.ink(this.materials.body);
    for (let step = 0; step <= steps; step++) {
      const share = step / steps;
      this.picture.rect(x + across * share, y + down * share + sagAt(share, droop));
    }
    return this.at(this.x + right, this.level + up);
  }

  /** A rectangle of paint, centred on the stack and hanging from its top. */
  patch(width: number, height: number, colour: string): this {
    const { scale } = this.materials;
    const across = Math.ceil(width * scale);
    const down = Math.ceil(height * scale);
    this.picture
      .ink(colour)
      .rect(this.column(this.x - width / 2), this.row(this.level), across, down);
    return this;
  }

  /** A round light with a halo, at the top of the stack. */
  lamp(radius: number, colour = this.light()): this {
    const x = this.column(this.x);
    const y = this.row(this.level);
    const size = Math.max(1, radius * this.materials.scale);
    this.picture.ink(translucent(colour, HALO_OPACITY)).oval(x, y, size * 1.5 + 2);
    this.picture.ink(colour).oval(x, y, size);
    return this;
  }

  /** A shaft of light from the top of the stack, which widens and thins out. */
  beam(right: number, up: number, colour: string): this {
    const { scale } = this.materials;
    const x = this.column(this.x);
    const y = this.row(this.level);
    const across = Math.round(right * scale);
    const rise = Math.round(up * scale);
    const isSteep = rise > Math.abs(across);
    const length = isSteep ? rise : Math.abs(across);
    this.picture.ink(translucent(colour, BEAM.opacity));
    for (const coat of BEAM.coats) {
      for (let step = 0; step < length * coat; step++) {
        const width = 2 + Math.floor((step * coat) / BEAM.stepsToWiden);
        const column = x + Math.floor((across * step) / length);
        const row = y - Math.floor((rise * step) / length);
        if (isSteep) this.picture.rect(column - (width >> 1), row, width);
        else this.picture.rect(column, row - (width >> 1), 1, width);
      }
    }
    return this;
  }

  light(): string {
    return this.pick(this.materials.lights);
  }

  private block(y: number, width: number, rows: number): void {
    const { scale } = this.materials;
    const from = (this.x - width / 2) * scale;
    const to = (this.x + width / 2) * scale;
    this.course(y, Math.round(from), Math.round(to), rows);
  }

  /** `from` and `to` are whole pixels from the middle of the lot. */
  private course(y: number, from: number, to: number, rows: number): void {
    const { body, lit } = this.materials;
    const left = this.middle + from;
    const span = Math.max(1, to - from);
    const litSpan = Math.round(span * LIT_SHARE);
    this.picture.ink(body).rect(left, y, span, rows);
    this.picture.ink(lit).rect(left + span - litSpan, y, litSpan, rows);
  }

  private column(x: number): number {
    return this.middle + Math.round(x * this.materials.scale);
  }

  private row(level: number): number {
    return this.materials.roofline - Math.round(level * this.materials.scale);
  }
}
