// Draws rooms side by side, each with its safe line in white, its richest line in teal, and any
// high line in pink.

import { LevelCourse } from '../../src/core/courses/level-course';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { Diagram, LINE_COLOURS, traceLine, writeSheet } from '../art/diagram';
import { AssetError } from '../assets/source';
import { bestLine, bold } from '../bots/best-line';
import { highKey, newestRoomFiles, readProofs, readRoom, type RoomFile } from './room-files';

function drawRoom(file: RoomFile): Diagram {
  const level = readRoom(file);
  const course = new LevelCourse(level, undefined, file.rules);
  const diagram = new Diagram(level.areas[0]);
  const trace = (presses: readonly Press[] | undefined, colour: string): string =>
    traceLine([diagram], new Run(course), { presses: presses ?? [], turns: null }, colour);

  const { [course.tier]: safeLine, [highKey(course.tier)]: highLine } = readProofs(file);
  const rich = trace(bestLine(new Run(course), bold)?.presses, LINE_COLOURS.rich);
  const high = highLine ? ` High: ${trace(highLine, LINE_COLOURS.roam)}.` : '';
  const safe = trace(safeLine, LINE_COLOURS.safe);
  const fish = level.areas[0].things.filter((thing) => thing.kind === 'fish').length;
  console.log(
    `${file.name} (${level.pace}, speed ${course.tier}, ${fish} fish). Safe: ${safe}.${high} Rich: ${rich}.`,
  );
  return diagram;
}

const [outPath, ...names] = process.argv.slice(2);
if (outPath === undefined) throw new Error('Usage: npm run rooms:sheet -- OUT.png [ROOM...]');
const all = newestRoomFiles();
const named = names.map((name) => {
  const file = all.find((candidate) => candidate.name === name);
  if (!file) throw new AssetError(`There is no room "${name}".`);
  return file;
});
writeSheet(outPath, (names.length > 0 ? named : all).map(drawRoom));
