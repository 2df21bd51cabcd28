// Packs the sprites into one atlas, and writes its PreloadJS manifest and typed sprite names.

import { palettePng } from '../palette-png';
import { AssetError, readSources, writeGenerated, writeGeneratedModule } from '../source';
import { parseSprites, type Sprite } from '../sprite-format';

const MIN_ATLAS_WIDTH = 256;
const BYTES_PER_PIXEL = 4;
const CAT_PREFIX = 'cat-';
const COLLAR_COLOUR = '5ee6d0ff';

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
  const rgba = Buffer.alloc(width * height * BYTES_PER_PIXEL);
  for (const { x, y, pixels } of sprites) {
    pixels.forEach((row, index) =>
      rgba.set(row.flat(), ((y + index) * width + x) * BYTES_PER_PIXEL),
    );
  }
  return palettePng(rgba, width);
}

/** For each frame, the x and y of the middle of the collar, from the anchor. */
function collarOf({ name, pixels, width, frames, anchorX, anchorY }: Sprite): number[] {
  const collar = pixels.flatMap((row, y) =>
    row.flatMap((colour, x) =>
      Buffer.from(colour).toString('hex') === COLLAR_COLOUR ? [{ x, y }] : [],
    ),
  );
  return Array.from({ length: frames }, (_, frame) => {
    const own = collar.filter(({ x }) => Math.floor(x / width) === frame);
    if (own.length === 0)
      throw new AssetError(`Frame ${frame} of "${name}" needs a collar in #${COLLAR_COLOUR}.`);
    const mean = (axis: 'x' | 'y'): number =>
      Math.round(own.reduce((sum, pixel) => sum + pixel[axis], 0) / own.length);
    return [mean('x') - frame * width - anchorX, mean('y') - anchorY];
  }).flat();
}

export function build(): void {
  const sprites = parseSprites(readSources('sprites', '.sprites'));
  const atlasWidth = Math.max(MIN_ATLAS_WIDTH, ...sprites.map((s) => s.width * s.frames));
  const placed = pack(sprites, atlasWidth);
  const entries = placed.map(
    (s) =>
      `  '${s.name}': [${[s.x, s.y, s.width, s.height, s.anchorX, s.anchorY, s.frames].join(', ')}],`,
  );
  const collars = sprites
    .filter(({ name }) => name.startsWith(CAT_PREFIX))
    .map((sprite) => `  '${sprite.name}': [${collarOf(sprite).join(', ')}],`);
  writeGenerated('atlas.png', paint(placed, atlasWidth));
  writeGeneratedModule(
    'sprites.ts',
    `/** Each sprite's x, y, width, height, anchor x, anchor y and number of frames. */
export const SPRITES = {\n${entries.join('\n')}\n} as const;

export type SpriteName = keyof typeof SPRITES;

/** Where the scarf is pinned in each frame of the cat: x and y from the anchor, frame after frame. */
export const COLLARS = {\n${collars.join('\n')}\n};

export type CatSprite = keyof typeof COLLARS;`,
  );
  writeGeneratedModule(
    'manifest.ts',
    `export const MANIFEST = [
  { id: 'atlas', type: 'image', src: new URL('atlas.png', import.meta.url).href },
] as const;`,
  );
}
