// Paints hard-edged shapes on an offscreen canvas, where paths and gradients would blur them.

/** The order in which the pixels of a 4x4 block take the next colour. */
const DITHER_ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const DITHER_SIZE = 4;

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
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

export class Brush {
  readonly canvas = document.createElement('canvas');
  readonly context: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    this.canvas.width = width;
    this.canvas.height = height;
    const context = this.canvas.getContext('2d');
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

/**
 * A fill that passes from the top of a canvas to row `height` through `steps` flat colours,
 * dithered where they meet. `colourAt` is asked for shares from 0 to 1.
 */
export function ditheredRamp(
  height: number,
  steps: number,
  colourAt: (share: number) => string,
): CanvasPattern | string {
  const strip = new Brush(DITHER_SIZE, height);
  const colours = Array.from({ length: steps + 1 }, (_, step) => colourAt(step / steps));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < DITHER_SIZE; x++) {
      const order = DITHER_ORDER[(y % DITHER_SIZE) * DITHER_SIZE + x] ?? 0;
      const step = Math.floor((y / height) * steps + order / DITHER_ORDER.length);
      strip.ink(colours[step] ?? '').rect(x, y);
    }
  }
  return strip.context.createPattern(strip.canvas, 'repeat') ?? colourAt(1);
}
