// The container that the camera scrolls. Its children are placed in the world's own pixels.

import Container from '@createjs/easeljs/src/display/Container';

const ORIGIN_STEP = 4096;

export class WorldContainer extends Container {
  /**
   * The world's x that the canvas is told is 0. It moves along with the run, since a canvas's
   * transforms have only 32 bits and would shake far from the start. Nothing else knows of it.
   */
  private originX = 0;

  /** Puts this pixel of the world at the top left of the screen. */
  scrollTo(left: number, top: number): void {
    this.originX = Math.floor(left / ORIGIN_STEP) * ORIGIN_STEP;
    this.x = this.originX - left;
    this.y = -top;
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    for (const child of this.children) child.x -= this.originX;
    super.draw(context);
    for (const child of this.children) child.x += this.originX;
    return true;
  }
}
