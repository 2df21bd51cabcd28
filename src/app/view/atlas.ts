// Draws named sprites from the atlas, which has a page for each district.

import { DISTRICTS, type District } from '../../core/level/districts';
import { SPRITES, type SpriteName } from '../../generated/sprites';

export interface SpriteLayout {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly anchorX: number;
  readonly anchorY: number;
  readonly frames: number;
  readonly page: District;
}

/** Where each sprite's strip of frames lies in the atlas. */
export const LAYOUTS = Object.fromEntries(
  Object.entries(SPRITES).map(([name, [x, y, width, height, anchorX, anchorY, frames, page]]) => [
    name,
    { x, y, width, height, anchorX, anchorY, frames, page: DISTRICTS[page] },
  ]),
) as Readonly<Record<SpriteName, SpriteLayout>>;

export class Atlas {
  /** The pages that have arrived. */
  readonly pages: Partial<Record<District, HTMLImageElement>>;

  /** @param image The first district's page, which also has all that belongs to no district. */
  constructor(readonly image: HTMLImageElement) {
    this.pages = { [DISTRICTS[0]]: image };
  }

  /** The district itself, or the first until its page has arrived. */
  drawable(district: District): District {
    return this.pages[district] ? district : DISTRICTS[0];
  }

  /** Puts a frame's anchor at whole pixels `x`, `y`. Frames past the last start again. */
  draw(context: CanvasRenderingContext2D, name: SpriteName, x: number, y: number, frame = 0): void {
    const sprite = LAYOUTS[name];
    const { width, height } = sprite;
    const left = sprite.x + (frame % sprite.frames) * width;
    context.drawImage(
      this.pages[sprite.page] as HTMLImageElement,
      left,
      sprite.y,
      width,
      height,
      x - sprite.anchorX,
      y - sprite.anchorY,
      width,
      height,
    );
  }

  /** As `draw`, turned to face the other way about its anchor. */
  drawMirrored(
    context: CanvasRenderingContext2D,
    name: SpriteName,
    x: number,
    y: number,
    frame: number,
  ): void {
    context.scale(-1, 1);
    this.draw(context, name, 0 - x, y, frame);
    context.scale(-1, 1);
  }
}
