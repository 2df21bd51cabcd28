// Recordings in a save: they come back as they went, are checked, and keep within their room.

import fc from 'fast-check';
import { ghostsAfter } from '../../../src/core/progress/ghosts';
import { NEW_SAVE, readSave, writeSave, type Save } from '../../../src/core/progress/save';
import { packRun, RUN_LIMITS, WAITING_LIMITS } from '../../../src/core/progress/stored-runs';
import { InputRecorder, type Recording } from '../../../src/core/replay/recording';
import { Jump, type Steer } from '../../../src/core/sim/input';
import { daily, endless, recorded, stage, tapping } from './runs';

const ENDING = { isFinished: false, ticks: 1, score: 1 };
const withRuns = (ghosts: readonly Recording[], run: Recording) => ghostsAfter(ghosts, run, ENDING);

test('whatever the recorder writes down is read back the same', () => {
  const input = fc.record({
    jump: fc.constantFrom(Jump.Released, Jump.Held, Jump.Pressed),
    steer: fc.constantFrom<Steer[]>(-1, 0, 1),
  });
  fc.assert(
    fc.property(fc.array(input, { size: 'medium' }), fc.boolean(), (inputs, steering) => {
      const recorder = new InputRecorder(steering);
      inputs.forEach((each, tick) => recorder.record(tick, each));
      const interrupted = recorded(stage(3), [], { ...recorder.log(), ticks: inputs.length });
      expect(readSave(writeSave({ ...NEW_SAVE, interrupted }))).toEqual({
        ...NEW_SAVE,
        interrupted,
      });
    }),
    { seed: 1 },
  );
});

test('a run of 350 presses takes under 2,400 characters', () => {
  expect(JSON.stringify(packRun(recorded(endless(1), tapping(350)))).length).toBeLessThan(2400);
});

test('a save with only a best, lessons and settings reads with defaults', () => {
  const { best, learned, settings } = NEW_SAVE;
  expect(readSave(JSON.stringify({ version: 1, best, learned, settings }))).toEqual(NEW_SAVE);
});

test.each([
  { presses: [5] },
  { presses: [5, 0] },
  { presses: [-1, 5] },
  { presses: [1.5, 5] },
  { presses: [[5, 9]] },
  { turns: [0, 2] },
  { turns: undefined },
  { ticks: WAITING_LIMITS.ticks + 1 },
  { checkpoint: -1 },
  { rules: 0 },
  { assists: {} },
  { course: { kind: 'stage', number: 0 } },
  { course: { kind: 'daily', seed: 1 } },
  { course: { kind: 'level', tier: 1, text: '.'.repeat(WAITING_LIMITS.characters) } },
])('a malformed recording is refused (%#)', (fault) => {
  const read = (fields: object) => readSave(JSON.stringify({ version: 1, ...NEW_SAVE, ...fields }));
  const sound = packRun(recorded(stage(1)));
  expect(read({ interrupted: sound, ghosts: [sound] })).not.toBe('damaged');
  expect(read({ interrupted: { ...sound, ...fault } })).toBe('damaged');
  expect(read({ ghosts: [{ ...sound, ...fault }] })).toBe('damaged');
});

test.each([
  recorded(endless(1), tapping(4000)),
  recorded(endless(1), [], { ticks: RUN_LIMITS.ticks + 1 }),
])('a run too long to be a ghost still waits, and harms nothing else (%#)', (long) => {
  const short = recorded(endless(1), tapping(3));
  const save: Save = { ...NEW_SAVE, learned: ['tap'], ghosts: [short] };
  expect(readSave(writeSave({ ...save, ghosts: [long, short], interrupted: long }))).toEqual({
    ...save,
    interrupted: long,
  });
  const longer = { ...long, ticks: WAITING_LIMITS.ticks + 1 };
  expect(readSave(writeSave({ ...save, interrupted: longer, uncredited: [longer] }))).toEqual(save);
  expect(ghostsAfter([short], long, { ...ENDING, score: 1e6 })).toEqual([short]);
});

test('ghosts make room by dropping the oldest endless runs, then the oldest dailies', () => {
  const coursesAfter = (...courses: Recording['course'][]) =>
    courses
      .map((course) => recorded(course, tapping(2400)))
      .reduce(withRuns, [])
      .map(({ course }) => course);
  const four = [stage(1), endless(1), daily(2), endless(2)];
  expect(coursesAfter(...four, endless(3))).toEqual([stage(1), daily(2), endless(3), endless(2)]);
  expect(coursesAfter(...four, daily(3), daily(1), daily(4), stage(2))).toEqual([
    stage(2),
    stage(1),
    daily(4),
    daily(3),
  ]);
});

test('the stored ghosts keep within their limit, however many a save is given', () => {
  const ghosts = Array.from({ length: 100 }, (_, seed) => recorded(endless(seed), tapping(350)));
  const stored = JSON.stringify(JSON.parse(writeSave({ ...NEW_SAVE, ghosts })).ghosts);
  expect(stored.length).toBeLessThanOrEqual(RUN_LIMITS.ghostCharacters);
  expect(stored.length).toBeGreaterThan(0.9 * RUN_LIMITS.ghostCharacters);
});
