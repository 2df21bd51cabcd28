// Draws the Tiled tileset's image from the game's own sprites.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import type { Still } from '../../src/app/content/stills';
import { SYMBOL_PRESENTATIONS } from '../../src/app/content/symbols';
import { SET_PIECES } from '../../src/core/content/set-pieces';
import { SYMBOLS } from '../../src/core/level/symbols';
import { TILE_PIXELS } from '../../src/core/rules/units';
import { PALETTE } from '../../src/core/tiled/palette';
import { BYTES_PER_PIXEL } from '../assets/png';
import { PROJECT_ROOT, readSources } from '../assets/source';
import { parseSprites, type Sprite } from '../assets/sprite-format';

/** Twice the game's cell, so that the cat and the door fit in one. */
export const TILE_SIDE = 32;
/** The terrain fills two rows, and the things the rest. */
export const TILESET_COLUMNS = 7;
export const IMAGE_WIDTH = TILESET_COLUMNS * TILE_SIDE;
export const IMAGE_HEIGHT = Math.ceil(PALETTE.length / TILESET_COLUMNS) * TILE_SIDE;

const SIGNS = 'scripts/tiled/signs.sprites';

interface Stamp {
  readonly sprite: string;
  /** Unless given, it is doubled if it then fits. */
  readonly scale?: number;
  /** Which edge of the tile it touches. What does not fit is cut from the other. */
  readonly edge?: 'top' | 'bottom';
  readonly quarterTurns?: number;
}

const wind = (quarterTurns: number): Stamp[] => [
  { sprite: 'breeze', scale: TILE_SIDE },
  { sprite: 'arrow', quarterTurns },
];

/** For the symbols whose picture in the editor is missing, or would be unclear in Tiled. */
const SIGNED: Partial<Record<string, readonly Stamp[]>> = {
  [SYMBOLS.building]: [{ sprite: 'bricks' }],
  [SYMBOLS.girder]: [{ sprite: 'old-town-girder', edge: 'top' }],
  [SYMBOLS.spring]: [{ sprite: 'spring', scale: 2, edge: 'bottom' }],
  [SYMBOLS.glass]: [{ sprite: 'glass' }],
  [SYMBOLS.ice]: [{ sprite: 'ice' }],
  [SYMBOLS.decoration]: [{ sprite: 'old-town-decoration-a', edge: 'bottom' }],
  [SYMBOLS.windUp]: wind(0),
  [SYMBOLS.windDown]: wind(2),
  [SYMBOLS.windLeft]: wind(3),
  [SYMBOLS.windRight]: wind(1),
  [SYMBOLS.sidewaysPath]: [{ sprite: 'path' }],
  [SYMBOLS.upDownPath]: [{ sprite: 'path', quarterTurns: 1 }],
  [SYMBOLS.hint]: [{ sprite: 'question' }],
  [SYMBOLS.landmark]: [{ sprite: 'landmark' }],
  ...Object.fromEntries(SET_PIECES.map((name) => [SYMBOLS[name], [{ sprite: `${name}-sign` }]])),
};

function stampOf([sprite, , anchorY]: Still): Stamp {
  return { sprite, edge: anchorY === TILE_PIXELS ? 'bottom' : undefined };
}

export function drawTileset(): PNG {
  const signs = { path: SIGNS, text: readFileSync(join(PROJECT_ROOT, SIGNS), 'utf8') };
  const sprites = parseSprites([...readSources('sprites', '.sprites'), signs]);
  const image = new PNG({ width: IMAGE_WIDTH, height: IMAGE_HEIGHT });
  PALETTE.forEach(([name, symbol], index) => {
    const stamps = SIGNED[symbol] ?? SYMBOL_PRESENTATIONS.get(symbol)?.picture?.map(stampOf);
    if (!stamps) throw new Error(`The tile "${name}" has neither a picture nor a sign.`);
    for (const stamp of stamps) {
      const sprite = sprites.find((candidate) => candidate.name === stamp.sprite);
      if (!sprite) throw new Error(`There is no sprite "${stamp.sprite}" for the tile "${name}".`);
      drawStamp(image, index, sprite, stamp);
    }
  });
  return image;
}

function drawStamp(image: PNG, index: number, sprite: Sprite, stamp: Stamp): void {
  const fitsDoubled = 2 * Math.max(sprite.width, sprite.height) <= TILE_SIDE;
  const { scale = fitsDoubled ? 2 : 1, quarterTurns = 0 } = stamp;
  // What is too tall is best known by its top.
  const edge = sprite.height > TILE_SIDE ? 'top' : stamp.edge;
  const spare = TILE_SIDE - sprite.height * scale;
  const top = edge === 'top' ? 0 : edge === 'bottom' ? spare : Math.floor(spare / 2);
  const left = Math.floor((TILE_SIDE - sprite.width * scale) / 2);
  const tileX = (index % TILESET_COLUMNS) * TILE_SIDE;
  const tileY = Math.floor(index / TILESET_COLUMNS) * TILE_SIDE;
  for (let y = 0; y < TILE_SIDE; y++) {
    for (let x = 0; x < TILE_SIDE; x++) {
      const column = Math.floor((x - left) / scale);
      const colour = sprite.pixels[Math.floor((y - top) / scale)]?.[column];
      // The frames after the first lie to its right.
      if (!colour?.at(-1) || column >= sprite.width) continue;
      let [toX, toY] = [x, y];
      for (let turn = 0; turn < quarterTurns; turn++) [toX, toY] = [TILE_SIDE - 1 - toY, toX];
      image.data.set(colour, ((tileY + toY) * IMAGE_WIDTH + tileX + toX) * BYTES_PER_PIXEL);
    }
  }
}
