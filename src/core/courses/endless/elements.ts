// Finds in an area the elements that a player must have learned before it.

import { THINGS, type Element } from '../../content/things';
import { TILES } from '../../content/tiles';
import type { Area } from '../../level/level';
import { isHazard } from '../../sim/hazards';

export type { Element };

export function elementsOf({ grid, things }: Area): Set<Element> {
  const elements = new Set<Element>(
    things.flatMap((thing) => (isHazard(thing) ? thing.kind : (THINGS[thing.kind].element ?? []))),
  );
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const { element } = TILES[grid.tileAt(column, row)];
      if (element) elements.add(element);
    }
  }
  return elements;
}
