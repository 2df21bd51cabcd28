// The fields of a recording, in the order in which a link holds them.

import { strFromU8, strToU8 } from 'fflate';
import { findRuleset } from '../rulesets/look-up';
import { RULESET_1 } from '../rulesets/v1';
import type { Press } from '../sim/presses';
import { FULL_PERCENT, SLOWEST_SPEED_PERCENT } from './assists';
import { COURSE_KINDS, kindOf } from './course-kinds';
import { BitReader, BitWriter } from './link-bits';
import { LinkError } from './link-error';
import { LINK_LIMITS } from './link-limits';
import { cleanName } from './player-name';
import type { Recording } from './recording';

/** From this version on, a body begins with a name. One that has none is still written without. */
export const VERSION_WITH_NAME = 2;

export function writeBody(recording: Recording, { name = '' } = {}): string {
  const { rules, course, checkpoint, assists, ticks, presses } = recording;
  if (ticks > LINK_LIMITS.ticks) throw new LinkError('ticks');
  const writer = new BitWriter();
  if (name) writer.bytes(strToU8(name));
  writer.number(rules);
  writer.number(kindOf(course).code);
  kindOf(course).write(writer, course, findRuleset(rules) ?? RULESET_1);
  writer.number(checkpoint);
  writer.number(assists.speedPercent);
  writer.flag(assists.autoHold);
  writer.number(ticks);
  writePresses(writer, presses, ticks);
  return writer.finish();
}

export function readBody(body: string): Recording {
  return readRecording(new BitReader(body));
}

export function readNamedBody(body: string): { recording: Recording; name?: string } {
  const reader = new BitReader(body);
  // Anyone can write a link, so the name may never have been cleaned.
  const name = cleanName(strFromU8(reader.bytes()));
  return { recording: readRecording(reader), ...(name && { name }) };
}

function readRecording(reader: BitReader): Recording {
  const rules = reader.number(1);
  const ruleset = findRuleset(rules);
  if (!ruleset) throw new LinkError('rules');
  const code = reader.number();
  const course = Object.values(COURSE_KINDS)
    .find((kind) => kind.code === code)
    ?.read(reader, ruleset);
  if (!course) throw new LinkError('course');
  const checkpoint = reader.number();
  const speedPercent = reader.number(SLOWEST_SPEED_PERCENT, FULL_PERCENT);
  const assists = { speedPercent, autoHold: reader.flag() };
  const ticks = reader.number();
  if (ticks > LINK_LIMITS.ticks) throw new LinkError('ticks');
  const presses = readPresses(reader, ticks);
  reader.finish();
  return { rules, course, checkpoint, presses, turns: null, ticks, assists };
}

/** What comes after the last step changes nothing, so it is left out. */
function writePresses(writer: BitWriter, presses: readonly Press[], ticks: number): void {
  const played = presses.filter(([down]) => down < ticks);
  writer.number(played.length);
  let lastUp = 0;
  for (const [down, up] of played) {
    if (down < lastUp || up <= down) throw new RangeError('Presses must be in order and apart.');
    writer.span(down - lastUp);
    lastUp = Math.min(up, ticks);
    writer.span(lastUp - down - 1);
  }
}

function readPresses(reader: BitReader, ticks: number): Press[] {
  const presses: Press[] = [];
  let lastUp = 0;
  for (let left = reader.number(); left > 0; left--) {
    const down = lastUp + reader.span();
    lastUp = down + 1 + reader.span();
    presses.push([down, lastUp]);
  }
  if (lastUp > ticks) throw new LinkError('altered');
  return presses;
}
