// docs/levels.md and the example level, held to the reader.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { LEVEL_LIMITS } from '../../../src/core/level/limits';
import { readLevel } from '../../../src/core/level/read-level';
import { ALL_SYMBOLS } from '../../../src/core/level/symbols';
import { proveLevel } from '../../../src/core/prover/prove';

const read = (path: string) => readFileSync(join(__dirname, '../../..', path), 'utf8');
const manual = read('docs/levels.md');
const symbols = [...ALL_SYMBOLS].filter((symbol) => symbol !== ' ');

test("the manual's example is fair", () => {
  const level = readLevel(/```text\r?\n([^`]+)```/.exec(manual)![1]!);
  const { verdict, presses } = proveLevel(new LevelCourse(level));
  expect(verdict).toBe('fair');
  expect(presses).not.toEqual([]);
});

test("the manual's tables give every symbol", () => {
  const firstCells = manual
    .replaceAll('`\\|`', '`bar`')
    .match(/^\|[^|]+/gm)!
    .join('');
  const listed = firstCells.replace('`bar`', '`|`');
  expect(symbols.filter((symbol) => !listed.includes(`\`${symbol}\``))).toEqual([]);
});

test.each(Object.entries(LEVEL_LIMITS))('the manual gives the limit on %s', (_, limit) => {
  expect(manual).toContain(`| ${limit.toLocaleString('en')} `);
});

test('the tours use every symbol', () => {
  const rows = (read('assets/levels/tour.level') + read('assets/levels/toys.level'))
    .split(/\r?\n/)
    .filter((line) => line !== 'map' && !line.includes(' '))
    .join('');
  expect(symbols.filter((symbol) => !rows.includes(symbol))).toEqual([]);
});
