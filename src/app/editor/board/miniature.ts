// Draws a map very small, in plain colours: for the overview, and the pictures of stamps and levels.

import { rowUnder } from '../../../core/editing/area-edits';
import type { Stretch } from '../../../core/editing/places';
import type { AreaSketch } from '../../../core/level/sketch';
import { SYMBOLS, TILE_SYMBOLS } from '../../../core/level/symbols';
import { isFooting, isMasonry, isMedium, Tile } from '../../../core/level/tiles';
import { INKS } from '../../content/inks';
import { SYMBOL_PRESENTATIONS } from '../../content/symbols';

const BUILDING_INK = '#322660';
const WIND_INK = '#5ee6d030';
/** Shares of a cell's height. */
const EDGE = 0.3;
const THING = 0.75;
/** In the canvas's pixels. */
const TALLEST_CELL = 4;
const RUNS = /([^.])\1*/g;

/** Fills the canvas with a stretch of the map, from its highest thing down to under its lowest. */
export function drawMiniature(
  canvas: HTMLCanvasElement,
  area: AreaSketch,
  { first, end }: Stretch,
): void {
  const context = canvas.getContext('2d');
  if (!context) return;
  const { width, height } = canvas;
  const rows = rowsOfInterest(area.rows.map((row) => row.slice(first, end)));
  const across = width / (end - first);
  const down = Math.min(height / rows.length, Math.max(across, TALLEST_CELL));
  const top = height - rows.length * down;
  context.clearRect(0, 0, width, height);

  for (const [row, symbols] of rows.entries()) {
    const fill = (ink: string, column: number, columns: number, from: number, to: number): void => {
      const [x, y] = [Math.floor(column * across), Math.floor(top + (row + from) * down)];
      const [right, bottom] = [(column + columns) * across, top + (row + to) * down];
      context.fillStyle = ink;
      context.fillRect(
        x,
        y,
        Math.max(1, Math.floor(right) - x),
        Math.max(1, Math.floor(bottom) - y),
      );
    };
    for (const { 0: run, index } of symbols.matchAll(RUNS)) {
      const symbol = run.charAt(0);
      const tile = tileOf(symbol);
      const ink = SYMBOL_PRESENTATIONS.get(symbol)?.ink;
      if (isMasonry(tile)) {
        fill(tile === Tile.Solid ? BUILDING_INK : (ink ?? BUILDING_INK), index, run.length, 0, 1);
        for (let column = index; column < index + run.length; column++)
          if (!isMasonry(tileOf(rows[row - 1]?.[column]))) fill(INKS.cream, column, 1, 0, EDGE);
      } else if (isMedium(tile)) fill(ink ?? WIND_INK, index, run.length, 0, 1);
      else if (ink && (isFooting(tile) || ink === INKS.cream))
        fill(ink, index, run.length, 0, EDGE);
      else if (ink) fill(ink, index, run.length, 1 - THING, 1);
    }
  }
}

function tileOf(symbol = SYMBOLS.air): Tile {
  return TILE_SYMBOLS.get(symbol) ?? Tile.Empty;
}

/** With a row of sky over them, and one of what lies under them. */
function rowsOfInterest(rows: readonly string[]): string[] {
  const all = ['', ...rows, rowUnder(rows)];
  const highest = all.findIndex((row) => row.search(RUNS) >= 0);
  let lowest = all.length - 1;
  while (lowest > highest + 2 && all[lowest] === all[lowest - 2]) lowest--;
  return all.slice(Math.max(0, highest - 1), lowest + 1);
}
