// A drone hovers where its hit box is. Its path shows only in the editor.

import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { floating, transposed, type Glyph } from './stills';

const TICKS_PER_FRAME = 5;
const DASHES: Glyph = { ink: INKS.danger, rows: ['##.##.##'] };

export const drone: PresentationOf<'drone'> = {
  pose(_drone, { locate, show, frameEvery }) {
    const at = locate();
    if (at) show('drone', frameEvery(TICKS_PER_FRAME), at.x, at.y);
  },
  symbols: {
    drone: {
      name: 'Drone',
      help: 'Bobs, or follows a path',
      place: 220,
      picture: [floating('drone')],
      ink: INKS.danger,
    },
    upDownPath: {
      name: 'Up-down path',
      help: 'Drag it up or down from a lift or a drone',
      place: 315,
      trails: true,
      glyph: transposed(DASHES),
    },
    sidewaysPath: {
      name: 'Sideways path',
      help: 'Draw it beside a drone',
      place: 270,
      trails: true,
      glyph: DASHES,
    },
  },
  caption: 'Skim it!',
  diagramColour: '#ff9d20',
  quips: ['That was no bird.', 'Signed for by a drone.', 'The red dot had a drone.'],
};
