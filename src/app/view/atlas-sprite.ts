// An EaselJS sprite that can show any frame of any sprite of the atlas.

import Sprite from '@createjs/easeljs/src/display/Sprite';
import SpriteSheet from '@createjs/easeljs/src/display/SpriteSheet';
import type { SpriteName } from '../../generated/sprites';
import { LAYOUTS } from './atlas';

export type Page = HTMLImageElement | HTMLCanvasElement;

/** A sheet for each sprite of each image, since EaselJS 2.0 beta cannot have several images in one. */
const sheets = new WeakMap<Page, Partial<Record<SpriteName, SpriteSheet>>>();
const BLANK = new SpriteSheet();

function makeSheet(image: Page, name: SpriteName): SpriteSheet {
  const { x, y, width, height, anchorX, anchorY, frames: length } = LAYOUTS[name];
  const frames = Array.from({ length }, (_, frame) => [
    x + frame * width,
    y,
    width,
    height,
    0,
    anchorX,
    anchorY,
  ]);
  return new SpriteSheet({ images: [image], frames });
}

export class AtlasSprite extends Sprite {
  constructor() {
    super(BLANK);
  }

  /**
   * Frames past the last start again.
   * @param image The sprite's page of the atlas, or a picture that is laid out like it.
   */
  show(image: Page, name: SpriteName, frame: number): this {
    const ofImage = sheets.get(image) ?? {};
    sheets.set(image, ofImage);
    this.spriteSheet = ofImage[name] ??= makeSheet(image, name);
    this.gotoAndStop(frame % LAYOUTS[name].frames);
    return this;
  }

  /** Flipped, it is turned about its anchor to face the other way. */
  place(x: number, y: number, flip = false): void {
    this.x = x;
    this.y = y;
    this.scaleX = flip ? -1 : 1;
  }
}
