// Reads a level's text as a level that can be played.

import { RULES, type Rules } from '../rules/rules';
import type { Area, Level } from './level';
import { sortLines, type AreaText } from './level-text';
import { LEVEL_LIMITS } from './limits';
import { readArea } from './read-area';
import { readSettings } from './read-settings';

/**
 * The rules give some things their size, such as how far a rat patrols.
 * @throws LevelError for any mistake, with its line, column and remedy.
 */
export function readLevel(text: string, { rules = RULES }: { readonly rules?: Rules } = {}): Level {
  const lines = sortLines(text);
  return { ...readSettings(lines), areas: readAreas(lines.areas, rules) };
}

function readAreas(texts: readonly AreaText[], rules: Rules): [Area, ...Area[]] {
  let cellsLeft: number = LEVEL_LIMITS.cells;
  return texts.map((text) => {
    const area = readArea(text, cellsLeft, { rules });
    cellsLeft -= area.grid.columns * area.grid.rows;
    return area;
  }) as [Area, ...Area[]];
}
