// Maps as one line: rows from the top, with a space between them.

import { readSketch } from '../../../src/core/level/read-sketch';
import { inReadingOrder, type Sketch } from '../../../src/core/level/sketch';
import type { Brush } from '../../../src/core/editing/brushes';
import { levelText } from '../level/level-text';

/** Each hint says "Hi", and each door has a room. */
export function sketchOf(picture: string) {
  const hints = [...picture.matchAll(/\?/g)].map(() => 'hint Hi');
  const names = [...picture.matchAll(/n/g)].map((_, index) => `room ${index + 1}`);
  const rooms = names.flatMap((name) => [`area ${name}`, 'map', '@of', '###']);
  const doors = names.map((name) => `door ${name}`);
  return readSketch(levelText(...hints, ...doors, 'map', ...picture.split(' '), ...rooms));
}

export const pictureOf = ({ areas }: Sketch) => areas[0].rows.join(' ');
export const brushOf = (name: string) => (name.length > 1 ? name : { symbol: name }) as Brush;

export const areasOf = ({ areas }: Sketch) =>
  areas.map((area) => ({ ...area, labels: [...area.labels].sort(inReadingOrder) }));
