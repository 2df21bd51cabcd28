// The benchmark's parts, by the names that choose them.

import type { Part } from '../part';
import { distance } from './distance';
import { frameCost } from './frame';
import { headless } from './headless';
import { hitches } from './hitches';
import { idle } from './idle';
import { load, revisit } from './load';
import { memory } from './memory';
import { proving } from './proving';
import { touch } from './touch';

export const PARTS: Readonly<Record<string, Part>> = {
  load,
  revisit,
  upright: frameCost('upright'),
  sideways: frameCost('sideways'),
  touch,
  hitches,
  memory,
  distance,
  headless,
  proving,
  idle,
};
