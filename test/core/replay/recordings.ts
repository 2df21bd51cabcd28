// Recordings to test with, and links that the game itself would never write.

import fc from 'fast-check';
import type { CourseId } from '../../../src/core/courses/course-id';
import { provenLine } from '../../../src/core/courses/endless/endless-course';
import { LinkError, readLink } from '../../../src/core/replay/link';
import { BitWriter } from '../../../src/core/replay/link-bits';
import { seal } from '../../../src/core/replay/link-envelope';
import { RUN_PREFIX } from '../../../src/core/replay/link-prefix';
import type { Recording } from '../../../src/core/replay/recording';
import { replay } from '../../../src/core/replay/replay';
import { RULES, TIER_COUNT } from '../../../src/core/rules/rules';
import type { Press } from '../../../src/core/sim/presses';

export const ADDRESS = 'https://example.org/games/by-a-whisker/';

export const endless = (seed: number): CourseId => ({ kind: 'endless', seed, metres: null });
export const level = (text: string, tier = 1): CourseId => ({ kind: 'level', text, tier });

/** Flat, with a checkpoint in the middle. */
export const flatLevel = (title = 'Flat') =>
  `whisker level 1\ntitle ${title}\nmap\n@.........+.........f\n${'#'.repeat(21)}\n`;

export function recordingOf(fields: Partial<Recording>): Recording {
  const assists = { speedPercent: 100, autoHold: false };
  const usual = { rules: RULES.id, course: endless(7), checkpoint: 0, turns: null, assists };
  return { ...usual, presses: [], ticks: 0, ...fields };
}

/** As the page would record it: it stops when the run does, and so do its presses. */
export function played(fields: Partial<Recording>): Recording {
  const recording = recordingOf({ ticks: 100_000, ...fields });
  const ticks = replay(recording).state.tick;
  const presses = recording.presses
    .filter(([down]) => down < ticks)
    .map(([down, up]): Press => [down, Math.min(up, ticks)]);
  return { ...recording, ticks, presses };
}

export function provenPresses(seed: number, ticks: number): Press[] {
  const presses: Press[] = [];
  for (const press of provenLine(seed)) {
    if (press[0] >= ticks) break;
    presses.push(press);
  }
  return presses;
}

export function pressesOf(spans: readonly (readonly [gap: number, hold: number])[]): Press[] {
  let tick = 0;
  return spans.map(([gap, hold]) => [(tick += gap), (tick += hold)]);
}

const anyCourse = fc.oneof(
  fc.record({
    kind: fc.constant('endless' as const),
    seed: fc.integer({ min: 0, max: 0xffffffff }),
    metres: fc.option(fc.integer({ min: 1, max: 100_000 })),
  }),
  fc.record({ kind: fc.constant('daily' as const), day: fc.nat(40_000) }),
  fc
    .tuple(fc.stringMatching(/^[a-zé猫🐈]{1,20}$/u), fc.integer({ min: 1, max: TIER_COUNT }))
    .map(([title, tier]) => level(flatLevel(title), tier)),
);

export const anyRecording = fc
  .record({
    course: anyCourse,
    checkpoint: fc.nat(1),
    presses: fc.array(fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 40 }))).map(pressesOf),
    ticks: fc.nat(600),
    assists: fc.record({ speedPercent: fc.integer({ min: 50, max: 100 }), autoHold: fc.boolean() }),
  })
  .map((fields) => played(fields.course.kind === 'level' ? fields : { ...fields, checkpoint: 0 }));

/** A link with a sound checksum around any fields: numbers, flags and bytes. */
export function forge(...fields: (number | boolean | Uint8Array)[]): string {
  const writer = new BitWriter();
  for (const field of fields) {
    if (typeof field === 'number') writer.number(field);
    else if (typeof field === 'boolean') writer.flag(field);
    else writer.bytes(field);
  }
  return seal(RUN_PREFIX, writer.finish());
}

/** The recording that a text holds, or the LinkError that it gets. */
export function tryReading(text: string): Recording | LinkError {
  try {
    return readLink(text).recording;
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}
