// Wraps an OpenType font with PostScript outlines as WOFF2, which opentype.js cannot write.

import { brotliCompressSync } from 'node:zlib';

const SFNT_HEADER_BYTES = 12;
const SFNT_ENTRY_BYTES = 16;
const WOFF2_HEADER_BYTES = 48;
const ALIGNMENT = 4;
/** A directory entry's flag for "the table's tag follows". */
const SPELLED_TAG = 63;
/** Where the head table keeps the file's checksum and its two dates. */
const HEAD_CHECKSUM = [8, 12] as const;
const HEAD_DATES = [20, 36] as const;

interface Table {
  readonly tag: string;
  readonly data: Buffer;
}

function tablesOf(font: Buffer): Table[] {
  return Array.from({ length: font.readUInt16BE(4) }, (_, index) => {
    const entry = SFNT_HEADER_BYTES + index * SFNT_ENTRY_BYTES;
    const tag = font.toString('latin1', entry, entry + 4);
    const start = font.readUInt32BE(entry + 8);
    const data = Buffer.from(font.subarray(start, start + font.readUInt32BE(entry + 12)));
    // opentype.js stamps the time, and the same source must give the same bytes.
    if (tag === 'head') data.fill(0, ...HEAD_CHECKSUM).fill(0, ...HEAD_DATES);
    return { tag, data };
  });
}

/** Seven bits a byte, highest first, with the top bit set on all but the last. */
function base128(value: number): number[] {
  const bytes = [value & 0x7f];
  for (let rest = value >> 7; rest > 0; rest >>= 7) bytes.unshift(0x80 | (rest & 0x7f));
  return bytes;
}

function aligned(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}

export function toWoff2(font: Buffer): Buffer {
  const tables = tablesOf(font);
  const directory = Buffer.from(
    tables.flatMap(({ tag, data }) => [SPELLED_TAG, ...Buffer.from(tag), ...base128(data.length)]),
  );
  const packed = brotliCompressSync(Buffer.concat(tables.map((table) => table.data)));
  const unpackedBytes = tables.reduce(
    (sum, table) => sum + SFNT_ENTRY_BYTES + aligned(table.data.length),
    SFNT_HEADER_BYTES,
  );
  const file = Buffer.alloc(aligned(WOFF2_HEADER_BYTES + directory.length + packed.length));
  file.write('wOF2OTTO');
  file.writeUInt32BE(file.length, 8);
  file.writeUInt16BE(tables.length, 12);
  file.writeUInt32BE(unpackedBytes, 16);
  file.writeUInt32BE(packed.length, 20);
  file.set(directory, WOFF2_HEADER_BYTES);
  file.set(packed, WOFF2_HEADER_BYTES + directory.length);
  return file;
}
