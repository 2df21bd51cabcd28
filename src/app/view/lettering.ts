// A few outlined words in the game's font, painted once for each change of them.

import Bitmap from '@createjs/easeljs/src/display/Bitmap';
import { SHADE } from './scenery/themes';

/** At this size one unit of the font's grid is one pixel. */
const FONT = '10px Whisker';
const BOX = { width: 120, height: 12, baseline: 8 };
const OUTLINE = [-1, 0, 1];

/** Its place is that of its bottom left corner. */
export class Lettering extends Bitmap {
  width = 0;
  private painted = '';

  constructor() {
    super();
    this.regY = BOX.height;
  }

  write(text: string, ink: string): void {
    if (this.painted === text + ink) return;
    this.painted = text + ink;
    const canvas = (this.image ??= document.createElement('canvas'));
    // Setting the size also clears it.
    Object.assign(canvas, { width: BOX.width, height: BOX.height });
    // Kept off the GPU, so that the words outlive a lost context.
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    context.font = FONT;
    this.width = Math.ceil(context.measureText(text).width) + 1;
    context.fillStyle = SHADE;
    for (const x of OUTLINE)
      for (const y of OUTLINE) context.fillText(text, 1 + x, BOX.baseline + y);
    context.fillStyle = ink;
    context.fillText(text, 1, BOX.baseline);
  }
}
