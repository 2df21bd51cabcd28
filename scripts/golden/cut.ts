// Writes the golden fixtures of the newest rules and formats, once. See docs/releases.md.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { allStages } from '../../src/core/courses/campaign';
import { dailySeed } from '../../src/core/courses/daily';
import { LARGEST_SEED } from '../../src/core/courses/endless/endless-course';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { readLevel } from '../../src/core/level/read-level';
import { readSketch } from '../../src/core/level/read-sketch';
import { range } from '../../src/core/physics/numbers';
import { ALL_FURNISHINGS } from '../../src/core/progress/furnishings';
import { LOOKS } from '../../src/core/progress/looks';
import { MISSIONS } from '../../src/core/progress/missions';
import { writeSave } from '../../src/core/progress/save';
import { writeLink } from '../../src/core/replay/link';
import { writeLevelLink } from '../../src/core/replay/shared';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import { importMap } from '../../src/core/tiled/import-map';
import {
  digestOf,
  measureArea,
  measureCourse,
  measureDay,
  measureLevel,
  measureRun,
} from '../../test/golden/measures';
import { writeMap } from '../tiled/tiled-files';
import { checkCoverage } from './coverage';
import { DAYS, EXAMPLES, runsOfEveryMode } from './runs';
import { fullSave } from './save';

const ROOT = join(__dirname, '../..');
const ADDRESS = 'https://example.org/whisker/';
const SEEDS = [...range(0, 14), LARGEST_SEED];
const FAR_DAYS = [0, 30_000];
const SENDER = { name: 'Zoë 猫 <b>' };

/** As a person might type one, with every liberty that the format allows. */
const TYPED_LEVEL = [
  '\uFEFFWhisker Level 1',
  '// Typed by hand',
  'Title: Café 猫 <b>',
  'District = Old Town',
  'speed 2 - 3',
  'hint Mind the gap',
  'Door Cellar',
  'MAP',
  '   oo',
  '',
  '.@.?…n.....F  ',
  '#####.#######',
  'area cellar',
  'map',
  '@..f',
  '####',
].join('\r\n');
const UNFINISHED_LEVEL = 'whisker level 1\nmap\n.r..\n....\n';

function fixtures(): Record<string, readonly object[]> {
  const under = { ruleset };
  const runs = runsOfEveryMode();
  const recordings = runs.map(({ recording }) => recording);
  checkCoverage(recordings);
  const texts = [...EXAMPLES.map(({ text }) => text), TYPED_LEVEL];
  const save = fullSave(recordings, texts, UNFINISHED_LEVEL);
  const maps = EXAMPLES.map(({ text }) => writeMap(readSketch(text)));
  const days = [...DAYS, ...FAR_DAYS];
  return {
    rules: [
      {
        rules: ruleset.rules,
        dailySeeds: days.map((day) => [day, dailySeed(day, under)]),
        nights: days.map((day) => [day, measureDay(day, ruleset)]),
        courses: SEEDS.map((seed) => [seed, measureCourse(seed, under)]),
        missions: MISSIONS.map(({ id }) => id),
        looks: LOOKS,
        furnishings: ALL_FURNISHINGS,
      },
    ],
    rooms: allRooms(under).map(({ name, level, area }) => ({
      name,
      level,
      area: measureArea(area),
    })),
    stages: allStages(under).map(({ number, level }) => ({ number, level: measureLevel(level) })),
    runs: runs.map(({ name, recording }, index) => {
      // A signed link has a format of its own.
      const link = recording.turns ? null : writeLink(recording, ADDRESS, index % 2 ? SENDER : {});
      return { name, end: measureRun(recording), link, recording };
    }),
    levels: texts.map((text) => {
      const level = readLevel(text);
      return {
        title: level.title,
        level: measureLevel(level),
        link: writeLevelLink(text, ADDRESS, under),
        text,
      };
    }),
    maps: maps.map((map) => ({ level: measureLevel(readLevel(importMap(map).text)), map })),
    saves: [{ text: writeSave(save), save }],
  };
}

function main(version: string | undefined): void {
  if (!version || !/^v\d+$/.test(version))
    throw new Error('Name the version: npm run golden -- v3');
  const folder = join(ROOT, 'test/golden', version);
  if (existsSync(folder)) throw new Error(`${version} exists, and fixtures are never made again.`);
  const made = fixtures();
  mkdirSync(folder);
  for (const [name, records] of Object.entries(made))
    writeFileSync(
      join(folder, `${name}.jsonl`),
      records.map((record) => `${JSON.stringify(record)}\n`).join(''),
    );
  console.log(
    `Add it to RELEASES in test/golden/released.test.ts: ${version}: '${digestOf(made)}'`,
  );
}

try {
  main(process.argv[2]);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
