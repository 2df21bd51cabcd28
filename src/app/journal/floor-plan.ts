// Where everything stands in the cat's room, in pixels. The room is two bays, which are side by
// side on a wide screen and one above the other on a tall one.

import type { Box } from '../../core/physics/box';
import { clamp } from '../../core/physics/numbers';
import type { Furnishing } from '../../core/progress/furnishings';
import { HOME_ART, type HomeArt } from '../../generated/home';

export const BAY = { width: 180, height: 176 };
/** The places of the medals and the keepsakes are wide enough for this many. */
export const MOST_STAGES = 28;
/** A thumb needs this much each way, at the smallest size of the menus that a phone has. */
const LEAST_TARGET = 30;

/** A picture and its top left corner. */
type Placed<Name> = readonly [name: Name, x: number, y: number];

/** Where the cat's feet go, and how many pixels of it are hidden there. */
export type Perch = readonly [x: number, y: number, sunk?: number];

export type Collection = 'medals' | 'looks' | 'keepsakes';

export interface Bay {
  /** Always there, from the back to the front. */
  readonly fittings: readonly Placed<HomeArt>[];
  readonly collections: readonly (readonly [Collection, Box])[];
  readonly furnishings: readonly Placed<Furnishing>[];
  /** The middle of each light, and what must be won for it to shine. */
  readonly lights: readonly (readonly [x: number, y: number, from?: Furnishing])[];
  /** The things that the cat tries out when they are chosen. */
  readonly perches: Partial<Record<Furnishing, Perch>>;
}

const BY_THE_WINDOW: Bay = {
  fittings: [
    ['window', 44, 22],
    ['radiator', 71, 116],
    ['stool', 44, 133],
    ['dresser', 134, 113],
    ['sconce', 122, 98],
  ],
  collections: [],
  furnishings: [
    ['airship', 3, 6],
    ['lights', 46, 6],
    ['lantern', 149, 6],
    ['portrait', 7, 41],
    ['clock', 147, 41],
    ['tree', 3, 68],
    ['grass', 63, 75],
    ['crane', 90, 66],
    ['tank', 137, 90],
    ['gramophone', 42, 105],
    ['hammock', 77, 114],
    ['mouse', 6, 156],
    ['box', 36, 148],
    ['cushion', 73, 156],
    ['bowl', 113, 157],
    ['tunnel', 140, 151],
  ],
  lights: [
    [128, 103],
    [159, 21, 'lantern'],
  ],
  perches: {
    cushion: [89, 164],
    box: [51, 157, 5],
    tunnel: [159, 153],
    hammock: [93, 123, 3],
    tree: [16, 74, 1],
    tank: [153, 91],
  },
};

const BY_THE_FIRE: Bay = {
  fittings: [
    ['fireplace', 116, 106],
    ['fire', 134, 121],
    ['sconce', 126, 61],
  ],
  collections: [
    ['medals', { x: 4, y: 10, width: 144, height: 47 }],
    ['looks', { x: 6, y: 58, width: 108, height: 30 }],
    ['keepsakes', { x: 4, y: 90, width: 78, height: 56 }],
  ],
  furnishings: [
    ['fern', 150, 6],
    ['painting', 150, 48],
    ['lamp', 86, 88],
    ['cup', 120, 83],
    ['hat', 150, 94],
    ['train', 4, 152],
    ['slippers', 54, 157],
    ['bone', 87, 158],
    ['rug', 117, 152],
  ],
  lights: [
    [147, 136],
    [132, 66],
    [99, 98, 'lamp'],
  ],
  perches: { rug: [146, 164] },
};

export const BAYS = [BY_THE_WINDOW, BY_THE_FIRE];
/** The cat sits here even before there is anything to sit on. */
export const USUAL_PERCH: Furnishing = 'cushion';

/** What can be touched of a furnishing: its picture, and more if that is small. */
export function targetOf([name, x, y]: Placed<Furnishing>): Box {
  const art = HOME_ART[name];
  const [width, height] = [Math.max(art.width, LEAST_TARGET), Math.max(art.height, LEAST_TARGET)];
  return {
    x: clamp(x - Math.floor((width - art.width) / 2), 0, BAY.width - width),
    y: clamp(y - Math.floor((height - art.height) / 2), 0, BAY.height - height),
    width,
    height,
  };
}
