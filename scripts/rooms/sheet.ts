// Draws rooms side by side, each with its safe line in white and its richest line in teal.

import { LevelCourse } from '../../src/core/courses/level-course';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { Diagram, LINE_COLOURS, traceLine, writeSheet } from '../art/diagram';
import { bestLine, bold } from '../bots/best-line';
import { readProofs, readRoom, roomFiles, type RoomFile } from './room-files';

function drawRoom(file: RoomFile): Diagram {
  const level = readRoom(file);
  const course = new LevelCourse(level);
  const diagram = new Diagram(level.areas[0]);
  const trace = (presses: readonly Press[] | undefined, colour: string): string =>
    traceLine([diagram], new Run(course), { presses: presses ?? [], turns: null }, colour);

  const rich = trace(bestLine(new Run(course), bold)?.presses, LINE_COLOURS.rich);
  const safe = trace(readProofs(file)[course.tier], LINE_COLOURS.safe);
  const fish = level.areas[0].things.filter((thing) => thing.kind === 'fish').length;
  console.log(
    `${file.name} (${level.pace}, speed ${course.tier}, ${fish} fish). Safe: ${safe}. Rich: ${rich}.`,
  );
  return diagram;
}

const [outPath, ...names] = process.argv.slice(2);
if (outPath === undefined) throw new Error('Usage: npm run rooms:sheet -- OUT.png [ROOM...]');
writeSheet(outPath, roomFiles(names).map(drawRoom));
