// Small levels thrown together from every symbol that there is, to hold the prover's shortcuts to.

import { LevelCourse } from '../../src/core/courses/level-course';
import { LevelError } from '../../src/core/level/level-error';
import { readLevel } from '../../src/core/level/read-level';
import { ALL_SYMBOLS, FOOTED_SYMBOLS } from '../../src/core/level/symbols';
import { range } from '../../src/core/physics/numbers';
import { Random } from '../../src/core/rules/random';
import { RULESET_1 } from '../../src/core/rulesets/v1';
import { RULESET_2 } from '../../src/core/rulesets/v2';

/** All but the ends, and what needs a line of text. */
const SYMBOLS = [...ALL_SYMBOLS].filter((symbol) => !'@f?n '.includes(symbol));
const FLOORS = [...'####..~~%%s=g_lt'];

export interface Size {
  readonly columns: number;
  readonly rows: number;
  readonly strokes: number;
  /** Under a roof there are few states, so that every one can be tried. */
  readonly isRoofed?: boolean;
}

function draw(random: Random, { columns, rows, strokes, isRoofed }: Size): string[] {
  const cells = range(1, rows).map(() => Array<string>(columns).fill('.'));
  const floor = rows - 2;
  const paint = (symbol: string, column: number, row: number, width: number, height: number) => {
    for (const line of cells.slice(row, row + height))
      line.fill(symbol, column, Math.min(column + width, columns - 1));
  };
  for (const line of cells.slice(floor)) line.fill('#');
  for (let column = 2; column < columns; column += random.between(2, 6))
    paint(random.pick(FLOORS), column, floor, 6, random.between(1, 2));
  for (let stroke = 0; stroke < strokes; stroke++) {
    const symbol = random.chance(30) ? random.pick([...'#^=_lt']) : random.pick(SYMBOLS);
    const [column, row] = [random.between(2, columns - 2), random.between(1, floor - 1)];
    const isBlock = '#~uwg%'.includes(symbol);
    const width = isBlock || '^v=_lts'.includes(symbol) ? random.between(1, 5) : 1;
    paint(symbol, column, row, width, isBlock ? random.between(1, 3) : 1);
    if (FOOTED_SYMBOLS.includes(symbol)) paint('=', column - 1, row + 1, 3, 1);
    if ('ltd'.includes(symbol) && random.chance(70))
      paint('|', column, row + random.pick([-1, 1]), 1, 1);
  }
  if (isRoofed) cells[0]!.fill('#');
  cells[floor - 1]![0] = '@';
  cells[floor - 1]![columns - 1] = 'f';
  return cells.map((line) => line.join(''));
}

/** With a seed's own speed and rules. It draws again until the reader finds no mistake. */
export function jumble(seed: number, size: Size): { course: LevelCourse; text: string } {
  const random = new Random(seed);
  const { rules } = random.pick([RULESET_1, RULESET_2]);
  const tier = random.between(1, 4);
  for (;;) {
    const text = ['whisker level 2', `speed ${tier}`, 'map', ...draw(random, size)].join('\n');
    try {
      return { course: new LevelCourse(readLevel(text, { rules }), tier, rules), text };
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
    }
  }
}
