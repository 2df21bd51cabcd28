// Steelwork, searchlights and the pictures that are drafted with a pen or drawn in characters.

import type { Box, Point } from '../../../core/physics/box';
import { flush, PixelCanvas } from '../scenery/pixel-canvas';
import { ScreenPen, shade, type Picture } from './shapes';

/** Colours from dark to light. */
export type Ramp = readonly [string, string, string, string, ...string[]];

/** A picture, and where its top left corner lies from the point that it was drafted around. */
export interface Draft extends Point {
  readonly picture: Picture;
}

/** It is long enough to end off any screen. */
const BEAM = { length: 900, widths: [170, 80], opacity: 0.055, ink: '#cfe6ff' };
/** It dies away as its lamp is left behind, before the art stops being drawn. */
const BEAM_FADE = { gone: 520, over: 240 };

/** Draws once what would cost too much on each frame. */
export function* draft(bounds: Box, draw: (pen: ScreenPen) => void): Generator<void, Draft> {
  yield;
  const { x, y, width, height } = bounds;
  const { canvas, context } = new PixelCanvas(width, height);
  context.translate(-x, -y);
  draw(new ScreenPen(context, { left: x, top: y, right: x + width, bottom: y + height }));
  flush(canvas);
  return { picture: canvas, x, y };
}

export function place(pen: ScreenPen, drafted: Draft, x: number, y: number): void {
  pen.picture(drafted.picture, x + drafted.x, y + drafted.y);
}

export function figure(
  rows: readonly string[],
  inks: Readonly<Record<string, string>>,
): Generator<void, Picture> {
  return shade(rows[0]?.length ?? 1, rows.length, (x, y) => inks[rows[y]?.[x] ?? '']);
}

export function strut(
  pen: ScreenPen,
  ink: string,
  width: number,
  ...[x, y, toX, toY]: [number, number, number, number]
): void {
  pen.bar(ink, { x, y }, { x: toX, y: toY }, width);
}

/** In the game's font, at the size where its pixels are the picture's. */
export function stencil(pen: ScreenPen, ink: string, text: string, x: number, y: number): void {
  Object.assign(pen.context, { font: '10px Whisker', fillStyle: ink });
  pen.context.fillText(text, x, y);
}

/** One square bay of a lattice tower, to be repeated downward. */
export function paintLattice(size: number, ramp: Ramp): Generator<void, Picture> {
  const post = Math.ceil(size / 8) + 1;
  return shade(size, size, (x, y) => {
    const across = x < size / 2 ? x : x - size + post;
    if (across >= 0 && across < post) return ramp[across === 0 ? 3 : across < post - 1 ? 2 : 0];
    if (y < 3) return ramp[y < 2 ? 2 : 0];
    if (x === y || x === y + 1) return ramp[2];
    return x + y === size || x + y === size + 1 || x === y - 1 ? ramp[1] : undefined;
  });
}

/** @param angle Clockwise from straight up. */
export function drawSearchlight(pen: ScreenPen, lamp: Point, angle: number, strength = 1): void {
  const end = {
    x: lamp.x + BEAM.length * Math.sin(angle),
    y: lamp.y - BEAM.length * Math.cos(angle),
  };
  const nearness = Math.min(1, (lamp.x + BEAM_FADE.gone - pen.screen.left) / BEAM_FADE.over);
  pen.faded(BEAM.opacity * strength * nearness, () => {
    for (const width of BEAM.widths) pen.bar(BEAM.ink, lamp, end, 3, width);
  });
}
