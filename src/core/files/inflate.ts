// Unpacks a stranger's compressed bytes, and stops as soon as there are more than were expected.

/** DEFLATE grows a thousandfold at most, so one step makes no more than 4 MB. */
const BYTES_AT_A_TIME = 4096;

/** A streaming decoder's class, as fflate and fzstd have. Each caller bundles only its own. */
type Decoder = new (keep: (chunk: Uint8Array) => void) => {
  push(packed: Uint8Array, isLast: boolean): unknown;
};

export type Inflated = Uint8Array | 'too large' | 'broken';

class Overflow extends Error {}

export function inflate(
  packed: Uint8Array,
  Decoder: Decoder,
  mostBytes: number,
  bytesAtATime = BYTES_AT_A_TIME,
): Inflated {
  const bytes = new Uint8Array(mostBytes);
  let end = 0;
  const decoder = new Decoder((chunk) => {
    if (end + chunk.length > mostBytes) throw new Overflow();
    bytes.set(chunk, end);
    end += chunk.length;
  });
  try {
    for (let from = 0; from < packed.length; from += bytesAtATime) {
      const to = from + bytesAtATime;
      decoder.push(packed.subarray(from, to), to >= packed.length);
    }
  } catch (error) {
    return error instanceof Overflow ? 'too large' : 'broken';
  }
  return bytes.subarray(0, end);
}
