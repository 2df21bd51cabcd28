// The rooms of which one comes first in a run, by the district that it begins in. Each district has
// as many, so all are equally likely.

import type { District } from '../../level/districts';

export const OPENERS: Readonly<Record<District, readonly string[]>> = {
  'old-town': ['first-rats'],
  harbour: ['first-girders'],
  market: ['first-springs'],
  heights: ['doorsteps'],
};
