// Keeps a level's doors and its rooms in step.

import { symbolAt, type AreaSketch, type Label, type Sketch } from '../level/sketch';
import { SYMBOLS } from '../level/symbols';

export function doorsOf(area: AreaSketch): Label[] {
  return area.labels.filter((label) => symbolAt(area, label) === SYMBOLS.door);
}

/** The areas that the doors of one lead to. */
export function roomsBehind(area: AreaSketch, areas: readonly AreaSketch[]): AreaSketch[] {
  const doors = doorsOf(area);
  return areas.filter(({ name }) => doors.some(({ text }) => text === name));
}

export function freeRoomName(areas: readonly AreaSketch[]): string {
  let number = 1;
  while (areas.some(({ name }) => name === `room ${number}`)) number++;
  return `room ${number}`;
}

/** An area goes when its door does. */
export function withArea(sketch: Sketch, old: AreaSketch, changed: AreaSketch): Sketch {
  if (changed === old) return sketch;
  const [main = changed, ...others] = sketch.areas.map((area) => (area === old ? changed : area));
  return { ...sketch, areas: [main, ...roomsBehind(main, others)] };
}
