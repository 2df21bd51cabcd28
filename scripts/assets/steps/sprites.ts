// Packs the sprites into one atlas, and writes its PreloadJS manifest and typed sprite names.

import { PNG } from 'pngjs';
import { readSources, writeGenerated, writeGeneratedModule } from '../source';
import { parseSprites, type Sprite } from '../sprite-format';

const MIN_ATLAS_WIDTH = 256;
const BYTES_PER_PIXEL = 4;

interface Placed extends Sprite {
  readonly x: number;
  readonly y: number;
}

/** Shelf packing, tallest first. */
function pack(sprites: readonly Sprite[], atlasWidth: number): Placed[] {
  let x = 0;
  let y = 0;
  let shelfBottom = 0;
  return sprites
    .toSorted((a, b) => b.height - a.height)
    .map((sprite) => {
      const stripWidth = sprite.width * sprite.frames;
      if (x + stripWidth > atlasWidth) [x, y] = [0, shelfBottom];
      const placed = { ...sprite, x, y };
      x += stripWidth;
      shelfBottom = Math.max(shelfBottom, y + sprite.height);
      return placed;
    });
}

function paint(sprites: readonly Placed[], width: number): Buffer {
  const height = Math.max(...sprites.map((sprite) => sprite.y + sprite.height));
  const image = new PNG({ width, height, fill: true });
  for (const { x, y, pixels } of sprites) {
    pixels.forEach((row, index) =>
      image.data.set(row.flat(), ((y + index) * width + x) * BYTES_PER_PIXEL),
    );
  }
  // Unfiltered rows and the default strategy suit flat colours far better than pngjs's choice.
  return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 });
}

export function build(): void {
  const sprites = parseSprites(readSources('sprites', '.sprites'));
  const atlasWidth = Math.max(MIN_ATLAS_WIDTH, ...sprites.map((s) => s.width * s.frames));
  const placed = pack(sprites, atlasWidth);
  const entries = placed.map(
    (s) =>
      `  '${s.name}': [${[s.x, s.y, s.width, s.height, s.anchorX, s.anchorY, s.frames].join(', ')}],`,
  );
  writeGenerated('atlas.png', paint(placed, atlasWidth));
  writeGeneratedModule(
    'sprites.ts',
    `/** Each sprite's x, y, width, height, anchor x, anchor y and number of frames. */
export const SPRITES = {\n${entries.join('\n')}\n} as const;

export type SpriteName = keyof typeof SPRITES;`,
  );
  writeGeneratedModule(
    'manifest.ts',
    `export const MANIFEST = [
  { id: 'atlas', type: 'image', src: new URL('atlas.png', import.meta.url).href },
] as const;`,
  );
}
