// Draws named sprites from the atlas image.

import { SPRITES, type SpriteName } from '../../generated/sprites';

export interface SpriteLayout {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly anchorX: number;
  readonly anchorY: number;
  readonly frames: number;
}

/** Where each sprite's strip of frames lies in the atlas. */
export const LAYOUTS = Object.fromEntries(
  Object.entries(SPRITES).map(([name, [x, y, width, height, anchorX, anchorY, frames]]) => [
    name,
    { x, y, width, height, anchorX, anchorY, frames },
  ]),
) as Readonly<Record<SpriteName, SpriteLayout>>;

export class Atlas {
  constructor(readonly image: HTMLImageElement) {}

  /** Puts a frame's anchor at whole pixels `x`, `y`. Frames past the last start again. */
  draw(context: CanvasRenderingContext2D, name: SpriteName, x: number, y: number, frame = 0): void {
    const sprite = LAYOUTS[name];
    const { width, height } = sprite;
    const left = sprite.x + (frame % sprite.frames) * width;
    context.drawImage(
      this.image,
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
