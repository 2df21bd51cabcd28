// Draws levels as flat diagrams, with lines of play over them, for looking at their design.

import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { THING_PRESENTATIONS } from '../../src/app/content/things';
import { TILE_PRESENTATIONS } from '../../src/app/content/tiles';
import { liftShift } from '../../src/core/content/lift';
import type { Area } from '../../src/core/level/level';
import { spikeRowsOf } from '../../src/core/level/things';
import { TILES } from '../../src/core/content/tiles';
import { emptyBox, type Box } from '../../src/core/physics/box';
import { InputPlayer, type InputLog } from '../../src/core/replay/recording';
import { RULES } from '../../src/core/rules/rules';
import { px, TILE } from '../../src/core/rules/units';
import { findHitBox } from '../../src/core/sim/hazards';
import type { Run } from '../../src/core/sim/run';

/** Subpixels of the game in one pixel of the sheet. */
const SCALE = px(2);
const SHEET_WIDTH = 1800;
const GUTTER = 10;
const LEDGE_HEIGHT = TILE / 4;
/** Sky drawn above each map, where jumps go. */
const HEADROOM = 4 * TILE;

export const LINE_COLOURS = { safe: '#ffffff', rich: '#5ee6d0', fish: '#ffd84d', roam: '#ff8ff0' };
const SKY = '#1d1740';

function dot(x: number, y: number, size: number): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

/** One area's picture. */
export class Diagram {
  readonly width: number;
  readonly height: number;
  readonly marks: [Box, string][] = [];

  constructor({ grid, things }: Area) {
    this.width = (grid.columns * TILE) / SCALE;
    this.height = (grid.rows * TILE + HEADROOM) / SCALE;
    for (let row = 0; row < grid.rows; row++) {
      for (let column = 0; column < grid.columns; column++) {
        const tile = grid.tileAt(column, row);
        const colour = TILE_PRESENTATIONS[tile].diagramColour;
        const height = TILES[tile].body === 'ledge' ? LEDGE_HEIGHT : TILE;
        if (colour)
          this.marks.push([{ x: column * TILE, y: row * TILE, width: TILE, height }, colour]);
      }
    }
    for (const thing of [...things, ...spikeRowsOf(grid)]) {
      const box = emptyBox();
      const colour = THING_PRESENTATIONS[thing.kind].diagramColour;
      const isHazard = findHitBox(RULES, thing, 0, thing.y, box);
      if (colour && thing.kind === 'lift') {
        // Each cell where a running hero finds it.
        for (let x = thing.x; x < thing.x + thing.to; x += TILE) {
          const y = thing.y + liftShift(thing, x + TILE / 2, false);
          this.marks.push([{ x, y, width: TILE, height: LEDGE_HEIGHT }, colour]);
        }
      } else if (colour)
        this.marks.push([isHazard ? box : dot(thing.x, thing.y, TILE / 2), colour]);
    }
  }
}

/** Plays a run on the diagrams of its areas, to its end or to `untilTick`. Returns its figures. */
export function traceLine(
  diagrams: readonly Diagram[],
  run: Run,
  log: InputLog,
  colour: string,
  untilTick = Infinity,
): string {
  const player = new InputPlayer(log);
  const { state } = run;
  while (state.outcome === 'running' && state.tick < untilTick) {
    run.step(player.inputAt(state.tick));
    diagrams[state.area]?.marks.push([
      dot(state.hero.x, state.hero.y - RULES.chestHeight, SCALE),
      colour,
    ]);
  }
  return `${log.presses.length} presses, ${state.tally?.fish} fish, ${state.tally?.grazes} grazes, ${state.score} points`;
}

function opaque(colour: string): Buffer {
  return Buffer.from(`${colour.slice(1)}ff`, 'hex');
}

function render({ width, height, marks }: Diagram): PNG {
  const image = new PNG({ width, height });
  image.data.fill(opaque(SKY));
  for (const [box, colour] of marks) {
    const pixel = opaque(colour);
    const left = Math.max(0, Math.round(box.x / SCALE));
    const right = Math.min(width, Math.round((box.x + box.width) / SCALE));
    const top = Math.round((box.y + HEADROOM) / SCALE);
    for (
      let row = Math.max(0, top);
      row < Math.min(height, top + box.height / SCALE) && left < right;
      row++
    ) {
      image.data.fill(
        pixel,
        (row * width + left) * pixel.length,
        (row * width + right) * pixel.length,
      );
    }
  }
  return image;
}

/** Lays diagrams out like words on a page. One wider than the sheet goes on in the next row. */
export function writeSheet(path: string, diagrams: readonly Diagram[]): void {
  const pieces: { image: PNG; from: number; width: number; left: number; top: number }[] = [];
  let [left, top, bottom] = [0, 0, 0];
  for (const image of diagrams.map(render)) {
    for (let from = 0; from < image.width; from += SHEET_WIDTH) {
      const width = Math.min(SHEET_WIDTH, image.width - from);
      if (left + width > SHEET_WIDTH) [left, top] = [0, bottom + GUTTER];
      pieces.push({ image, from, width, left, top });
      left += width + GUTTER;
      bottom = Math.max(bottom, top + image.height);
    }
  }
  const sheet = new PNG({ width: SHEET_WIDTH, height: bottom });
  sheet.data.fill(opaque('#000000'));
  for (const piece of pieces) {
    PNG.bitblt(
      piece.image,
      sheet,
      piece.from,
      0,
      piece.width,
      piece.image.height,
      piece.left,
      piece.top,
    );
  }
  writeFileSync(path, PNG.sync.write(sheet));
}
