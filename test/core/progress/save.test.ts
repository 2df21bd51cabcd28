// The stored form of a save, and the record after a run.

import fc from 'fast-check';
import { bestOf, NEW_SAVE, readSave, writeSave, type Save } from '../../../src/core/progress/save';
import { DEFAULT_SETTINGS } from '../../../src/core/progress/settings';
import { PLAIN, SLOWED } from './runs';

const SAVE: Save = {
  ...NEW_SAVE,
  best: { score: 1234, metres: 321, assists: PLAIN, metresAssists: SLOWED },
  learned: ['tap', 'hold'],
  settings: { ...DEFAULT_SETTINGS, musicPercent: 0, motion: 'reduced', autoHold: true },
};
const TEXT = writeSave(SAVE);

/** The way to every value within a JSON value. */
function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

function textWith(path: string[], value: unknown): string {
  const root = JSON.parse(TEXT);
  path.slice(0, -1).reduce((parent, key) => parent[key], root)[path.at(-1)!] = value;
  return JSON.stringify(root);
}

/** What the game relies on, said without the reader's own checks. */
function expectUsable({ best, learned, settings }: Save): void {
  for (const count of best ? [best.score, best.metres] : []) expect(`${count}`).toMatch(/^\d+$/);
  for (const assists of [settings, ...(best ? [best.assists, best.metresAssists ?? PLAIN] : [])]) {
    expect(assists.speedPercent).toBeGreaterThanOrEqual(50);
    expect(assists.speedPercent).toBeLessThanOrEqual(100);
    expect(typeof assists.autoHold).toBe('boolean');
  }
  for (const volume of [settings.musicPercent, settings.effectsPercent]) {
    expect(volume).toBeGreaterThanOrEqual(0);
    expect(volume).toBeLessThanOrEqual(100);
  }
  expect(['tap', 'hold', 'graze', 'airJump']).toEqual(expect.arrayContaining([...learned]));
  expect(['system', 'reduced', 'full']).toContain(settings.motion);
  expect([typeof settings.haptics, typeof settings.highContrast]).toEqual(['boolean', 'boolean']);
  const { jump, left, right, pause } = settings.keys;
  for (const keys of [jump, left, right, pause]) expect(keys).toEqual(keys.map(String));
}

describe('readSave', () => {
  test.each([NEW_SAVE, SAVE])('reads what was written, which opens with its version', (save) => {
    expect(writeSave(save)).toMatch(/^\{"version":2,/);
    expect(readSave(writeSave(save))).toEqual(save);
  });

  test('knows a newer version, whatever else it holds', () => {
    expect(readSave('{"version":99}')).toBe('newer');
  });

  test.each(['null', '[]', '1', '{}', '{"version":"2"}', textWith(['version'], 0)])(
    'calls JSON that is no save damaged (%#)',
    (text) => expect(readSave(text)).toBe('damaged'),
  );

  test.each(['extra', 'best.extra', 'best.assists.extra', 'settings.keys.extra'])(
    'does not write back the unknown field %s',
    (path) => expect(writeSave(readSave(textWith(path.split('.'), 1)) as Save)).toBe(TEXT),
  );

  test.each(['stages', 'days', 'figures', 'missions.progress'])('refuses a list as %s', (path) => {
    expect(readSave(textWith(path.split('.'), []))).toBe('damaged');
  });

  test('checks a name that every object has like any other', () => {
    const withFigures = (json: string) => readSave(textWith(['figures'], JSON.parse(json)));
    const { figures } = withFigures('{"constructor":1,"prototype":2}') as Save;
    expect(Object.values(figures)).toEqual([1, 2]);
    expect(withFigures('{"constructor":"1"}')).toBe('damaged');
    expect(withFigures('{"__proto__":1}')).toBe('damaged');
  });

  test('calls a save that is cut short anywhere damaged', () => {
    for (let end = 0; end < TEXT.length; end++)
      expect(readSave(TEXT.slice(0, end))).toBe('damaged');
  });

  test('gives a usable save or none, whatever value or character is changed', () => {
    const odd = fc.oneof(fc.jsonValue(), fc.integer({ min: -5, max: 105 }), fc.constant(undefined));
    const changedValue = fc
      .tuple(fc.constantFrom(...pathsIn(JSON.parse(TEXT))), odd)
      .map(([path, value]) => textWith(path, value));
    const changedCharacter = fc
      .tuple(fc.nat(TEXT.length - 1), fc.string({ maxLength: 2 }))
      .map(([at, text]) => TEXT.slice(0, at) + text + TEXT.slice(at + 1));
    const outcomes = new Set<string>();
    fc.assert(
      fc.property(fc.oneof(changedValue, changedCharacter), (text) => {
        const save = readSave(text);
        outcomes.add(typeof save === 'string' ? save : 'usable');
        if (typeof save !== 'string') expectUsable(save);
      }),
      { seed: 1, numRuns: 3000 },
    );
    expect(outcomes).toEqual(new Set(['usable', 'damaged', 'newer']));
  });
});

describe('bestOf', () => {
  const best = { score: 500, metres: 100, assists: PLAIN };

  test('keeps the best score and the furthest distance, each with its own assists', () => {
    const further = bestOf(best, { score: 400, metres: 150, assists: SLOWED });
    expect(further).toEqual({ score: 500, metres: 150, assists: PLAIN, metresAssists: SLOWED });
    expect(bestOf(further, { score: 600, metres: 90, assists: PLAIN })).toEqual({
      ...further,
      score: 600,
    });
  });

  test('does not let an assisted tie mark a record', () => {
    expect(bestOf(best, { ...best, assists: SLOWED })).toEqual({ ...best, metresAssists: PLAIN });
  });
});
