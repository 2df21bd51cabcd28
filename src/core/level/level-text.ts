// Sorts the lines of a level's text into its settings, areas and comments. See docs/levels.md.

import { quote } from '../files/quote';
import { LevelError, type Place, type Value } from './level-error';
import { LEVEL_LIMITS } from './limits';
import { MAIN_AREA, SETTINGS, type Setting } from './sketch';
import { ALL_SYMBOLS, formatOf } from './symbols';

/** The newest that can be read. */
export const LEVEL_FORMAT_VERSION = 2;

export function headerOf(format: number): string {
  return `whisker level ${format}`;
}

/** Will do for any level, though a release that lacks one of its symbols then calls it a mistake. */
export const LEVEL_HEADER = headerOf(1);

const COMMENT = '//';
const KEYWORDS = [...SETTINGS, 'hint', 'door', 'map', 'area'] as const;
const FIRST_PLACE: Place = { line: 1, column: 1 };

type Keyword = (typeof KEYWORDS)[number];

export interface AreaText {
  readonly name: Value;
  mapAt: Place | null;
  readonly rows: Value[];
  readonly hints: Value[];
  readonly doors: Value[];
}

export interface LevelText {
  readonly settings: ReadonlyMap<Setting, Value>;
  readonly areas: readonly [AreaText, ...AreaText[]];
  readonly comments: readonly string[];
}

/** Whether it is meant as a level, however many mistakes it has. */
export function isLevelText(text: string): boolean {
  return /^[ \t\uFEFF]*whisker[ \t\u00a0]+level\b/im.test(text);
}

/** @throws LevelError */
export function sortLines(text: string): LevelText {
  const comments: string[] = [];
  const [header, ...lines] = meaningfulLines(text, comments);
  checkHeader(header);
  const format = parseInt(header.text.replace(/^\D+/, ''), 10);

  const settings = new Map<Setting, Value>();
  const main = beginArea({ ...header, text: MAIN_AREA });
  const areas: [AreaText, ...AreaText[]] = [main];
  let area = main;
  for (const line of lines) {
    const { word, keyword, value } = splitLine(line);
    if (keyword === undefined || (area.mapAt && looksLikeRow(line, format))) {
      if (!area.mapAt) {
        const remedy = `Use one of ${KEYWORDS.join(', ')}, and put "map" on a line above the tiles.`;
        throw new LevelError(word, `${quote(word.text)} is not a keyword.`, remedy);
      }
      if (area.rows.push(line) > LEVEL_LIMITS.rows) {
        throw new LevelError(line, 'The map is too tall.', `Keep to ${LEVEL_LIMITS.rows} rows.`);
      }
    } else if (keyword === 'map') {
      if (area.mapAt) {
        throw new LevelError(
          word,
          'This area already has a map.',
          'Put "area NAME" above this line.',
        );
      }
      if (value.text !== '' && !value.text.startsWith(COMMENT)) {
        throw new LevelError(
          value,
          '"map" has text after it.',
          'Begin the tiles on the next line.',
        );
      }
      area.mapAt = word;
    } else {
      checkValue(keyword, value);
      if (keyword === 'area') areas.push((area = beginArea(value, areas)));
      else if (keyword === 'hint') area.hints.push(value);
      else if (keyword === 'door') area.doors.push(asName(value));
      else if (settings.has(keyword)) {
        throw new LevelError(word, `The ${keyword} is given twice.`, 'Remove one of the lines.');
      } else settings.set(keyword, value);
    }
  }
  checkDoors(main, areas.slice(1));

  return { settings, areas, comments };
}

/** @param comments Receives the lines that are comments. */
function meaningfulLines(text: string, comments: string[]): Value[] {
  if (text.length > LEVEL_LIMITS.characters) {
    const problem = `The level is longer than ${LEVEL_LIMITS.characters} characters.`;
    throw new LevelError(FIRST_PLACE, problem, 'Split it into several levels.');
  }
  const lines: Value[] = [];
  text
    .replace(/^\uFEFF+/, '')
    // A file converted to CRLF twice has two CRs, and is still shown with single line breaks.
    .split(/\r{0,2}\n|\r/)
    .forEach((raw, index) => {
      // Pages and chat apps put no-break spaces for spaces.
      const trimmed = raw.trimEnd().replaceAll('\u00a0', ' ');
      if (trimmed.trimStart().startsWith(COMMENT)) comments.push(trimmed);
      else if (trimmed !== '') lines.push({ text: trimmed, line: index + 1, column: 1 });
    });
  return lines;
}

