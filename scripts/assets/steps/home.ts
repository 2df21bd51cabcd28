// The pictures of the cat's room: a sheet with an outline of each, and the patterns that repeat.

import { writeGenerated, writeGeneratedModule } from '../source';
import { spritesIn } from '../sprite-files';
import type { Colour, Sprite } from '../sprite-format';
import { encode, stack, writeSheet } from './icons';

/** A sprite whose name begins so gets a file of its own, since CSS repeats only whole images. */
const PATTERN = 'pattern-';
const OPAQUE = 0xff;
const CLEAR: Colour = [0, 0, 0, 0];
const EDGE: Colour = [0xff, 0xe2, 0xb8, 0xa0];
const SHADOW: Colour = [0x2a, 0x14, 0x26, 0xa8];
/** The light parts of a thing are a paler shadow, which hints at what it is. */
const HINT: Colour = [0x74, 0x48, 0x50, 0xd0];
/** The least sum of red, green and blue that counts as light. */
const LIGHT = 420;

/** A pale line round a shadow of the first frame. Its own glow and shadow are left out. */
function outlineOf(sprite: Sprite): Sprite {
  const still = sprite.pixels.map((row) => row.slice(0, sprite.width));
  const isSolid = (x: number, y: number): boolean => still[y]?.[x]?.[3] === OPAQUE;
  const pixels = still.map((row, y) =>
    row.map(([red = 0, green = 0, blue = 0], x) => {
      if (!isSolid(x, y)) return CLEAR;
      const isInside = [-1, 1].every((step) => isSolid(x + step, y) && isSolid(x, y + step));
      if (!isInside) return EDGE;
      return red + green + blue >= LIGHT ? HINT : SHADOW;
    }),
  );
  return { ...sprite, name: `${sprite.name}-outline`, frames: 1, pixels };
}

export function build(): void {
  const sprites = spritesIn('home');
  const pictures = sprites.filter(({ name }) => !name.startsWith(PATTERN));
  for (const pattern of sprites.filter((sprite) => !pictures.includes(sprite)))
    writeGenerated(`home-${pattern.name}.png`, encode(stack([pattern]).image));
  writeSheet('home-art', [...pictures, ...pictures.map(outlineOf)]);

  const sizes = Object.fromEntries(
    pictures.map(({ name, width, height }) => [name, { width, height }]),
  );
  writeGeneratedModule(
    'home.ts',
    `/** In pixels. */
export const HOME_ART = ${JSON.stringify(sizes)};

export type HomeArt = keyof typeof HOME_ART;`,
  );
}
