// A level's text as the few bytes that travel in a link.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { inflate } from '../files/inflate';
import { LinkError } from './link-error';
import { LINK_LIMITS } from './link-limits';

const TIGHTEST = 9;
/** Put before the bytes for decoding, which would otherwise drop a leading byte-order mark. */
const GUARD = strToU8(' ');

/** @throws LinkError when the text is too large. */
export function packText(text: string): Uint8Array {
  const bytes = strToU8(text);
  if (bytes.length > LINK_LIMITS.levelBytes) throw new LinkError('levelBytes');
  return deflateSync(bytes, { level: TIGHTEST });
}

/** @throws LinkError when the bytes are not packed text, or unpack to too much. */
export function unpackText(packed: Uint8Array): string {
  const bytes = inflate(packed, Inflate, LINK_LIMITS.levelBytes);
  if (bytes === 'too large') throw new LinkError('levelBytes');
  if (bytes === 'broken') throw new LinkError('altered');
  const guarded = new Uint8Array(GUARD.length + bytes.length);
  guarded.set(GUARD);
  guarded.set(bytes, GUARD.length);
  return strFromU8(guarded).slice(GUARD.length);
}
