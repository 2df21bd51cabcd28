// Writes a sketch in the level text format.

import { LEVEL_LIMITS } from './limits';
import { headerOf } from './level-text';
import { inReadingOrder, SETTINGS, symbolAt, type AreaSketch, type Sketch } from './sketch';
import { formatOf, SYMBOLS } from './symbols';

export function writeLevel({ settings, comments, areas }: Sketch): string {
  const head = SETTINGS.flatMap((setting) =>
    keywordLine(setting, asOneLine(settings[setting] ?? '')),
  );
  const bodies = areas.flatMap((area, index) => [
    '',
    ...(index > 0 ? keywordLine('area', area.name) : []),
    ...areaLines(area),
  ]);
  // The oldest format that will do, so that older copies of the game open it.
  const header = headerOf(formatOf(areas.flatMap(({ rows }) => rows)));
  return [header, ...comments, ...head, ...bodies, ''].join('\n');
}

/** Any text as the format can hold it: on one line, trimmed, and no longer than the limit. */
export function asOneLine(text: string): string {
  return withinLimit(text.replace(/[\p{Cc}\p{Cs}\u00a0\u2028\u2029]+/gu, ' ').trim());
}

function withinLimit(line: string): string {
  return [...line].slice(0, LEVEL_LIMITS.textLength).join('').trimEnd();
}

function areaLines(area: AreaSketch): string[] {
  const labels = [...area.labels].sort(inReadingOrder).flatMap((label) => {
    const keyword = symbolAt(area, label) === SYMBOLS.door ? 'door' : 'hint';
    return keywordLine(keyword, label.text);
  });
  return [...labels, 'map', ...area.rows];
}

/** A line is not tidied here: that could empty a hint that was read, or give two areas one name. */
function keywordLine(keyword: string, line: string): string[] {
  const value = withinLimit(line);
  if (value === '') return [];
  // The reader takes one ":" or "=" after a keyword for punctuation.
  return [/^[:=]/.test(value) ? `${keyword}: ${value}` : `${keyword} ${value}`];
}
