// Stacks the menus' pictures in one sheet with a CSS class for each, and writes the favicon.

import { PNG } from 'pngjs';
import { AssetError, readSources, writeGenerated } from '../source';
import { parseSprites, type Sprite } from '../sprite-format';

const FAVICON = 'favicon';
const BYTES_PER_PIXEL = 4;
/** Keeps a neighbour from showing at the edge of a scaled picture. */
const GAP_PIXELS = 1;
/** As in the font, so that a picture takes the pixel size of the text around it. */
const PIXELS_PER_EM = 10;

function em(pixels: number): string {
  return `${pixels / PIXELS_PER_EM}em`;
}

/** Pictures from top to bottom, and the row at which each begins. */
function stack(sprites: readonly Sprite[]): { image: PNG; tops: number[] } {
  const width = Math.max(...sprites.map((sprite) => sprite.width));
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

function encode(image: PNG): Buffer {
  return PNG.sync.write(image, { filterType: 0, deflateStrategy: 0 });
}

export function build(): void {
  const sprites = parseSprites(readSources('ui', '.sprites'));
  const animated = sprites.find((sprite) => sprite.frames > 1);
  if (animated) throw new AssetError(`assets/ui: "${animated.name}" must have a single frame.`);
  const favicon = sprites.find((sprite) => sprite.name === FAVICON);
  if (!favicon) throw new AssetError(`assets/ui needs a sprite named "${FAVICON}".`);

  const icons = sprites.filter((sprite) => sprite !== favicon);
  const { image, tops } = stack(icons);
  const rules = icons.map(
    ({ name, width, height }, index) =>
      `.icon-${name} { width: ${em(width)}; height: ${em(height)}; background-position: 0 ${em(-(tops[index] ?? 0))}; }`,
  );
  writeGenerated('favicon.png', encode(stack([favicon]).image));
  writeGenerated('icons.png', encode(image));
  writeGenerated(
    'icons.css',
    `/* Generated from assets/ by \`npm run assets\`. Do not edit. */

.icon { background: url(icons.png) 0 0 / ${em(image.width)} ${em(image.height)} no-repeat; }
${rules.join('\n')}
`,
  );
}
