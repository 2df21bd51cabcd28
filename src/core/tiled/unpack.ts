// Unpacks tile data in each of Tiled's compressions.

import { Decompress as ZlibOrGzipDecoder } from 'fflate';
import { Decompress as ZstdDecoder } from 'fzstd';
import { inflate, type Inflated } from '../files/inflate';
import { fitZstdFrame } from './zstd-frame';

export const COMPRESSIONS = ['zlib', 'gzip', 'zstd'] as const;
export type Compression = (typeof COMPRESSIONS)[number];

export function unpack(packed: Uint8Array, compression: Compression, mostBytes: number): Inflated {
  if (compression !== 'zstd') return inflate(packed, ZlibOrGzipDecoder, mostBytes);
  const frame = fitZstdFrame(packed, mostBytes);
  // This decoder hands over each block as it goes, so it can take the frame whole.
  return typeof frame === 'string' ? frame : inflate(frame, ZstdDecoder, mostBytes, frame.length);
}
