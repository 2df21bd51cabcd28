// Exporting a save, and importing one: merged, checked, and never a loss.

import fc from 'fast-check';
import { creditRun } from '../../../src/core/progress/credit';
import { lifetimeFigures } from '../../../src/core/progress/figures';
import { activeMissions, MISSIONS } from '../../../src/core/progress/missions';
import { MEDALS, NEW_SAVE, readSave, writeSave, type Save } from '../../../src/core/progress/save';
import {
  exportSave,
  importSave,
  SAVE_FILE_LIMIT,
  SaveFileError,
} from '../../../src/core/progress/save-file';
import { pressesFor } from '../../support/endless';
import { sweep } from '../../support/sweep';
import { daily, endless, PLAIN, recorded, SLOWED, stage, tapping } from './runs';

jest.mock('../../../src/generated/stages', () => jest.requireActual('./runs'));

const goodRun = recorded(endless(1), pressesFor(1, 200), { ticks: 1500 });
const SAVE: Save = [goodRun, recorded(daily(9)), recorded(stage(1), [[55, 75]])].reduce<Save>(
  (save, run) => creditRun(save, run).save,
  { ...NEW_SAVE, best: { score: 700, metres: 190, assists: SLOWED }, learned: ['tap'] },
);
const TEXT = exportSave(SAVE);

const count = fc.nat(50);
const assists = fc.constantFrom(PLAIN, SLOWED);
const key = fc.constantFrom('1', '2', '3');
const ids = MISSIONS.slice(0, 6).map(({ id }) => id);
const saves: fc.Arbitrary<Save> = fc
  .record({
    best: fc.option(fc.record({ score: count, metres: count, assists })),
    stages: fc.dictionary(
      key,
      fc.record({
        medals: fc.subarray([...MEDALS]),
        score: count,
        assists,
        keepsake: fc.boolean(),
      }),
    ),
    days: fc.dictionary(
      key,
      fc.record({ ticks: fc.option(fc.integer({ min: 1, max: 50 })), score: count, assists }),
    ),
    missions: fc.record({
      done: fc.subarray(ids),
      progress: fc.dictionary(fc.constantFrom(...ids), count),
    }),
    figures: fc.dictionary(fc.constantFrom('runs', 'fish', 'chain'), count),
    // Long enough that the ghosts of two saves do not all fit.
    ghosts: fc.uniqueArray(
      fc
        .tuple(
          fc.constantFrom(stage(1), stage(2), stage(3), daily(1), daily(2), endless(1)),
          fc.constantFrom(0, 1500, 3200),
          fc.integer({ min: 1, max: 40 }),
        )
        .map(([course, presses, ticks]) => recorded(course, tapping(presses), { ticks })),
      { selector: ({ course }) => course, maxLength: 3 },
    ),
  })
  .map((fields) => readSave(writeSave({ ...NEW_SAVE, ...fields })) as Save);

function expectNoLoss(joined: Save, save: Save): void {
  const atLeast = (now = 0, before = 0) => expect(now).toBeGreaterThanOrEqual(before);
  atLeast(joined.best?.score, save.best?.score);
  atLeast(joined.best?.metres, save.best?.metres);
  for (const [number, { medals, score, keepsake }] of Object.entries(save.stages)) {
    const now = joined.stages[Number(number)]!;
    expect(now.medals).toEqual(expect.arrayContaining([...medals]));
    atLeast(now.score, score);
    atLeast(Number(now.keepsake), Number(keepsake));
  }
  for (const [day, { ticks, score }] of Object.entries(save.days)) {
    atLeast(joined.days[Number(day)]!.score, score);
    atLeast(ticks ?? Infinity, joined.days[Number(day)]!.ticks ?? Infinity);
  }
  expect(joined.missions.done).toEqual(expect.arrayContaining([...save.missions.done]));
  for (const [id, progress] of Object.entries(save.missions.progress))
    if (!joined.missions.done.includes(id)) atLeast(joined.missions.progress[id], progress);
  for (const [name, figure] of Object.entries(save.figures)) atLeast(joined.figures[name], figure);
}

test.each([
  ['as exported', TEXT],
  ['with a byte-order mark', `\uFEFF${TEXT}`],
  ['indented, with CRLF', JSON.stringify(JSON.parse(TEXT), null, '\t').replaceAll('\n', '\r\n')],
  [
    'with its keys reordered',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(TEXT)).reverse())),
  ],
])('a file %s brings all progress to a new device', (_, text) => {
  expect(importSave(NEW_SAVE, text)).toEqual(SAVE);
});

