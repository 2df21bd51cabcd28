// Stacks the menus' pictures, and the editor's, in sheets with a CSS class for each picture.

import { PNG } from 'pngjs';
import { em } from '../../../src/app/ui/em';
import { BYTES_PER_PIXEL, FLAT_COLOURS } from '../png';
import { AssetError, writeGenerated } from '../source';
import { spritesIn } from '../sprite-files';
import type { Sprite } from '../sprite-format';

const FAVICON = 'favicon';
/** Keeps a neighbour from showing at the edge of a scaled picture. */
const GAP_PIXELS = 1;

/** Pictures from top to bottom, and the row at which each begins. */
export function stack(sprites: readonly Sprite[]): { image: PNG; tops: number[] } {
  const width = Math.max(...sprites.map((sprite) => sprite.width * sprite.frames));
  const height = sprites.reduce((sum, sprite) => sum + sprite.height + GAP_PIXELS, -GAP_PIXELS);
  const image = new PNG({ width, height, fill: true });
  let y = 0;
  const tops = sprites.map((sprite) => {
    const top = y;
    for (const row of sprite.pixels) image.data.set(row.flat(), y++ * width * BYTES_PER_PIXEL);
    y += GAP_PIXELS;
    return top;
  });
  return { image, tops };
}

export function encode(image: PNG): Buffer {
  return PNG.sync.write(image, FLAT_COLOURS);
}

function readStills(folder: string): Sprite[] {
  const sprites = spritesIn(folder);
  const animated = sprites.find((sprite) => sprite.frames > 1);
  if (animated)
    throw new AssetError(`assets/${folder}: "${animated.name}" must have a single frame.`);
  return sprites;
}

export function writeSheet(kind: string, icons: readonly Sprite[]): void {
  const { image, tops } = stack(icons);
  const rules = icons.map(({ name, width, height, frames }, index) => {
    const place = `background-position: 0 ${em(-(tops[index] ?? 0))};`;
    const strip = frames > 1 ? ` --frames: ${frames}; --strip: ${em(width * frames)};` : '';
    return `.${kind}-${name} { width: ${em(width)}; height: ${em(height)}; ${place}${strip} }`;
  });
  writeGenerated(`${kind}s.png`, encode(image));
  writeGenerated(
    `${kind}s.css`,
    `/* Generated from assets/ by \`npm run assets\`. Do not edit. */

.${kind} { background: url(${kind}s.png) 0 0 / ${em(image.width)} ${em(image.height)} no-repeat; }
${rules.join('\n')}
`,
  );
}

export function build(): void {
  const sprites = readStills('ui');
  const favicon = sprites.find((sprite) => sprite.name === FAVICON);
  if (!favicon) throw new AssetError(`assets/ui needs a sprite named "${FAVICON}".`);
  writeGenerated('favicon.png', encode(stack([favicon]).image));
  writeSheet(
    'icon',
    sprites.filter((sprite) => sprite !== favicon),
  );
  writeSheet('tool-icon', readStills('editor'));
}
