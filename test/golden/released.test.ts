// Holds the game to what it has released. If one of these fails, mend the code, never the fixture:
// docs/releases.md says how to make a change beside what is frozen.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stageOf } from '../../src/core/courses/campaign';
import { DAILY_TARGET, dailySeed } from '../../src/core/courses/daily';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { readLevel } from '../../src/core/level/read-level';
import { readSketch } from '../../src/core/level/read-sketch';
import { ALL_FURNISHINGS } from '../../src/core/progress/furnishings';
import { LOOKS } from '../../src/core/progress/looks';
import { MISSIONS } from '../../src/core/progress/missions';
import { NEW_SAVE, readSave, writeSave, type Save } from '../../src/core/progress/save';
import { importSave } from '../../src/core/progress/save-file';
import { readShared } from '../../src/core/replay/shared';
import { RULES } from '../../src/core/rules/rules';
import { rulesetOf } from '../../src/core/rulesets/look-up';
import { importMap } from '../../src/core/tiled/import-map';
import {
  digestOf,
  measureArea,
  measureCourse,
  measureDay,
  measureLevel,
  measureRun,
} from './measures';

/** The digest of each release's fixtures. A line is added here, and never changed. */
const RELEASES = { v1: 'b10fd9cd6a22f81c', v2: 'af7823f9866637ed' };

const FILES = ['rules', 'rooms', 'stages', 'runs', 'levels', 'maps', 'saves'] as const;

function fixturesOf(version: string) {
  const read = (name: string) =>
    readFileSync(join(__dirname, version, `${name}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const entries = FILES.map((name) => [name, read(name)]);
  return Object.fromEntries(entries) as Record<(typeof FILES)[number], ReturnType<typeof read>>;
}

test('every folder of fixtures is a release', () => {
  expect(
    readdirSync(__dirname)
      .filter((name) => /^v\d+$/.test(name))
      .sort(),
  ).toEqual(Object.keys(RELEASES).sort());
});

describe.each(Object.entries(RELEASES))('%s', (version, digest) => {
  const fixtures = fixturesOf(version);
  const [frozen] = fixtures.rules;
  const ruleset = rulesetOf(frozen.rules.id);
  // Rules 1 are what a call means that names none.
  const isFirst = frozen.rules.id === RULES.id;
  const under = isFirst ? undefined : { ruleset };

  test('its fixtures are as they were made', () => {
    expect(digestOf(fixtures)).toBe(digest);
  });

  test('its rules keep every number', () => {
    expect(isFirst ? RULES : ruleset.rules).toMatchObject(frozen.rules);
  });

  test('its dailies are the same', () => {
    expect(isFirst ? DAILY_TARGET : ruleset.daily.target).toBe(frozen.dailyTarget ?? Infinity);
    for (const [day, seed] of frozen.dailySeeds) expect(dailySeed(day, under)).toBe(seed);
    for (const [day, night] of frozen.nights ?? []) expect(measureDay(day, ruleset)).toEqual(night);
  });

  test('its missions, looks and furnishings still exist', () => {
    expect(MISSIONS.map(({ id }) => id)).toEqual(expect.arrayContaining(frozen.missions));
    expect(LOOKS).toEqual(expect.arrayContaining(frozen.looks));
    expect(ALL_FURNISHINGS).toEqual(expect.arrayContaining(frozen.furnishings ?? []));
  });

  test('its rooms are the same, in the same order', () => {
    const rooms = allRooms(under).map(({ name, level, area }) => ({
      name,
      level,
      area: measureArea(area),
    }));
    expect(rooms).toEqual(fixtures.rooms);
  });

  test.each<[number, string]>(frozen.courses)('seed %d gives the same course', (seed, course) => {
    expect(measureCourse(seed, under)).toBe(course);
  });

  test.each(fixtures.stages)('stage $number is the same', ({ number, level }) => {
    expect(measureLevel(stageOf(number, under).level)).toEqual(level);
  });

  test.each(fixtures.runs)('$name plays the same, tick for tick', ({ recording, end }) => {
    expect(measureRun(recording)).toEqual(end);
  });

  test.each(fixtures.runs.filter(({ link }) => link))('the link to $name opens', (run) => {
    const { outcome, score, metres } = run.end;
    expect(readShared(run.link).run).toMatchObject({
      recording: run.recording,
      outcome,
      score,
      metres,
    });
  });

  test.each(fixtures.levels)(
    'the level $title opens, as a file and as a link',
    ({ text, link, title, level }) => {
      expect(measureLevel(readLevel(text))).toEqual(level);
      expect(readShared(link).level).toMatchObject({ text, title });
    },
  );

  test.each(fixtures.maps)(
    "a map drawn with the game's tileset imports the same",
    ({ map, level }) => {
      expect(measureLevel(readLevel(importMap(map).text))).toEqual(level);
    },
  );

  test.each(fixtures.saves)(
    'a full save opens whole, stays whole and imports',
    ({ text, save }) => {
      const opened = readSave(text) as Save;
      expect(opened).toMatchObject(save);
      expect(readSave(writeSave(opened))).toMatchObject(save);
      for (const draft of opened.drafts) expect(readSketch(draft.text).areas).not.toHaveLength(0);
      // These belong to the device.
      const { settings, interrupted, uncredited, counted, bin } = NEW_SAVE;
      const carried = { ...save, settings, interrupted, uncredited, counted, bin };
      delete carried.unseen;
      const imported = importSave(NEW_SAVE, text);
      const missions = { progress: save.missions.progress };
      expect(imported).toMatchObject({ ...carried, missions });
      expect(new Set(imported.missions.done)).toEqual(new Set(save.missions.done));
    },
  );
});
