// Draws the selected stretch, with a handle at each end, and what Undo has just changed.

import type { Patch } from '../../../core/editing/difference';
import type { Stretch } from '../../../core/editing/places';
import { clamp } from '../../../core/physics/numbers';
import { INKS } from '../../content/inks';
import type { Pen } from './pen';

/** In CSS pixels. */
const HANDLE = { width: 10, height: 44 };
const PATCH_MARGIN = 3;

export function drawSelection(pen: Pen, stretch: Stretch): void {
  const { width, height } = pen.viewport;
  const box = { ...pen.boxOf({ ...stretch, bottom: 0, top: 0 }), y: 0, height };
  const [left, right] = [box.x, box.x + box.width];
  pen.wash(INKS.graze, box);
  for (const x of [left, right]) pen.line(INKS.graze, { x, y: 0 }, { x, y: height });
  const y = (height - HANDLE.height) / 2;
  for (const x of [left - HANDLE.width, right]) pen.fill(INKS.graze, { x, y, ...HANDLE });
  const middle = (clamp(left, 0, width) + clamp(right, 0, width)) / 2;
  if (pen.viewport.shows(stretch))
    pen.tag(`${stretch.end - stretch.first} m`, { x: middle, y: y / 2 }, INKS.graze);
}

export function drawPatch(pen: Pen, patch: Patch): void {
  const { x, y, width, height } = pen.boxOf(patch);
  const box = {
    x: x - PATCH_MARGIN,
    y: y - PATCH_MARGIN,
    width: width + 2 * PATCH_MARGIN,
    height: height + 2 * PATCH_MARGIN,
  };
  pen.wash(INKS.fish, box);
  pen.frame(INKS.fish, box);
}
