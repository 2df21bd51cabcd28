// A run as a link. It holds the inputs and never the score, which its reader works out again.

import { LevelError } from '../level/level-error';
import type { Run } from '../sim/run';
import { readBody, readNamedBody, VERSION_WITH_NAME, writeBody } from './link-body';
import { addressed, seal, unsealUpTo } from './link-envelope';
import { LinkError } from './link-error';
import { RUN_PREFIX } from './link-prefix';
import { cleanName } from './player-name';
import type { Recording } from './recording';
import { replay } from './replay';

export { LinkError, type LinkErrorKind } from './link-error';

/**
 * Gives `address#run=...`, or with an empty address the code `run=...`.
 * @throws LinkError of the kind 'too-large', or RangeError for a steered run.
 */
export function writeLink(
  recording: Recording,
  address: string,
  sender: { name?: string } = {},
): string {
  if (recording.turns) throw new RangeError('A steered run cannot be made into a link.');
  const name = cleanName(sender.name ?? '');
  const version = name ? VERSION_WITH_NAME : undefined;
  return addressed(address, seal(RUN_PREFIX, writeBody(recording, { name }), version));
}

/**
 * Takes a link, a fragment or a code, with whatever a chat app put around it. The run has taken
 * all its steps, and its outcome is still 'running' if the recording stops before its end.
 * @throws LinkError
 */
export function readLink(text: string): { recording: Recording; run: Run; name?: string } {
  const { version, body } = unsealUpTo(VERSION_WITH_NAME, RUN_PREFIX, text);
  const held = version < VERSION_WITH_NAME ? { recording: readBody(body) } : readNamedBody(body);
  const run = replayLinked(held.recording);
  if (run.state.tick < held.recording.ticks) throw new LinkError('untrue');
  return { ...held, run };
}

function replayLinked(recording: Recording): Run {
  try {
    return replay(recording);
  } catch (error) {
    // The checksum held, so the game that wrote this level could read it.
    if (error instanceof LevelError) throw new LinkError('level');
    // It names a checkpoint that its course lacks.
    throw error instanceof RangeError ? new LinkError('untrue') : error;
  }
}
