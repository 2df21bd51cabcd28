// Tells a level from the others in a list, by its title.

import { LevelError } from '../level/level-error';
import { LEVEL_LIMITS } from '../level/limits';
import { titleOf } from '../level/read-settings';
import { readSketch } from '../level/read-sketch';
import { asOneLine, writeLevel } from '../level/write-level';

/** The text as it is, unless one of the others has its title: then "Roofs" becomes "Roofs (2)". */
export function withOwnTitle(text: string, others: readonly string[]): string {
  const taken = new Set(others.map(titleOf));
  let title = titleOf(text);
  if (!taken.has(title)) return text;
  const stem = [...title.replace(/ \(\d+\)$/, '')];
  for (let number = 2; taken.has(title); number++) {
    const ending = ` (${number})`;
    title = asOneLine(stem.slice(0, LEVEL_LIMITS.textLength - ending.length).join('') + ending);
  }
  try {
    const sketch = readSketch(text);
    return writeLevel({ ...sketch, settings: { ...sketch.settings, title } });
  } catch (error) {
    // A text that cannot be read is still kept.
    if (error instanceof LevelError) return text;
    throw error;
  }
}
