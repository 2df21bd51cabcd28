// A display object that is painted by a function: a sky, the weather, or a line of single pixels.

import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';

export class Batch extends DisplayObject {
  constructor(private readonly paint: (context: CanvasRenderingContext2D) => void) {
    super();
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    this.paint(context);
    return true;
  }
}
