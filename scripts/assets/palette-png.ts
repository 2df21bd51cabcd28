// Writes a PNG with a palette, which is a third smaller than the full-colour one that pngjs can.

import { crc32, deflateSync } from 'node:zlib';
import { AssetError } from './source';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const MOST_COLOURS = 256;
const BYTES_PER_PIXEL = 4;
/** Eight bits a pixel, with a palette, and the only compression, filtering and order there are. */
const FORMAT = [8, 3, 0, 0, 0];

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

export function palettePng(rgba: Buffer, width: number): Buffer {
  const height = rgba.length / BYTES_PER_PIXEL / width;
  const palette = new Map<number, number>();
  // Each row begins with a zero, for no filter.
  const rows = Buffer.alloc((width + 1) * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colour = rgba.readUInt32BE(pixel * BYTES_PER_PIXEL);
    const index = palette.get(colour) ?? palette.size;
    palette.set(colour, index);
    rows[pixel + Math.floor(pixel / width) + 1] = index;
  }
  if (palette.size > MOST_COLOURS) {
    throw new AssetError(`The sprites use ${palette.size} colours. Keep to ${MOST_COLOURS}.`);
  }
  const colours = [...palette.keys()].map(word);
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from(FORMAT)])),
    chunk('PLTE', Buffer.concat(colours.map((colour) => colour.subarray(0, 3)))),
    chunk('tRNS', Buffer.concat(colours.map((colour) => colour.subarray(3)))),
    chunk('IDAT', deflateSync(rows, { level: 9, memLevel: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
