// Draws the Tiled tileset's image from the game's own sprites.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { PALETTE } from '../../src/core/tiled/palette';
import { BYTES_PER_PIXEL } from '../assets/png';
import { PROJECT_ROOT, readSources } from '../assets/source';
import { parseSprites, type Sprite } from '../assets/sprite-format';

/** Twice the game's cell, so that the cat and the door fit in one. */
export const TILE_SIDE = 32;
/** The terrain fills two rows, and the things two more. */
export const TILESET_COLUMNS = 7;
export const IMAGE_WIDTH = TILESET_COLUMNS * TILE_SIDE;
export const IMAGE_HEIGHT = Math.ceil(PALETTE.length / TILESET_COLUMNS) * TILE_SIDE;

const SIGNS = 'scripts/tiled/signs.sprites';

interface Stamp {
  readonly sprite: string;
  /** Doubled unless given. */
  readonly scale?: number;
  /** Which edge of the tile it touches. What does not fit is cut from the other. */
  readonly edge?: 'top' | 'bottom';
  readonly quarterTurns?: number;
}

const wind = (quarterTurns: number): Stamp[] => [
  { sprite: 'breeze', scale: TILE_SIDE },
  { sprite: 'arrow', quarterTurns },
];

const STAMPS: Record<(typeof PALETTE)[number][0], readonly Stamp[]> = {
  building: [{ sprite: 'bricks' }],
  girder: [{ sprite: 'old-town-girder', edge: 'top' }],
  spikes: [{ sprite: 'spikes' }],
  'hanging spikes': [{ sprite: 'spikes-hanging' }],
  spring: [{ sprite: 'spring', edge: 'bottom' }],
  crumbling: [{ sprite: 'crumbling' }],
  glass: [{ sprite: 'glass' }],
  water: [{ sprite: 'water' }],
  ice: [{ sprite: 'ice' }],
  decoration: [{ sprite: 'old-town-decoration-a', scale: 1, edge: 'bottom' }],
  'wind up': wind(0),
  'wind down': wind(2),
  'wind left': wind(3),
  'wind right': wind(1),
  start: [{ sprite: 'cat-stand', scale: 1, edge: 'bottom' }],
  finish: [{ sprite: 'finish', scale: 1, edge: 'top' }],
  fish: [{ sprite: 'fish' }],
  keepsake: [{ sprite: 'keepsake' }],
  rat: [{ sprite: 'rat', scale: 1, edge: 'bottom' }],
  drone: [{ sprite: 'drone' }],
  'sideways path': [{ sprite: 'path' }],
  'up and down path': [{ sprite: 'path', quarterTurns: 1 }],
  crow: [{ sprite: 'crow', scale: 1 }],
  vent: [
    { sprite: 'steam', scale: 1, edge: 'top' },
    { sprite: 'vent', edge: 'bottom' },
  ],
  'spent vent': [{ sprite: 'vent', edge: 'bottom' }],
  hint: [{ sprite: 'question' }],
  checkpoint: [{ sprite: 'checkpoint-lit', scale: 1, edge: 'top' }],
  door: [{ sprite: 'door', scale: 1, edge: 'bottom' }],
};

export function drawTileset(): PNG {
  const signs = { path: SIGNS, text: readFileSync(join(PROJECT_ROOT, SIGNS), 'utf8') };
  const sprites = parseSprites([...readSources('sprites', '.sprites'), signs]);
  const image = new PNG({ width: IMAGE_WIDTH, height: IMAGE_HEIGHT });
  PALETTE.forEach(([name], index) => {
    for (const stamp of STAMPS[name] ?? []) {
      const sprite = sprites.find((candidate) => candidate.name === stamp.sprite);
      if (!sprite) throw new Error(`There is no sprite "${stamp.sprite}" for the tile "${name}".`);
      drawStamp(image, index, sprite, stamp);
    }
  });
  return image;
}

function drawStamp(
  image: PNG,
  index: number,
  sprite: Sprite,
  { scale = 2, edge, quarterTurns = 0 }: Stamp,
): void {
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
