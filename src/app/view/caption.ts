// A word or two beside something in the world, the first time that the player meets its kind.

import type { Point } from '../../core/physics/box';
import { INKS } from '../content/inks';
import { toPixels, type FrameContext } from './frame-context';
import { Lettering } from './lettering';

const SCREEN_MARGIN = 3;
/** Of its bottom, above the place that it names. */
const HEIGHT = 22;

export class Caption extends Lettering {
  private place: Point | null = null;

  /** @param place In subpixels. */
  show(text: string, place: Point): void {
    this.write(text, INKS.cream);
    this.place = { x: toPixels(place.x), y: toPixels(place.y) };
  }

  clear(): void {
    this.place = null;
  }

  /** It waits at the screen's edge for what it names, and goes as the cat gets there. */
  update({ right, top, heroX }: FrameContext): void {
    const { place, width } = this;
    this.visible = place !== null && place.x > heroX;
    if (!place) return;
    this.x = Math.min(place.x - (width >> 1), right - width - SCREEN_MARGIN);
    this.y = Math.max(place.y - HEIGHT, top + HEIGHT);
  }
}
