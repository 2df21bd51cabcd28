// Draws rooms side by side, each with its safe line in white and its richest line in teal.
// Usage: npm run rooms:sheet -- OUT.png [ROOM...]

import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { LevelCourse } from '../../src/core/courses/level-course';
import type { Level } from '../../src/core/level/level';
import { spikeRowsOf, type ThingKind } from '../../src/core/level/things';
import { Tile } from '../../src/core/level/tiles';
import { emptyBox, type Box } from '../../src/core/physics/box';
import { RULES } from '../../src/core/rules/rules';
import { px, TILE } from '../../src/core/rules/units';
import { findHitBox } from '../../src/core/sim/hazards';
import { RUNNING } from '../../src/core/sim/input';
import { PressPlayer, type Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { bestLine, bold } from '../bots/best-line';
import { readProofs, readRoom, roomFiles, type RoomFile } from './room-files';

/** Subpixels of the game in one pixel of the sheet. */
const SCALE = px(2);
const SHEET_WIDTH = 1800;
const GUTTER = 10;
/** Sky drawn above each map, where jumps go. */
const HEADROOM = 4 * TILE;

const COLOURS = { sheet: '000000', sky: '1d1740', safe: 'ffffff', rich: '5ee6d0', fish: 'ffd84d' };
const TILE_COLOURS: Partial<Record<Tile, string>> = {
  [Tile.Solid]: '5a4f86',
  [Tile.OneWay]: 'b9aee0',
  [Tile.Spring]: '58d858',
  [Tile.Crumbling]: 'a8805a',
  [Tile.Glass]: '9fd4ff',
  [Tile.Water]: '24509c',
  [Tile.Ice]: 'cfeaff',
  [Tile.WindUp]: '27504a',
  [Tile.WindDown]: '502745',
};
const HAZARD_COLOURS: Partial<Record<ThingKind, string>> = {
  spikes: 'ff7a45',
  rat: 'ff3030',
  drone: 'ff9d20',
  crow: 'ff50d0',
  vent: 'ffb090',
};

type Paint = (box: Box, colour: string) => void;

function dot(x: number, y: number, size: number): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

function paintLevel({ areas: [{ grid, things }] }: Level, paint: Paint): void {
  paint(
    { x: 0, y: -HEADROOM, width: grid.columns * TILE, height: grid.rows * TILE + HEADROOM },
    COLOURS.sky,
  );
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const tile = grid.tileAt(column, row);
      const colour = TILE_COLOURS[tile];
      const height = tile === Tile.OneWay ? TILE / 4 : TILE;
      if (colour) paint({ x: column * TILE, y: row * TILE, width: TILE, height }, colour);
    }
  }
  for (const thing of [...things, ...spikeRowsOf(grid)]) {
    const box = emptyBox();
    const colour = HAZARD_COLOURS[thing.kind];
    if (thing.kind === 'fish') paint(dot(thing.x, thing.y, TILE / 2), COLOURS.fish);
    if (colour && findHitBox(RULES, thing, 0, thing.y, box)) paint(box, colour);
  }
}

/** Returns what the line scores. */
function paintLine(
  course: LevelCourse,
  presses: readonly Press[],
  colour: string,
  paint: Paint,
): string {
  const run = new Run(course);
  const player = new PressPlayer(presses);
  const { state } = run;
  while (state.outcome === 'running') {
    run.step(RUNNING[player.jumpAt(state.tick)]);
    paint(dot(state.hero.x, state.hero.y - RULES.chestHeight, SCALE), colour);
  }
  return `${presses.length} presses, ${state.tally?.fish} fish, ${state.tally?.grazes} grazes, ${state.score} points`;
}

function paintRoom(file: RoomFile, level: Level, paint: Paint): void {
  const course = new LevelCourse(level);
  paintLevel(level, paint);
  const rich = paintLine(
    course,
    bestLine(new Run(course), bold)?.presses ?? [],
    COLOURS.rich,
    paint,
  );
  const safe = paintLine(course, readProofs(file)[course.tier] ?? [], COLOURS.safe, paint);
  const fish = level.areas[0].things.filter((thing) => thing.kind === 'fish').length;
  console.log(
    `${file.name} (${level.pace}, speed ${course.tier}, ${fish} fish). Safe: ${safe}. Rich: ${rich}.`,
  );
}

const [outPath, ...names] = process.argv.slice(2);
if (outPath === undefined) throw new Error('Usage: npm run rooms:sheet -- OUT.png [ROOM...]');

let left = 0;
let top = 0;
let bottom = 0;
const placed = roomFiles(names).map((file) => {
  const level = readRoom(file);
  const { columns, rows } = level.areas[0].grid;
  const width = (columns * TILE) / SCALE;
  if (left + width > SHEET_WIDTH) [left, top] = [0, bottom + GUTTER];
  bottom = Math.max(bottom, top + (rows * TILE + HEADROOM) / SCALE);
  const room = { file, level, left, top: top + HEADROOM / SCALE };
  left += width + GUTTER;
  return room;
});

const sheet = new PNG({ width: SHEET_WIDTH, height: bottom });
const rgba = (colour: string): Buffer => Buffer.from(`${colour}ff`, 'hex');
sheet.data.fill(rgba(COLOURS.sheet));
for (const room of placed) {
  paintRoom(room.file, room.level, (box, colour) => {
    const x = Math.max(0, room.left + Math.round(box.x / SCALE));
    const y = room.top + Math.round(box.y / SCALE);
    const end = Math.min(SHEET_WIDTH, x + Math.round(box.width / SCALE));
    const pixel = rgba(colour);
    for (let row = Math.max(0, y); row < Math.min(bottom, y + box.height / SCALE); row++) {
      sheet.data.fill(
        pixel,
        (row * SHEET_WIDTH + x) * pixel.length,
        (row * SHEET_WIDTH + end) * pixel.length,
      );
    }
  });
}
writeFileSync(outPath, PNG.sync.write(sheet));