sweep({ sample: 5, full: 25 }, (numRuns) => {
  test('importing loses nothing from either side, and a second time changes nothing', () => {
    fc.assert(
      fc.property(saves, saves, (own, other) => {
        const text = exportSave(other);
        const joined = importSave(own, text);
        expectNoLoss(joined, own);
        expectNoLoss(joined, other);
        expect(writeSave(importSave(joined, text))).toBe(writeSave(joined));
      }),
      { seed: 1, numRuns },
    );
  });
});

test('the better ghost is kept, and one that cannot be played is not taken', () => {
  const idle = { ...NEW_SAVE, ghosts: [recorded(endless(1))] };
  const good = { ...NEW_SAVE, ghosts: [goodRun] };
  const strange = { ...NEW_SAVE, ghosts: [recorded(stage(99)), { ...goodRun, rules: 99 }] };
  expect(importSave(idle, exportSave(good))).toEqual(good);
  expect(importSave(good, exportSave(idle))).toEqual(good);
  expect(importSave(idle, exportSave(strange))).toEqual(idle);
});

test('settings and the interrupted run stay with their device', () => {
  const own = {
    ...NEW_SAVE,
    settings: { ...NEW_SAVE.settings, musicPercent: 5 },
    interrupted: goodRun,
  };
  expect(importSave(own, TEXT)).toMatchObject({ settings: own.settings, interrupted: goodRun });
  expect(importSave(NEW_SAVE, writeSave(own))).toEqual(NEW_SAVE);
});

test("the file's look is worn if it is unlocked and none has been chosen", () => {
  const earned: Save = { ...NEW_SAVE, look: 'ginger', missions: { done: ids, progress: {} } };
  expect(importSave(NEW_SAVE, exportSave(earned)).look).toBe('ginger');
  expect(importSave({ ...NEW_SAVE, look: 'silver' }, exportSave(earned)).look).toBe('silver');
  expect(importSave(NEW_SAVE, exportSave({ ...earned, look: 'comet' })).look).toBe('cream');
});

test.each([
  ['is empty', ' \n'],
  ['not a By a Whisker save', '{"name":"a-package","version":"1.0.0"}'],
  ['not a By a Whisker save', '\u0089PNG\r\n\0\0'],
  ['cut short, damaged or edited', TEXT.slice(0, 30)],
  ['cut short, damaged or edited', TEXT.replace('"score":700', '"score":-1')],
  ['cut short, damaged or edited', TEXT.replace('"runs"', '"__proto__"')],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').toString()],
  ['newer version', '{"version":99}'],
  ['too large', TEXT.padEnd(SAVE_FILE_LIMIT + 1)],
])('a bad file is refused: %s (%#)', (message, text) => {
  expect(() => importSave(SAVE, text)).toThrow(SaveFileError);
  expect(() => importSave(SAVE, text)).toThrow(message);
});

test('a damaged file is refused, or gives a usable save that has lost nothing', () => {
  const spliced = fc
    .tuple(
      fc.nat(TEXT.length),
      fc.oneof(fc.nat(3), fc.nat(TEXT.length)),
      fc.string({ maxLength: 2 }),
    )
    .map(([at, length, text]) => TEXT.slice(0, at) + text + TEXT.slice(at + length));
  const values = [...TEXT.matchAll(/(?<=[:,[])(\d+|true|false|null|"[^"]*")(?=[,\]}])/g)];
  const changed = fc
    .tuple(fc.constantFrom(...values), fc.oneof(fc.jsonValue(), fc.nat(), fc.maxSafeNat()))
    .map(
      ([{ index, 0: old }, value]) =>
        TEXT.slice(0, index) + JSON.stringify(value) + TEXT.slice(index + old.length),
    );
  const own = { ...SAVE, ghosts: [] };
  const outcomes = new Set<string>();
  fc.assert(
    fc.property(fc.oneof(spliced, changed), (text) => {
      let joined: Save;
      try {
        joined = importSave(own, text);
      } catch (error) {
        expect(error).toBeInstanceOf(SaveFileError);
        outcomes.add('refused');
        return;
      }
      outcomes.add('taken');
      expectNoLoss(joined, own);
      expect(readSave(writeSave(joined))).toEqual(joined);
      expect(JSON.stringify(lifetimeFigures(joined))).not.toMatch(/NaN|undefined/);
      expect(activeMissions(joined)).toHaveLength(3);
    }),
    { seed: 1, numRuns: 250 },
  );
  expect(outcomes).toEqual(new Set(['refused', 'taken']));
});
