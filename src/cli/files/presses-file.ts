// Reads a file of presses: a JSON list, or what `prove --json` prints.

import { quote } from '../../core/level/level-error';
import type { Press } from '../../core/sim/presses';
import { PRESSES_EXAMPLE, PressesError, readPresses } from '../../core/sim/read-presses';
import { FileError } from '../command';
import { readTextFile, type FileHost } from './text-file';

const REMEDY = `Write a JSON list such as ${PRESSES_EXAMPLE}, or use the output of "prove --json".`;

export async function readPressesFile(path: string, host: FileHost): Promise<Press[]> {
  const { name, text } = await readTextFile(path, host);
  try {
    // Text pasted from a page or a chat may have no-break spaces, and tools may double the mark.
    return readPresses(parseJson(text.replaceAll('\u00a0', ' ').trim()));
  } catch (error) {
    throw error instanceof PressesError ? new FileError(name, error.message) : error;
  }
}

function parseJson(text: string): unknown {
  if (text === '') throw new PressesError(`The file is empty. ${REMEDY}`);
  try {
    return JSON.parse(text);
  } catch {
    throw new PressesError(`${describeBreak(text)} ${REMEDY}`);
  }
}

/** The parser's own message differs between releases of Node, and often gives no place. */
function describeBreak(text: string): string {
  const opening = /^(?:\{[^[]*)?\[/.exec(text)?.[0];
  if (opening === undefined) return `This is not JSON: it begins ${quote(text)}.`;

  const soundPress = /\s*\[\s*(?:0|[1-9]\d*)\s*,\s*(?:0|[1-9]\d*)\s*\]\s*(,?)/y;
  let end = (soundPress.lastIndex = opening.length);
  let place = 'at press 1';
  for (let count = 1, match; (match = soundPress.exec(text)); count++) {
    end = soundPress.lastIndex;
    place = match[1] ? `at press ${count + 1}` : `after press ${count}`;
    if (!match[1]) break;
  }
  const rest = text.slice(end).trimStart().replace(/\s+/g, ' ');
  return `The JSON is broken ${place}, where it ${rest ? `reads ${quote(rest)}` : 'stops short'}.`;
}
