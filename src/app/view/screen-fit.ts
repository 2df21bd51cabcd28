// Keeps the canvas fitted to the screen as it turns or changes.

import { fitViewport, type Viewport } from './viewport';

/** In CSS pixels. */
export interface Pane {
  readonly width: number;
  readonly height: number;
  readonly devicePixel: number;
  readonly worldPixel: number;
}

/** Calls `onFit` at once, and again after every change. A resized canvas is blank. */
export function keepFitted(
  surface: HTMLElement,
  canvas: HTMLCanvasElement,
  onFit: (viewport: Viewport, pane: Pane) => void,
): void {
  let fitted = '';
  function fit(): void {
    const ratio = window.devicePixelRatio;
    const box = surface.getBoundingClientRect();
    const deviceWidth = Math.max(1, Math.round(box.width * ratio));
    const deviceHeight = Math.max(1, Math.round(box.height * ratio));
    const size = [deviceWidth, deviceHeight, ratio].join();
    if (size === fitted) return;
    fitted = size;

    const viewport = fitViewport(deviceWidth, deviceHeight);
    const cssPixels = viewport.scale / ratio;
    canvas.width = viewport.width;
    canvas.height = viewport.height;
    canvas.style.width = `${viewport.width * cssPixels}px`;
    canvas.style.height = `${viewport.height * cssPixels}px`;
    onFit(viewport, {
      width: box.width,
      height: box.height,
      devicePixel: 1 / ratio,
      worldPixel: cssPixels,
    });
  }
  fit();
  // A phone's 'resize' can come before its new size does; the observer sees the size itself.
  new ResizeObserver(fit).observe(surface);
  // The pixel ratio can change alone, as when a window moves to another monitor.
  window.addEventListener('resize', fit);
}
