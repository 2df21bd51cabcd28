// The things that a player has to learn, which an endless run brings in one at a time.

import type { Area } from '../../level/level';
import type { HazardKind } from '../../level/things';
import { Tile } from '../../level/tiles';
import { isHazard } from '../../sim/hazards';

export type Element =
  HazardKind | 'girder' | 'spring' | 'crumbling' | 'glass' | 'water' | 'updraught' | 'downdraught';

const TILE_ELEMENTS: Partial<Record<Tile, Element>> = {
  [Tile.Spikes]: 'spikes',
  [Tile.HangingSpikes]: 'spikes',
  [Tile.OneWay]: 'girder',
  [Tile.Spring]: 'spring',
  [Tile.Crumbling]: 'crumbling',
  [Tile.Glass]: 'glass',
  [Tile.Water]: 'water',
  [Tile.WindUp]: 'updraught',
  [Tile.WindDown]: 'downdraught',
};

export function elementsOf({ grid, things }: Area): Set<Element> {
  const elements = new Set<Element>(things.filter(isHazard).map((hazard) => hazard.kind));
  for (let row = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      const element = TILE_ELEMENTS[grid.tileAt(column, row)];
      if (element) elements.add(element);
    }
  }
  return elements;
}
