// A wide picture that scrolls sideways behind the world.

import { PixelCanvas } from './pixel-canvas';

/** The excerpt is this many pixels wider than the screen. */
const SLACK = 32;

/**
 * It is drawn through an excerpt, which is renewed as the screen runs off it. Without a GPU the
 * cost of a picture is that of fetching its rows, and an excerpt's lie side by side in memory.
 */
export class Strip {
  private readonly excerpt: PixelCanvas;
  /** The picture's column at which the excerpt begins. */
  private from = -1;

  constructor(
    private readonly picture: HTMLCanvasElement,
    screenWidth: number,
  ) {
    this.excerpt = new PixelCanvas(screenWidth + SLACK, picture.height);
  }

  /** Puts the picture's column `column` at the screen's left edge, and its top at `y`. */
  draw(context: CanvasRenderingContext2D, column: number, y: number): void {
    const { canvas, context: excerpt } = this.excerpt;
    const from = column - (column % SLACK);
    if (from !== this.from) {
      this.from = from;
      excerpt.clearRect(0, 0, canvas.width, canvas.height);
      excerpt.drawImage(this.picture, -from, 0);
    }
    // Whole, and cut off by the screen: a part of a picture takes twice as long.
    context.drawImage(canvas, from - column, y);
  }
}