function checkHeader(header: Value | undefined): asserts header is Value {
  const version = /^whisker\s+level\s+(\d+)$/i.exec(header?.text.trim() ?? '')?.[1];
  if (!header || version === undefined || Number(version) === 0) {
    const problem = header ? 'This does not look like a level.' : 'The file is empty.';
    throw new LevelError(
      header ?? FIRST_PLACE,
      problem,
      `Begin it with the line "${LEVEL_HEADER}".`,
    );
  }
  if (Number(version) > LEVEL_FORMAT_VERSION) {
    const problem = `This level is in format ${quote(version)}, from a newer release.`;
    throw new LevelError(header, problem, 'Update the game to open it.');
  }
}

/** Splits `keyword value`. People also write `Keyword: value` and `keyword = value`. */
function splitLine(line: Value): { word: Value; keyword: Keyword | undefined; value: Value } {
  const [head = '', indent = '', word = ''] = /^(\s*)([^\s:=]*)\s*[:=]?\s*/.exec(line.text) ?? [];
  return {
    word: { line: line.line, column: indent.length + 1, text: word || line.text.trim() },
    keyword: KEYWORDS.find((keyword) => keyword === word.toLowerCase()),
    value: { line: line.line, column: head.length + 1, text: line.text.slice(head.length) },
  };
}

/** A drone, two fish, a rat and a girder spell "door=". Newer symbols must not make more such rows. */
function looksLikeRow({ text }: Value, format: number): boolean {
  const isAllSymbols = [...text].every((symbol) => symbol !== ' ' && ALL_SYMBOLS.has(symbol));
  return isAllSymbols && formatOf([text]) <= format;
}

function checkValue(keyword: Keyword, value: Value): void {
  if (value.text === '') {
    throw new LevelError(
      value,
      `"${keyword}" has nothing after it.`,
      'Complete or remove the line.',
    );
  }
  if ([...value.text].length > LEVEL_LIMITS.textLength) {
    const remedy = `Shorten it to ${LEVEL_LIMITS.textLength} characters.`;
    throw new LevelError(value, `This ${keyword} is too long.`, remedy);
  }
}

/** A door finds its area in any case, and however an accent was typed. */
function asName(value: Value): Value {
  return { ...value, text: value.text.toLowerCase().normalize() };
}

function beginArea(title: Value, earlier: readonly AreaText[] = []): AreaText {
  const name = asName(title);
  if (earlier.length >= LEVEL_LIMITS.areas) {
    throw new LevelError(name, 'There are too many areas.', `Keep to ${LEVEL_LIMITS.areas}.`);
  }
  if (earlier.some((area) => area.name.text === name.text)) {
    throw new LevelError(name, `There is already an area ${quote(name.text)}.`, 'Rename this one.');
  }
  return { name, mapAt: null, rows: [], hints: [], doors: [] };
}

/** Each other area has exactly one door, in the main area, so the way back is never in doubt. */
function checkDoors(main: AreaText, others: readonly AreaText[]): void {
  const unreached = new Map(others.map((area) => [area.name.text, area]));
  for (const door of main.doors) {
    if (!unreached.delete(door.text)) {
      const remedy = 'Give each door an area of its own, begun with "area NAME".';
      throw new LevelError(door, `No area ${quote(door.text)} is free for this door.`, remedy);
    }
  }
  for (const { name, doors } of others) {
    if (doors[0]) {
      throw new LevelError(doors[0], 'Only the main area can have doors.', 'Move the door there.');
    }
    if (unreached.has(name.text)) {
      const remedy = 'Add a "door" line with its name to the main area.';
      throw new LevelError(name, `No door leads to ${quote(name.text)}.`, remedy);
    }
  }
}
