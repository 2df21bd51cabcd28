// The size of the menus, for screens and for a browser's settings for text.

import { menuSize } from '../../../src/app/ui/menu-size';

const PLAIN = { leastPixels: 1, glyphZoom: 1, emZoom: 1 };

test.each([
  ['a small phone', [320, 568, 2, 1], {}, 1.5, 1],
  ['a dense phone', [390, 844, 3, 4 / 3], {}, 5 / 3, 1],
  ['a desktop', [1440, 900, 1, 3], {}, 3, 1],
  ['a coarse pane, where fitting comes before crispness', [320, 320, 1, 1], {}, 1.5, 1],
  ['a pane too small', [200, 200, 1, 1], {}, 4 / 3, 1],
  ['a minimum font size with room for it', [1000, 1000, 2, 1.5], { leastPixels: 18 }, 2, 15 / 18],
  ['a minimum font size without', [320, 568, 2, 1], { leastPixels: 24 }, 1.5, 11.25 / 24],
  ['text zoom', [390, 844, 3, 4 / 3], { glyphZoom: 2, emZoom: 2 }, 2, 1],
] as const)('%s', (_name, [width, height, ratio, worldPixel], text, unit, shrink) => {
  const pane = { width, height, devicePixel: 1 / ratio, worldPixel };
  expect(menuSize(pane, { ...PLAIN, ...text })).toEqual({
    unit: expect.closeTo(unit),
    shrink: expect.closeTo(shrink),
  });
});
