// Whatever a link can hold: a run, a level alone, or a level with a run on it.

import { LevelError } from '../level/level-error';
import { readLevel } from '../level/read-level';
import { findRuleset, rulesetOf } from '../rulesets/look-up';
import type { Ruleset, UnderRules } from '../rulesets/ruleset';
import { RULESET_1 } from '../rulesets/v1';
import type { RunState } from '../sim/run-state';
import { readLink } from './link';
import { BitReader, BitWriter } from './link-bits';
import { addressed, seal, unsealUpTo } from './link-envelope';
import { LinkError } from './link-error';
import { LEVEL_PREFIX } from './link-prefix';
import { packText, unpackText } from './packed-text';
import type { Recording } from './recording';

/** From this version on, a level's link names its rules. One for rules 1 is still written without. */
const VERSION_WITH_RULES = 2;

/** A run from a link, and how it ends when it is played on this device. */
export interface SharedRun extends Pick<RunState, 'outcome' | 'score' | 'metres'> {
  readonly recording: Recording;
  /** The sender's, if the link has one. */
  readonly name?: string;
}

export interface SharedLevel {
  readonly text: string;
  readonly title: string;
  readonly tier: number;
  readonly hasKeepsake: boolean;
  /** The id of those that it is played and judged under. Absent, they are rules 1. */
  readonly rules?: number;
}

export type Shared =
  | { readonly level: SharedLevel; readonly run: SharedRun | null }
  | { readonly level: null; readonly run: SharedRun };

/**
 * Gives `address#level=...`, or with an empty address the code `level=...`.
 * @throws LinkError of the kind 'too-large'.
 */
export function writeLevelLink(
  text: string,
  address: string,
  { ruleset = RULESET_1 }: UnderRules = {},
): string {
  const version = ruleset === RULESET_1 ? undefined : VERSION_WITH_RULES;
  const writer = new BitWriter();
  if (version) writer.number(ruleset.rules.id);
  writer.bytes(packText(text));
  return addressed(address, seal(LEVEL_PREFIX, writer.finish(), version));
}

/**
 * Takes a link, a fragment or a code of either kind, with whatever a chat app put around it.
 * @throws LinkError
 */
export function readShared(pasted: string): Shared {
  const errors: LinkError[] = [];
  // A code that has lost its prefix is of whichever kind its checksum holds for.
  for (const read of [readRun, readLevelAlone]) {
    try {
      return read(pasted);
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      errors.push(error);
    }
  }
  throw errors.find(({ kind }) => kind !== 'not-a-link') ?? new LinkError('neither');
}

function readRun(pasted: string): Shared {
  const { run, ...held } = readLink(pasted);
  const { recording } = held;
  const { outcome, score, metres } = run.state;
  const { course } = recording;
  const shared = { ...held, outcome, score, metres };
  if (course.kind !== 'level') return { level: null, run: shared };
  const level = describeLevel(course.text, rulesetOf(recording.rules));
  return { level: { ...level, tier: course.tier }, run: shared };
}

function readLevelAlone(pasted: string): Shared {
  const { version, body } = unsealUpTo(VERSION_WITH_RULES, LEVEL_PREFIX, pasted);
  const reader = new BitReader(body);
  const ruleset = version < VERSION_WITH_RULES ? RULESET_1 : findRuleset(reader.number(1));
  if (!ruleset) throw new LinkError('level');
  const packed = reader.bytes();
  reader.finish();
  return { level: describeLevel(unpackText(packed), ruleset), run: null };
}

function describeLevel(text: string, ruleset: Ruleset): SharedLevel {
  try {
    const { title, tiers, areas } = readLevel(text, ruleset);
    const hasKeepsake = areas.some(({ things }) => things.some(({ kind }) => kind === 'keepsake'));
    const named = ruleset !== RULESET_1 && { rules: ruleset.rules.id };
    return { text, title, tier: tiers[0], hasKeepsake, ...named };
  } catch (error) {
    // The checksum held, so the game that wrote this level could read it.
    throw error instanceof LevelError ? new LinkError('level') : error;
  }
}
