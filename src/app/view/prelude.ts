// The picture before there is a scene: the first district's sky and skylines, which need no sprites.
// Painting them is much of the work of starting, and is so done while the network is busy.

import { DISTRICTS } from '../../core/level/districts';
import { wrap } from '../../core/physics/numbers';
import { BackdropCache } from './scenery/backdrop-cache';
import { keepFitted, type Pane } from './screen-fit';
import type { Viewport } from './viewport';

export interface Successor {
  fit(viewport: Viewport, painted?: BackdropCache): void;
}

export class Prelude {
  private readonly context: CanvasRenderingContext2D;
  /** Set by `keepFitted`, which calls back at once. */
  private viewport!: Viewport;
  private cache?: BackdropCache;
  private successor?: Successor;

  constructor(surface: HTMLElement, canvas: HTMLCanvasElement, onResize: (pane: Pane) => void) {
    // An opaque canvas need not be blended with the page. EaselJS gets this same context.
    this.context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    keepFitted(surface, canvas, (viewport, pane) => {
      onResize(pane);
      this.viewport = viewport;
      if (this.successor) this.successor.fit(viewport);
      else this.reveal((this.cache = new BackdropCache(DISTRICTS[0], viewport)));
    });
  }

  /** From now on the successor has the canvas, with whatever has been painted so far. */
  handOver(successor: Successor): void {
    this.successor = successor;
    successor.fit(this.viewport, this.cache);
    this.cache = undefined;
  }

  /** One more layer in each frame, each where the title will have it. */
  private reveal(cache: BackdropCache): void {
    if (cache !== this.cache) return;
    const { context } = this;
    const { width, height, heroX } = this.viewport;
    const finished = cache.paintLayer();
    context.fillStyle = cache.theme.skylines[0].colour;
    context.fillRect(0, 0, width, height);
    for (const { image, top, period, parallax } of finished) {
      context.drawImage(image, -wrap(Math.floor(-heroX * parallax), period), top);
    }
    if (finished.length < cache.layers.length) requestAnimationFrame(() => this.reveal(cache));
  }
}
