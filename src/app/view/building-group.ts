// Holds a platform's terrain and the life on it, less the stretches that a set piece draws itself.

import Container from '@createjs/easeljs/src/display/Container';
import type { Edges } from './frame-context';

export class BuildingGroup extends Container {
  /** Left and right ends in turn, in rising order. */
  private readonly cuts: number[] = [];

  constructor(private readonly screen: Readonly<Edges>) {
    super();
  }

  beginFrame(): void {
    this.cuts.length = 0;
  }

  leaveOut(left: number, right: number): void {
    this.cuts.push(left, right);
    this.cuts.sort((a, b) => a - b);
  }

  override draw(context: CanvasRenderingContext2D): boolean {
    if (this.cuts.length > 0) this.clip(context);
    return super.draw(context);
  }

  private clip(context: CanvasRenderingContext2D): void {
    const { left, top, right, bottom } = this.screen;
    const ends = [left, ...this.cuts, right];
    context.beginPath();
    for (let index = 0; index < ends.length; index += 2) {
      const [from = 0, to = 0] = ends.slice(index);
      if (to > from) context.rect(from, top, to - from, bottom - top);
    }
    context.clip();
  }
}
