// A level's text as the few bytes that travel in a link.

import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { LinkError } from './link-error';
import { LINK_LIMITS } from './link-limits';

const TIGHTEST = 9;
/** DEFLATE grows a thousandfold at most, so a bomb is stopped soon after it passes the limit. */
const BYTES_AT_A_TIME = 256;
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
  const bytes = new Uint8Array(GUARD.length + LINK_LIMITS.levelBytes);
  bytes.set(GUARD);
  let end = GUARD.length;
  const inflate = new Inflate((chunk) => {
    if (end + chunk.length > bytes.length) throw new LinkError('levelBytes');
    bytes.set(chunk, end);
    end += chunk.length;
  });
  try {
    for (let from = 0; from < packed.length; from += BYTES_AT_A_TIME) {
      const to = from + BYTES_AT_A_TIME;
      inflate.push(packed.subarray(from, to), to >= packed.length);
    }
    return strFromU8(bytes.subarray(0, end)).slice(GUARD.length);
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('altered');
  }
}
