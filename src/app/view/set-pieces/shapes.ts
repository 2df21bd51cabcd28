// Hard-edged shapes and pictures, for the art of the set pieces.

import type { Box, Point } from '../../../core/physics/box';
import { hash } from '../../../core/rules/random';
import type { Edges } from '../frame-context';
import { channels, flush, PixelCanvas } from '../scenery/pixel-canvas';

export type Picture = HTMLCanvasElement;
/** The colour of a pixel, or none. */
export type Shader = (x: number, y: number) => string | undefined;

/** Under a millisecond's work. */
const PIXELS_PER_STEP = 3000;
const LUCK_STEPS = 1024;

const pixelsByColour = new Map<string, number>();

function pixelOf(colour: string): number {
  let pixel = pixelsByColour.get(colour);
  if (pixel === undefined) {
    pixel = new Uint32Array(new Uint8Array(channels(colour)).buffer)[0] ?? 0;
    pixelsByColour.set(colour, pixel);
  }
  return pixel;
}

/** Paints a picture pixel by pixel, pausing as it goes. */
export function* shade(width: number, height: number, shader: Shader): Generator<void, Picture> {
  const { canvas, context } = new PixelCanvas(width, height);
  const image = context.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (pixel % PIXELS_PER_STEP === 0) yield;
    const colour = shader(pixel % width, Math.floor(pixel / width));
    if (colour) pixels[pixel] = pixelOf(colour);
  }
  context.putImageData(image, 0, 0);
  flush(canvas);
  return canvas;
}

/** The same, for a square picture whose shader measures from its middle. */
export function shadeAround(radius: number, shader: Shader): Generator<void, Picture> {
  return shade(2 * radius, 2 * radius, (x, y) => shader(x - radius + 0.5, y - radius + 0.5));
}

export function* framesOf(
  count: number,
  paint: (frame: number) => Generator<void, Picture>,
): Generator<void, Picture[]> {
  const frames: Picture[] = [];
  for (let frame = 0; frame < count; frame++) frames.push(yield* paint(frame));
  return frames;
}

/** `Math.hypot` guards against overflow, which makes it several times slower for each pixel. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** From 0 up to 1, and always the same for the same numbers. */
export function luck(first: number, second = 0): number {
  return (hash(first, second) % LUCK_STEPS) / LUCK_STEPS;
}

/** Draws in whole pixels on the frame, and spends nothing on what is off the screen. */
export class ScreenPen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly screen: Readonly<Edges>,
  ) {}

  sees(x: number, y: number, width: number, height: number): boolean {
    const { left, top, right, bottom } = this.screen;
    return x < right && x + width > left && y < bottom && y + height > top;
  }

  rect(ink: string, x: number, y: number, width: number, height: number): void {
    if (!this.sees(x, y, width, height)) return;
    this.context.fillStyle = ink;
    this.context.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }

  /** By its top left corner. */
  picture(picture: Picture | undefined, x: number, y: number): void {
    if (picture && this.sees(x, y, picture.width, picture.height))
      this.context.drawImage(picture, Math.round(x), Math.round(y));
  }

  centred(picture: Picture | undefined, x: number, y: number): void {
    if (picture) this.picture(picture, x - picture.width / 2, y - picture.height / 2);
  }

  /** Repeats a picture over a box, from its top left corner, slid to the right by `shift`. */
  cover(picture: Picture, { x, y, width, height }: Box, shift = 0): void {
    const { screen, context } = this;
    const [left, right] = [Math.max(x, screen.left), Math.min(x + width, screen.right)];
    const [top, bottom] = [Math.max(y, screen.top), Math.min(y + height, screen.bottom)];
    if (left >= right || top >= bottom) return;
    const pattern = patterns.get(picture) ?? context.createPattern(picture, 'repeat');
    if (!pattern) return;
    patterns.set(picture, pattern);
    const originX = Math.round(x + shift);
    context.fillStyle = pattern;
    context.translate(originX, y);
    context.fillRect(left - originX, top - y, right - left, bottom - top);
    context.translate(-originX, -y);
  }

  /** A shape with no hollows in its sides, row by row. */
  polygon(ink: string, corners: readonly Point[]): void {
    const { context, screen } = this;
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    if (Math.min(...xs) > screen.right || Math.max(...xs) < screen.left) return;
    const bottom = Math.min(Math.max(...ys), screen.bottom);
    context.fillStyle = ink;
    context.beginPath();
    for (let row = Math.round(Math.max(Math.min(...ys), screen.top)); row + 0.5 < bottom; row++) {
      const middle = row + 0.5;
      let left = Infinity;
      let right = -Infinity;
      for (let index = 0; index < corners.length; index++) {
        const from = corners[index] as Point;
        const to = corners[(index + 1) % corners.length] as Point;
        if (from.y <= middle === to.y <= middle) continue;
        const x = Math.round(from.x + ((middle - from.y) * (to.x - from.x)) / (to.y - from.y));
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      if (right >= left && right >= screen.left && left < screen.right)
        context.rect(left, row, Math.max(1, right - left), 1);
    }
    context.fill();
  }

  /** A bar that narrows evenly from one end to the other. */
  bar(ink: string, from: Point, to: Point, width: number, endWidth = width): void {
    const length = hypot(to.x - from.x, to.y - from.y) || 1;
    const side = ({ x, y }: Point, across: number): Point => ({
      x: x + (across * (from.y - to.y)) / length / 2,
      y: y + (across * (to.x - from.x)) / length / 2,
    });
    const corners = [
      side(from, width),
      side(to, endWidth),
      side(to, -endWidth),
      side(from, -width),
    ];
    this.polygon(ink, corners);
  }

  /** Many small squares, in one call. */
  specks(ink: string, points: readonly Point[], size = 1): void {
    const { context } = this;
    context.fillStyle = ink;
    context.beginPath();
    for (const { x, y } of points)
      if (this.sees(x, y, size, size)) context.rect(Math.round(x), Math.round(y), size, size);
    context.fill();
  }

  faded(opacity: number, draw: () => void): void {
    this.context.globalAlpha = Math.max(0, Math.min(1, opacity));
    draw();
    this.context.globalAlpha = 1;
  }
}

const patterns = new WeakMap<Picture, CanvasPattern>();
