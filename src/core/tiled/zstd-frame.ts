// Makes a Zstandard frame (RFC 8878) safe to decode. The decoder allocates whatever window a frame
// asks for, up to 2 GB, shifts all of it after every block, and believes what a block says.

import { BlockSizer } from './zstd-block';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];

/** The frame header's descriptor byte, and the lengths of the fields that it announces. */
const SINGLE_SEGMENT = 0x20;
const DICTIONARY_MASK = 0x03;
const SIZE_SHIFT = 6;
const DICTIONARY_BYTES = [0, 1, 2, 4];
const SIZE_BYTES = [0, 2, 4, 8];

const SMALLEST_WINDOW = 1024;
const WINDOW_EXPONENT_SHIFT = 3;

/** A block's header is one bit for the last block, two for its type, and then its size. */
const BLOCK_HEADER_BYTES = 3;
const BLOCK_TYPE_MASK = 0b110;
const REPEATED_BYTE_BLOCK = 0b010;
const COMPRESSED_BLOCK = 0b100;
const BLOCK_SIZE_SHIFT = 3;

/** Encoders fill blocks of up to 128 kB. Thousands of tiny ones serve only to waste time. */
const BYTES_PER_BLOCK = 4096;
const SPARE_BLOCKS = 16;

/** Gives the first frame under a new header, whose window is just enough for `mostBytes`. */
export function fitZstdFrame(
  packed: Uint8Array,
  mostBytes: number,
): Uint8Array | 'too large' | 'broken' {
  if (MAGIC.some((byte, index) => packed[index] !== byte)) return 'broken';
  const descriptor = packed[MAGIC.length] ?? 0;
  const isSingle = (descriptor & SINGLE_SEGMENT) !== 0;
  const dictionaryBytes = DICTIONARY_BYTES[descriptor & DICTIONARY_MASK] ?? 0;
  const sizeAt = MAGIC.length + (isSingle ? 1 : 2) + dictionaryBytes;
  const sizeBytes = SIZE_BYTES[descriptor >> SIZE_SHIFT] || Number(isSingle);
  if (littleEndian(packed, sizeAt, sizeBytes) > mostBytes) return 'too large';

  const start = sizeAt + sizeBytes;
  const end = endOfBlocks(packed, start, mostBytes);
  if (typeof end === 'string') return end;

  let exponent = 0;
  while (SMALLEST_WINDOW << exponent < mostBytes) exponent++;
  const header = [...MAGIC, 0, exponent << WINDOW_EXPONENT_SHIFT];
  const frame = new Uint8Array(header.length + end - start);
  frame.set(header);
  frame.set(packed.subarray(start, end), header.length);
  return frame;
}

function endOfBlocks(
  packed: Uint8Array,
  start: number,
  mostBytes: number,
): number | 'too large' | 'broken' {
  const sizer = new BlockSizer();
  let [at, bytes] = [start, 0];
  for (let blocks = 0; blocks < SPARE_BLOCKS + mostBytes / BYTES_PER_BLOCK; blocks++) {
    const header = littleEndian(packed, at, BLOCK_HEADER_BYTES);
    const [type, size] = [header & BLOCK_TYPE_MASK, header >> BLOCK_SIZE_SHIFT];
    const from = at + BLOCK_HEADER_BYTES;
    at = from + (type === REPEATED_BYTE_BLOCK ? 1 : size);
    if (at > packed.length) return 'broken';
    const unpacked = type === COMPRESSED_BLOCK ? sizer.sizeOf(packed.subarray(from, at)) : size;
    if (unpacked === null) return 'broken';
    bytes += unpacked;
    if (bytes > mostBytes) return 'too large';
    if (header & 1) return at;
  }
  return 'broken';
}

function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  return bytes.subarray(at, at + length).reduceRight((sum, byte) => sum * 0x100 + byte, 0);
}
