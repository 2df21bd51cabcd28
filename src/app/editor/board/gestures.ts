// Fingers and the mouse on the board. Hammer's recognisers tell a stroke from a slide or a pinch.

import Hammer from 'hammerjs';
import type { Point } from '../../../core/physics/box';

/** Points are in CSS pixels from the board's top left. */
export interface Gestures {
  /** Whether one finger moves the view, instead of drawing. */
  readonly isMoving: boolean;
  drawTo(point: Point): void;
  endStroke(): void;
  cancelStroke(): void;
  slide(dx: number, dy: number): void;
  zoom(factor: number, about: Point): void;
}

/** In CSS pixels. A touch that moves no further than this is a tap. */
const TAP_SLOP = 8;
/** A wheel's lines count as this many pixels, and this many pixels double the size. */
const WHEEL = { linePixels: 33, doublingPixels: 400, pinchDoublingPixels: 100 };
const MAIN_BUTTON = 1;

/** Gives a function that stops listening. */
export function listenForGestures(board: HTMLElement, gestures: Gestures): () => void {
  const local = ({ x, y }: Point): Point => {
    const { left, top, width } = board.getBoundingClientRect();
    // The menus are scaled down where the browser has a minimum font size.
    const scale = width / board.offsetWidth;
    return { x: (x - left) / scale, y: (y - top) / scale };
  };
  const manager = new Hammer.Manager(board, {
    inputClass: Hammer.PointerEventInput,
    touchAction: 'none',
  });
  const direction = Hammer.DIRECTION_ALL;
  const tap = new Hammer.Tap({ threshold: TAP_SLOP, time: Infinity });
  const drag = new Hammer.Pan({ event: 'drag', direction, threshold: TAP_SLOP });
  const slide = new Hammer.Pan({ event: 'slide', direction, threshold: 0, pointers: 2 });
  const pinch = new Hammer.Pinch();
  manager.add([tap, drag, slide, pinch]);
  pinch.recognizeWith([drag, slide]);
  slide.recognizeWith(drag);

  /** From a second finger's landing until all have lifted, nothing is drawn. */
  let hadTwo = false;
  /** Where the view was last moved to. Null whenever a finger has come or gone. */
  let grip: { center: Point; scale: number } | null = null;
  let origin: Point = { x: 0, y: 0 };

  function moveView({ center, scale }: HammerInput): void {
    if (!grip) return;
    const [from, to] = [local(grip.center), local(center)];
    gestures.slide(to.x - from.x, to.y - from.y);
    gestures.zoom(scale / grip.scale || 1, to);
    grip = { center, scale };
  }

  // This comes before the recognisers' events for the same input.
  manager.on('hammer.input', ({ eventType, pointers, center, scale }) => {
    if (eventType === Hammer.INPUT_MOVE) return;
    const isLanding = eventType === Hammer.INPUT_START;
    grip = isLanding && pointers.length <= 2 ? { center, scale } : null;
    if (!isLanding) return;
    hadTwo = pointers.length > 1;
    origin = center;
    gestures.cancelStroke();
  });
  manager.on('slide pinch', moveView);
  manager.on('dragstart', () => hadTwo || gestures.isMoving || gestures.drawTo(local(origin)));
  manager.on('drag', (input) => {
    if (hadTwo) return;
    if (gestures.isMoving) moveView(input);
    else gestures.drawTo(local(input.center));
  });
  manager.on('dragend', () => gestures.endStroke());
  manager.on('dragcancel', () => gestures.cancelStroke());
  manager.on('tap', () => {
    if (hadTwo || gestures.isMoving) return;
    gestures.drawTo(local(origin));
    gestures.endStroke();
  });

  // Hammer has no recogniser for the wheel, and sees only the main button.
  board.onwheel = (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.linePixels;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey || Math.abs(dx) > Math.abs(dy)) return gestures.slide(-(dx || dy), 0);
    // A touchpad's pinch comes as a wheel with Control down, in much smaller steps.
    const doubling = event.ctrlKey ? WHEEL.pinchDoublingPixels : WHEEL.doublingPixels;
    gestures.zoom(2 ** (-dy / doubling), local(event));
  };
  board.onmousemove = ({ buttons, movementX, movementY }) => {
    if (buttons > MAIN_BUTTON) gestures.slide(movementX, movementY);
  };
  board.oncontextmenu = (event) => event.preventDefault();
  // The click that follows a touch would land on whatever the touch has opened.
  board.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });

  return () => manager.destroy();
}
