// A cable is a bright wire along the top of its cells, held at each end by a roof or a mast.

import { isFooting, Tile } from '../../core/content/tiles';
import { TILE_PIXELS } from '../../core/rules/units';
import { INKS } from './inks';
import type { TilePresentation } from './presentation';
import { filling, OUT_OF_SIGHT } from './stills';

const MAST_WIDTH = 4;

export const cable: TilePresentation = {
  name: 'Cable',
  help: 'Drag one out. A tap swaps top and underside.',
  place: 305,
  picture: [filling('cable')],
  ink: INKS.cream,
  diagramColour: '#e8dcc8',
  pose({ platform, column, row, fill, cover, show }) {
    for (const side of [-1, 1]) {
      const beside = platform.tileAt(column + side, row);
      if (beside === Tile.Cable) continue;
      const x = side < 0 ? 0 : TILE_PIXELS;
      show('cable-end', 0, x);
      if (!isFooting(beside))
        cover('mast', 0, { x: x - MAST_WIDTH / 2, y: 0, width: MAST_WIDTH, height: OUT_OF_SIGHT });
    }
    fill('cable', 0);
  },
};
