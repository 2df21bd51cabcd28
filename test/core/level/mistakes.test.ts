// Each mistake that a level can hold, with its line, column and remedy.

import fc from 'fast-check';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { quote } from '../../../src/core/files/quote';
import { LevelError } from '../../../src/core/level/level-error';
import { readLevel } from '../../../src/core/level/read-level';
import { ALL_SYMBOLS } from '../../../src/core/level/symbols';
import { Run } from '../../../src/core/sim/run';
import { sweep } from '../../support/sweep';
import { FLAT_MAP, levelText, mistakeIn } from './level-text';

const above = (...lines: string[]) => levelText(...lines, ...FLAT_MAP);
const map = (...rows: string[]) => levelText('map', ...rows);
const DOOR_MAP = ['map', '@nf', '###'];

// prettier-ignore
const MISTAKES: [text: string, place: string, problem: string, remedy: string][] = [
  ['', '1:1', 'The file is empty', 'whisker level 1'],
  ['\n\n<html>', '3:1', 'does not look like a level', 'whisker level 1'],
  ['whisker level 0', '1:1', 'does not look like a level', 'whisker level 1'],
  ['whisker level 3', '1:1', 'format "3", from a newer release', 'Update'],
  [above('  titel Cat'), '2:3', '"titel" is not a keyword', 'title, idea, district'],
  [levelText('@..f', '####'), '2:1', '"@..f" is not a keyword', 'put "map"'],
  [above('title'), '2:6', '"title" has nothing after it', 'Complete'],
  [above('pace rest', 'Pace peak'), '3:1', 'pace is given twice', 'Remove'],
  [above('district  moon'), '2:11', '"moon" is unknown', 'old-town, harbour'],
  [above('pace slow'), '2:6', '"slow" is unknown', 'rest, build, peak'],
  [above('speed 0'), '2:7', '"0" is not a speed', '1 to 4'],
  [above('speed 1-5'), '2:7', '"1-5" is not a speed', '1 to 4'],
  [above('speed 3-2'), '2:7', '"3-2" is not a speed', '1 to 4'],
  [above('speed 1.5'), '2:7', '"1.5" is not a speed', '1 to 4'],
  [levelText('title Cat'), '1:1', 'map is missing', 'Add a line "map"'],
  [map(), '2:1', 'map is missing', 'rows of tiles'],
  [levelText('map @..f', '####'), '2:5', '"map" has text after it', 'next line'],
  [above(...FLAT_MAP), '5:1', 'already has a map', 'area NAME'],
  [map('@.X.f'), '3:3', '"X" is not a map symbol', '.#=^'],
  [map('@.🐈.f'), '3:3', '"🐈" is not a map symbol', '.#=^'],
  [map('@İ.f'), '3:2', '"İ" is not a map symbol', '.#=^'],
  [map('@\u200b.f'), '3:2', '"U+200B" is not a map symbol', '.#=^'],
  [map('@\u3000.f'), '3:2', '"U+3000" is not a map symbol', '.#=^'],
  [map('@……x'), '3:4', '"x" is not a map symbol', '.#=^'],
  [map('@\tf'), '3:2', 'A tab', 'Use "."'],
  [map('...f', '####'), '2:1', 'no start', '"@"'],
  [map('@...', '####'), '2:1', 'no finish', '"f"'],
  [map('@.@f', '####'), '3:3', 'second start', 'Remove'],
  [map('@f.f', '####'), '3:4', 'second finish', 'Remove'],
  [map('.f', '..@', '####'), '3:2', 'not past the start', 'further right'],
  [map('@..f'), '3:1', '"@" has nothing to stand on', '"#"'],
  [map('@.r.f', '##.##'), '3:3', '"r" has nothing to stand on', '"#"'],
  [map('@.!.f', '##~##'), '3:3', '"!" has nothing to stand on', '"#"'],
  [map('@…+.f', '####.#'), '3:3', '"+" has nothing to stand on', '"#"'],
  [map('..|', '@-d.f', '#####'), '4:3', 'two paths', 'Keep either'],
  [map('@.?f', '####'), '3:3', 'hint has no line', 'Add a "hint" line'],
  [map('@.nf', '####'), '3:3', 'door has no line', 'Add a "door" line'],
  [above('hint A', 'hint B'), '2:6', '"A" has no place', '"?"'],
  [above('door a', ...FLAT_MAP, 'area a'), '2:6', '"a" has no place', '"n"'],
  [levelText('door a', ...DOOR_MAP), '2:6', 'No area "a"', 'area NAME'],
  [levelText('door main', ...DOOR_MAP), '2:6', 'No area "main"', 'area NAME'],
  [above('door a', 'door a', ...DOOR_MAP, 'area a'), '3:6', 'No area "a" is free', 'of its own'],
  [above(...FLAT_MAP, 'area a'), '5:6', 'No door leads to "a"', 'Add a "door" line'],
  [above(...FLAT_MAP, 'area Main'), '5:6', 'already an area "main"', 'Rename'],
  [above('door a', ...DOOR_MAP, 'area a', 'door b'), '7:6', 'Only the main area', 'Move'],
  [levelText('door a', ...DOOR_MAP, 'area a'), '6:6', 'map is missing', 'Add a line "map"'],
];

