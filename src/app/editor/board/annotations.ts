// Says on the map what its pictures cannot: hints' words, doors' rooms, lifts' trips and set pieces.

import { measureLift } from '../../../core/content/lift';
import { SET_PIECES } from '../../../core/content/set-pieces';
import { siteOf } from '../../../core/editing/brushes';
import { symbolAt, type AreaSketch, type Cell } from '../../../core/level/sketch';
import { SYMBOLS } from '../../../core/level/symbols';
import { clamp } from '../../../core/physics/numbers';
import { TILE } from '../../../core/rules/units';
import { INKS } from '../../content/inks';
import { SHADE } from '../../view/scenery/themes';
import { toolFor } from '../tools';
import type { Pen } from './pen';

/** In CSS pixels. Over smaller cells, words would hide the map. */
const SMALLEST_WITH_WORDS = 10;
/** More than this in one view could not be read, and would be slow to draw. */
const MOST_IN_VIEW = 40;
/** In cells. */
const DOOR_HEIGHT = 2;
const DECK_HEIGHT = 0.5;

const LIFTS = runsOf([SYMBOLS.lift, SYMBOLS.oneTripLift]);
const SET_PIECE_ROWS = runsOf(SET_PIECES.map((name) => SYMBOLS[name]));

interface Run extends Cell {
  readonly symbol: string;
  readonly end: number;
}

function runsOf(symbols: readonly string[]): RegExp {
  return new RegExp(symbols.map((symbol) => `${symbol}+`).join('|'), 'g');
}

export function annotate(pen: Pen, area: AreaSketch): void {
  const inView = (pattern: RegExp): Run[] =>
    area.rows
      .flatMap((symbols, row) =>
        [...symbols.matchAll(pattern)].map(({ 0: run, index: column }) => ({
          symbol: run.charAt(0),
          row,
          column,
          end: column + run.length,
        })),
      )
      .filter(({ column, end }) => pen.viewport.shows({ first: column, end }))
      .slice(0, MOST_IN_VIEW);
  for (const run of inView(SET_PIECE_ROWS)) drawSetPiece(pen, area, run);
  for (const run of inView(LIFTS)) drawTrip(pen, area, run);
  if (pen.viewport.cellSize >= SMALLEST_WITH_WORDS) drawLabels(pen, area);
}

function drawLabels(pen: Pen, area: AreaSketch): void {
  const labels = area.labels.filter(({ column }) =>
    pen.viewport.shows({ first: column, end: column + 1 }),
  );
  for (const label of labels.slice(0, MOST_IN_VIEW)) {
    const { column, storey } = siteOf(area, label);
    const isDoor = symbolAt(area, label) === SYMBOLS.door;
    const top = { column: column + 0.5, storey: storey + (isDoor ? DOOR_HEIGHT : 1) };
    pen.tag(label.text, pen.viewport.pointOf(top), SHADE, isDoor ? INKS.graze : INKS.cream);
  }
}

/** An outline of the deck where its trip ends, and a line to there. */
function drawTrip(pen: Pen, area: AreaSketch, run: Run): void {
  const { trip } = measureLift({
    symbolAt: (across, down) =>
      symbolAt(area, { column: run.column + across, row: run.row + down }) ?? SYMBOLS.air,
  });
  const deck = siteOf(area, run).storey + 1;
  const top = deck - trip / TILE;
  const box = pen.boxOf({ first: run.column, end: run.end, bottom: top - DECK_HEIGHT, top });
  pen.wash(INKS.cream, box);
  // The cat gets on at the deck as drawn, and off at the far end of the outline.
  const { viewport } = pen;
  const [on, off] = [
    viewport.pointOf({ column: run.column, storey: deck }),
    viewport.pointOf({ column: run.end, storey: top }),
  ];
  pen.line(INKS.faint, on, off, true);
  pen.frame(INKS.faint, box, true);
}

/** A tint over the stretch that it dresses, and its name wherever that is in view. */
function drawSetPiece(pen: Pen, area: AreaSketch, run: Run): void {
  const { storey } = siteOf(area, run);
  const box = pen.boxOf({ first: run.column, end: run.end, bottom: 0, top: storey + 1 });
  pen.wash(INKS.faint, box);
  const x = clamp(pen.viewport.width / 2, box.x, box.x + box.width);
  pen.tag(toolFor(run.symbol)?.name ?? '', { x, y: box.y }, SHADE, INKS.cream);
}
