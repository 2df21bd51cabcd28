// Draws stages whole: the proof in white, the line for every fish in yellow, the way to the
// keepsake in pink. A stage without stored lines is drawn bare.

import { LevelCourse } from '../../src/core/courses/level-course';
import { Run } from '../../src/core/sim/run';
import { Diagram, LINE_COLOURS, traceLine, writeSheet } from '../art/diagram';
import { readLevelSource } from '../assets/level-source';
import { readProofFile } from '../assets/proof-file';
import { LINES_KEY, stageFiles, type StageFile, type StageLines } from './stage-files';

function drawStage(file: StageFile): Diagram[] {
  const course = new LevelCourse(readLevelSource(file));
  const diagrams = course.level.areas.map((area) => new Diagram(area));
  const lines = readProofFile(file, LINES_KEY) as StageLines | null;
  if (lines) {
    const { keepsake, fish, start } = lines;
    traceLine(
      diagrams,
      new Run(course, { steering: true }),
      keepsake,
      LINE_COLOURS.roam,
      keepsake.ticks,
    );
    traceLine(diagrams, new Run(course), { presses: fish, turns: null }, LINE_COLOURS.fish);
    traceLine(diagrams, new Run(course), { presses: start, turns: null }, LINE_COLOURS.safe);
  }
  return diagrams;
}

const [outPath, ...names] = process.argv.slice(2);
const files = stageFiles().filter(({ name }) => names.length === 0 || names.includes(name));
if (outPath === undefined || files.length === 0)
  throw new Error('Usage: npm run stages:sheet -- OUT.png [STAGE...]');
writeSheet(outPath, files.flatMap(drawStage));
