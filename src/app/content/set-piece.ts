// How a set piece is marked in the editor. Its art is in the view's set-pieces folder, and loads late.

import { SET_PIECES, type SetPiece } from '../../core/content/set-pieces';
import { INKS } from './inks';
import type { PresentationOf, SymbolPresentation } from './presentation';
import type { Glyph } from './stills';

export const SET_PIECE_NAMES: Readonly<Record<SetPiece, string>> = {
  'clock-tower': 'Clock tower',
  crane: 'Crane',
  restaurant: 'Restaurant',
  airship: 'Airship',
  chase: 'Chase',
  demolition: 'Demolition',
};

const FIRST_PLACE = 450;
const BUNTING: Glyph = { ink: INKS.faint, rows: ['########', '###.###.', '.#...#..'] };

const rows = Object.fromEntries(
  SET_PIECES.map((name, index): [SetPiece, SymbolPresentation] => [
    name,
    {
      name: SET_PIECE_NAMES[name],
      help: 'Drag a row in the sky. Its scenery shows in play.',
      place: FIRST_PLACE + index,
      trails: true,
      glyph: BUNTING,
    },
  ]),
) as Record<SetPiece, SymbolPresentation>;

export const setPiece: PresentationOf<'setPiece'> = {
  symbols: {
    ...rows,
    landmark: {
      name: 'Landmark',
      help: 'Where a set piece has its middle and its climax',
      place: FIRST_PLACE + SET_PIECES.length,
      glyph: { ink: INKS.cream, rows: ['..#..', '.#.#.', '#.#.#', '.#.#.', '..#..'] },
    },
  },
};
