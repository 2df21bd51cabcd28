// A stand-in for a canvas that records where each draw call lands, and on what.

import { Atlas } from '../../../../src/app/view/atlas';
import { DISTRICTS } from '../../../../src/core/level/districts';

export interface Mark {
  x: number;
  y: number;
  width: number;
  height: number;
  alpha: number;
  /** A fill's style, or the image drawn. */
  source: unknown;
  /** Where in that image it was taken from. */
  from?: [number, number];
  /** The x that the transform had moved 0 to. */
  origin?: number;
}

export class RecordingCanvas {
  /** Every canvas that the code under test has made. */
  static made: RecordingCanvas[] = [];

  width = 0;
  height = 0;
  globalAlpha = 1;
  fillStyle: unknown;
  marks: Mark[] = [];
  /** The most that a transform has ever moved things sideways. */
  furthestOrigin = 0;
  private origin = 0;
  private readonly saved: number[] = [];

  get context() {
    return this as unknown as CanvasRenderingContext2D;
  }

  addEventListener = () => undefined;
  removeEventListener = () => undefined;
  getContext = () => this;
  createPattern = () => ({});
  createImageData = (width: number, height: number) => ({
    data: new Uint8ClampedArray(width * height * 4),
  });
  putImageData = () => undefined;
  clearRect = () => (this.marks = []);
  save = () => this.saved.push(this.origin);
  restore = () => (this.origin = this.saved.pop()!);
  setTransform = () => (this.origin = 0);
  transform = (...matrix: number[]) => this.translate(matrix[4]!);
  scale = () => undefined;
  beginPath = () => undefined;
  rect = (x: number, y: number, width: number, height: number) =>
    this.fillRect(x, y, width, height);
  fill = () => undefined;
  clip = () => undefined;
  fillText = (text: string, x: number, y: number) => this.fillRect(x, y, text.length, 1);

  translate(x: number) {
    this.origin += x;
    this.furthestOrigin = Math.max(this.furthestOrigin, Math.abs(this.origin));
  }

  fillRect(x: number, y: number, width: number, height: number) {
    const { globalAlpha: alpha, fillStyle: source, origin } = this;
    this.marks.push({ x, y, width, height, alpha, source, origin });
  }

  drawImage(source: RecordingCanvas, ...place: number[]) {
    const whole = [0, 0, 0, 0, ...place, source.width, source.height];
    const [left, top, , , x, y, width, height] = (place.length === 2 ? whole : place) as number[];
    const box = { x: x!, y: y!, width: width!, height: height! };
    this.marks.push({
      ...box,
      alpha: this.globalAlpha,
      source,
      from: [left!, top!],
      origin: this.origin,
    });
  }
}

/** Has every page. */
export const atlas = new Atlas({ naturalWidth: 1 } as HTMLImageElement);
for (const district of DISTRICTS) atlas.pages[district] = atlas.image;

export function installRecordingCanvas() {
  RecordingCanvas.made = [];
  const createElement = () => {
    const canvas = new RecordingCanvas();
    RecordingCanvas.made.push(canvas);
    return canvas;
  };
  Object.assign(globalThis, { document: { createElement } });
}

export function record(draw: (context: CanvasRenderingContext2D) => void): Mark[] {
  const canvas = new RecordingCanvas();
  draw(canvas.context);
  return canvas.marks;
}

export function isOffGrid({ x, y, width, height, from = [0, 0], origin = 0 }: Mark) {
  return ![x, y, width, height, origin, ...from].every(Number.isInteger);
}
