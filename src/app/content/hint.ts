// A hint has no picture in the game: the page shows its words.

import { INKS } from './inks';
import type { PresentationOf } from './presentation';

export const hint: PresentationOf<'hint'> = {
  symbols: {
    hint: {
      name: 'Hint',
      help: 'Shows your words. Touch one to change them.',
      place: 410,
      glyph: { ink: INKS.cream, rows: ['.###.', '#...#', '...#.', '..#..', '.....', '..#..'] },
      ink: INKS.graze,
    },
  },
};
