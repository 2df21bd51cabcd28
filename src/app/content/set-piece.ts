// How each set piece is named, announced and marked in the editor. Its art loads late.

import { SET_PIECES, type SetPiece } from '../../core/content/set-pieces';
import { ms } from '../../core/rules/units';
import type { PlacedThing, Platform } from '../../core/sim/platform';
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

interface Billing {
  readonly warning: string;
  readonly climax: string;
  readonly pulseTicks: number;
}

export const BILLINGS: Readonly<Record<SetPiece, Billing>> = {
  'clock-tower': { warning: 'Nearly midnight', climax: 'Midnight!', pulseTicks: ms(500) },
  crane: { warning: 'Loading!', climax: 'Anchors aweigh!', pulseTicks: ms(900) },
  restaurant: { warning: 'Smells like fish', climax: 'My fish!', pulseTicks: ms(700) },
  airship: { warning: 'Airship ahead', climax: 'Sardines away!', pulseTicks: ms(600) },
  chase: { warning: 'Dog!', climax: 'Down, boy!', pulseTicks: ms(1100) },
  demolition: { warning: 'Stand clear!', climax: 'Timber!', pulseTicks: ms(800) },
};

export type PlacedSetPiece = PlacedThing & { readonly text: SetPiece };

const found = new WeakMap<readonly PlacedThing[], PlacedSetPiece[]>();

export function setPiecesOn({ things }: Platform): readonly PlacedSetPiece[] {
  const pieces =
    found.get(things) ??
    things.filter((thing): thing is PlacedSetPiece => thing.kind === 'setPiece');
  found.set(things, pieces);
  return pieces;
}

const FIRST_PLACE = 450;
// prettier-ignore
const EMBLEMS: Readonly<Record<SetPiece, Glyph['rows']>> = {
  'clock-tower': ['..###..', '.#.#.#.', '#..#..#', '#..##.#', '#.....#', '.#...#.', '..###..'],
  crane: ['.#.....', '#######', '.#...#.', '.#...#.', '.#..###', '.#..###', '###....'],
  restaurant: ['.#.#.#.', '#.#.#..', '.......', '#######', '#######', '.#####.', '..###..'],
  airship: ['#.####.', '.######', '#######', '.######', '#.####.', '...#...', '..###..'],
  chase: ['##...##', '#######', '.#####.', '#######', '##...##'],
  demolition: ['.....#.', '....#..', '.###...', '#####..', '#####..', '#####..', '.###...'],
};

const rows = Object.fromEntries(
  SET_PIECES.map((name, index): [SetPiece, SymbolPresentation] => [
    name,
    {
      name: SET_PIECE_NAMES[name],
      help: 'Drag a row in the sky. Its scenery shows in play.',
      place: FIRST_PLACE + index,
      trails: true,
      glyph: { ink: INKS.cream, rows: EMBLEMS[name] },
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
