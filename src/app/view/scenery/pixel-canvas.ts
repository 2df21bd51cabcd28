// Paints hard-edged shapes on an offscreen canvas, where paths and gradients would blur them.

/** The order in which the pixels of a 4x4 block take the next colour. */
const DITHER_ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const DITHER_SIZE = 4;
const BYTES_PER_PIXEL = 4;

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

/** Red, green, blue and alpha of `#rrggbb` or `#rrggbbaa`. */
export function channels(colour: string): number[] {
  return [1, 3, 5, 7].map((at) => parseInt(colour.slice(at, at + 2) || 'ff', 16));
}

/** The `#rrggbb` colour that lies `share` of the way between two others. */
export function mix(from: string, to: string, share: number): string {
  return from.replace(/\w\w/g, (byte, at: number) =>
    hexByte(parseInt(byte, 16) * (1 - share) + parseInt(to.slice(at, at + 2), 16) * share),
  );
}

export function translucent(colour: string, opacity: number): string {
  return colour + hexByte(opacity * 255);
}

export class PixelCanvas {
  readonly canvas = document.createElement('canvas');
  readonly context: CanvasRenderingContext2D;

  /** @param isOpaque For a picture with no gaps, which can then be copied instead of blended. */
  constructor(width: number, height: number, isOpaque = false) {
    this.canvas.width = width;
    this.canvas.height = height;
    const context = this.canvas.getContext('2d', { alpha: !isOpaque });
    if (!context) throw new Error('The browser gave no canvas to paint the scenery on.');
    this.context = context;
  }

  ink(style: string | CanvasPattern): this {
    this.context.fillStyle = style;
    return this;
  }

  /** Edges are rounded, not sizes, so that neighbouring shapes meet without a seam. */
  rect(x: number, y: number, width = 1, height = 1): this {
    const left = Math.round(x);
    const top = Math.round(y);
    this.context.fillRect(left, top, Math.round(x + width) - left, Math.round(y + height) - top);
    return this;
  }

  oval(x: number, y: number, radiusX: number, radiusY = radiusX): this {
    const rows = Math.round(radiusY);
    for (let row = -rows; row < rows; row++) {
      const half = Math.round(radiusX * Math.sqrt(1 - ((row + 0.5) / rows) ** 2));
      this.rect(x - half, y + row, half * 2);
    }
    return this;
  }
}

let scratch: PixelCanvas | undefined;

/** Browsers put off painting until a canvas is used. This uses it, so that the work is done now. */
export function flush(canvas: HTMLCanvasElement): void {
  scratch ??= new PixelCanvas(1, 1);
  scratch.context.drawImage(canvas, 0, 0, 1, 1, 0, 0, 1, 1);
  scratch.context.clearRect(0, 0, 1, 1);
}

/**
 * A fill that passes from the top of a canvas to row `height` through `steps` flat colours,
 * dithered where they meet. `colourAt` is asked for shares from 0 to 1.
 */
export function ditheredRamp(
  height: number,
  steps: number,
  colourAt: (share: number) => string,
): CanvasPattern | string {
  const { canvas, context } = new PixelCanvas(DITHER_SIZE, height);
  const image = context.createImageData(DITHER_SIZE, height);
  const colours = Array.from(
    { length: steps + 1 },
    (_, step) => new Uint8Array(channels(colourAt(step / steps))),
  );
  const { data } = image;
  for (let pixel = 0; pixel < DITHER_SIZE * height; pixel++) {
    // How far down the ramp its row is, in sixteenths of a step.
    const depth = Math.floor(
      (Math.floor(pixel / DITHER_SIZE) * steps * DITHER_ORDER.length) / height,
    );
    const order = DITHER_ORDER[pixel % DITHER_ORDER.length] ?? 0;
    const step = Math.floor((depth + order) / DITHER_ORDER.length);
    data.set(colours[step] as Uint8Array, pixel * BYTES_PER_PIXEL);
  }
  context.putImageData(image, 0, 0);
  return context.createPattern(canvas, 'repeat') ?? colourAt(1);
}
