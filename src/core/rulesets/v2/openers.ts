// The rooms of which one comes first in a run, by the district that it begins in. Each district has
// as many, so all are equally likely.

import type { District } from '../../level/districts';

export const OPENERS: Readonly<Record<District, readonly string[]>> = {
  'old-town': ['bell-tower', 'falling-stairs', 'gable-end', 'rat-cellar', 'rat-loft'],
  harbour: ['containers', 'jetty', 'mast', 'paddling-pool', 'slipway'],
  market: ['bouncing-stalls', 'greenhouse', 'kitchen-flues', 'shop-front', 'skylight'],
  heights: ['air-bridge', 'fountains', 'lift-shaft', 'sink-and-soar', 'wind-tunnel'],
};
