// Works out the size of the menus: from the world's pixel, the screen, and the browser's own ideas
// about text. It is done in script because Safari before 17 gets CSS round() wrong.
// The menus may be scaled down, so code that maps a pointer to an element must allow for a transform.

import type { Pane } from '../view/screen-fit';
import { PIXELS_PER_EM } from './em';

/** One pixel of the menus, in CSS pixels: from where text is easy to read, and the least allowed. */
const UNIT = { readable: 1.5, least: 4 / 3 };
/** What the layouts need, in pixels of the menus: each way, and one way before they may grow. */
const ROOM = { short: 194, long: 368 };
/** The least size of anything to be touched. */
const TARGET = { cssPixels: 45, units: 24 };
const SMALLEST_TEXT_EMS = 0.75;
/** The height of the font's "x", in ems. */
const X_HEIGHT = 0.5;
/** Font sizes under and over any minimum that a browser offers. */
const PROBE_PIXELS = { small: 1, large: 100 };
/** So that a size which is a whole number of steps is not rounded to the next. */
const SLACK = 0.001;

export interface TextSettings {
  /** No text is drawn smaller. */
  readonly leastPixels: number;
  /** Text zoom, and how much of it reaches lengths in ems: all in Firefox, none in a WebView. */
  readonly glyphZoom: number;
  readonly emZoom: number;
}

export interface MenuSize {
  /** As the player sees it. */
  readonly unit: number;
  /** Text that the browser will not draw small enough is laid out large, and scaled by this. */
  readonly shrink: number;
}

/** Whole device pixels where there is room for that, and as large as the browser asks where it fits. */
export function menuSize(pane: Pane, text: TextSettings): MenuSize {
  const { width, height, devicePixel, worldPixel } = pane;
  const down = (size: number, step: number): number => Math.floor(size / step + SLACK) * step;
  const up = (size: number): number => -down(-size, devicePixel);
  const fitting = Math.min(width, height) / ROOM.short;
  const roomy = down(Math.min(fitting, Math.max(width, height) / ROOM.long), devicePixel);
  const asked = up(Math.max(text.leastPixels / PIXELS_PER_EM, UNIT.readable * text.glyphZoom));
  const wanted = Math.max(worldPixel, up(UNIT.readable), Math.min(asked, roomy));
  const unit = Math.max(UNIT.least, Math.min(wanted, down(fitting, Math.min(devicePixel, 1 / 2))));
  const smallest = (SMALLEST_TEXT_EMS * PIXELS_PER_EM * unit * text.glyphZoom) / text.emZoom;
  return { unit, shrink: Math.min(1, smallest / text.leastPixels) };
}

function addProbe(pixels: number): HTMLElement {
  const probe = document.body.appendChild(document.createElement('div'));
  probe.className = 'probe';
  probe.style.fontSize = `${pixels}px`;
  return probe;
}

/** Gives a function to tell of each change of the pane. It follows the browser's settings itself. */
export function keepMenusSized(): (pane: Pane) => void {
  const small = addProbe(PROBE_PIXELS.small);
  const large = addProbe(PROBE_PIXELS.large);
  let pane: Pane | undefined;

  function apply(): void {
    if (!pane || !large.offsetWidth) return;
    const glyphZoom = large.offsetHeight / PROBE_PIXELS.large;
    const emZoom = large.offsetWidth / PROBE_PIXELS.large;
    const { unit, shrink } = menuSize(pane, { leastPixels: small.offsetHeight, glyphZoom, emZoom });
    const glyphs = emZoom / glyphZoom;
    const variables = {
      text: `${(unit * PIXELS_PER_EM) / shrink / emZoom}px`,
      target: `${Math.max(TARGET.cssPixels, TARGET.units * unit) / shrink}px`,
      shrink,
      glyphs,
      'x-height': glyphs === 1 ? 'none' : X_HEIGHT * glyphs,
    };
    for (const [name, value] of Object.entries(variables))
      document.documentElement.style.setProperty(`--${name}`, `${value}`);
  }

  const observer = new ResizeObserver(apply);
  for (const probe of [small, large]) observer.observe(probe);
  return (changed) => {
    pane = changed;
    apply();
  };
}
