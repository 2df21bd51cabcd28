// A lift is a cradle on two ropes, with a sign under it of the way that it will go.

import { PIXEL } from '../../core/rules/units';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { filling, OUT_OF_SIGHT } from './stills';

const DECK_HEIGHT = 12;
const ROPE = { width: 2, inset: 1 };
/** The sign nods by a pixel at a time, towards where it points. */
const SIGN = { y: DECK_HEIGHT + 6, nods: 3, ticksPerNod: 10 };

export const lift: PresentationOf<'lift'> = {
  pose({ to, offset: trip }, { cover, show, liftShift, frameEvery }) {
    const [width, y] = [to / PIXEL, liftShift()];
    for (const x of [ROPE.inset, width - ROPE.inset - ROPE.width])
      cover('rope', 0, { x, y: y - OUT_OF_SIGHT, width: ROPE.width, height: OUT_OF_SIGHT });
    cover('lift', 0, { x: 0, y, width, height: DECK_HEIGHT });
    const nod = Math.sign(trip) * (frameEvery(SIGN.ticksPerNod) % SIGN.nods);
    show('lift-way', Number(trip > 0), width / 2, y + SIGN.y + nod);
  },
  symbols: {
    lift: {
      name: 'Lift',
      help: 'Drag one out. It rises, or follows an Up-down path.',
      place: 310,
      trails: true,
      picture: [filling('lift')],
      ink: INKS.cream,
    },
    oneTripLift: {
      name: 'One-trip lift',
      help: 'A lift that waits for the cat, and never comes back',
      place: 325,
      trails: true,
      picture: [filling('lift'), ['lift-way', 8, 9]],
      ink: INKS.cream,
    },
  },
  caption: 'Ride it',
  diagramColour: '#7fd0ff',
};
