// Draws named sprites from the atlas, which has a page for each district.

import { DISTRICTS, type District } from '../../core/level/districts';
import { SPRITES, type SpriteName } from '../../generated/sprites';

interface SpriteLayout {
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
  private readonly patterns: Partial<Record<SpriteName, CanvasPattern[]>> = {};

  /** @param image The first district's page, which also has all that belongs to no district. */
  constructor(readonly image: HTMLImageElement) {
    this.pages = { [DISTRICTS[0]]: image };
  }

  /** The district itself, or the first until its page has arrived. */
  drawable(district: District): District {
    return this.pages[district] ? district : DISTRICTS[0];
  }

  /** It must have arrived. */
  pageOf(name: SpriteName): HTMLImageElement {
    return this.pages[LAYOUTS[name].page] as HTMLImageElement;
  }

  /** Puts a frame's anchor at whole pixels `x`, `y`. Frames past the last start again. */
  draw(context: CanvasRenderingContext2D, name: SpriteName, x: number, y: number, frame = 0): void {
    const sprite = LAYOUTS[name];
    const { width, height } = sprite;
    const left = sprite.x + (frame % sprite.frames) * width;
    context.drawImage(
      this.pageOf(name),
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

  /** A fill that repeats one frame of a sprite. */
  patternOf(name: SpriteName, frame: number): CanvasPattern {
    const index = frame % LAYOUTS[name].frames;
    return ((this.patterns[name] ??= [])[index] ??= this.makePattern(name, index));
  }

  private makePattern(name: SpriteName, frame: number): CanvasPattern {
    const canvas = document.createElement('canvas');
    canvas.width = LAYOUTS[name].width;
    canvas.height = LAYOUTS[name].height;
    // Kept off the GPU, so that the pattern outlives a lost context.
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    this.draw(context, name, 0, 0, frame);
    return context.createPattern(canvas, 'repeat') as CanvasPattern;
  }
}