test.each(MISTAKES)('%j at %s: %s', (text, place, problem, remedy) => {
  const error = mistakeIn(text);
  expect(`${error.line}:${error.column}`).toBe(place);
  expect(error.problem).toContain(problem);
  expect(error.remedy).toContain(remedy);
});

test.each(['\n', '\r\n', '\r', '\r\r\n'])('blank lines and comments count, ending in %j', (end) => {
  const text = `\ufeff${map('', '// a note', '@.x').replaceAll('\n', end)}`;
  expect(mistakeIn(text).message).toMatch(/^line 5, column 3: /);
});

test('a quotation is short, whole and visible', () => {
  expect(quote('a \x1b[2J\u2028')).toBe('"a U+001B[2JU+2028"');
  expect(quote(`a${'🐈'.repeat(99)}`)).toBe(`"a${'🐈'.repeat(11)}..."`);
});

sweep({ sample: 500, full: 3000 }, (numRuns) => {
  test('damaged text either plays to an end or throws a LevelError that points into it', () => {
    const sample = levelText(
      ...['title Cat', 'speed 1-2', 'hint Go', 'door a', 'map', '...|..vv.uu..', '.o.d..gg.uo..'],
      ...['@?.|n+r.!c:.f', '##s##i%%###~#', 'area a', 'map', '@-d-^f', '#====#'],
    );
    const scrap = fc.oneof(
      fc.constantFrom(...ALL_SYMBOLS),
      fc.constantFrom('', '\n', '\r', '…', '\ud83d', '\nmap\n', '\narea a\n', '\ndoor ', '//'),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const edits = fc.array(fc.tuple(fc.nat(sample.length), fc.nat(3), scrap), {
      minLength: 1,
      maxLength: 4,
    });
    const seen = { played: 0, refused: 0 };
    const check = fc.property(edits, (changes) => {
      let text = sample;
      for (const [at, cut, put] of changes) text = text.slice(0, at) + put + text.slice(at + cut);
      try {
        new Run(new LevelCourse(readLevel(text))).play([[5, 20]]);
        seen.played++;
      } catch (error) {
        if (!(error instanceof LevelError)) throw error;
        const line = text.split(/\r{0,2}\n|\r/)[error.line - 1]!;
        expect(error.column).toBeGreaterThanOrEqual(1);
        expect(error.column).toBeLessThanOrEqual(line.length + 1);
        expect(error.message).not.toMatch(/\p{C}/u);
        seen.refused++;
      }
    });
    fc.assert(check, { seed: 3, numRuns });
    expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(numRuns / 30);
  });
});

test('a medal that is not a plain number is a mistake, and one that is, is read', () => {
  const level = (medal: string) =>
    readLevel(`whisker level 1\nidea Hop\nmedal ${medal}\nmap\n@.f\n###`);
  expect(level('2500')).toMatchObject({ idea: 'Hop', medalScore: 2500 });
  expect(() => level('2,500')).toThrow('line 3, column 7: "2,500" is not a score.');
});
