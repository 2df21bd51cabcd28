// A crow swoops down to its height, of which a sign at the screen's edge gives warning.

import { PIXEL } from '../../core/rules/units';
import { RUBBLE } from './bursts';
import { INKS } from './inks';
import type { PresentationOf } from './presentation';
import { floating } from './stills';

const TICKS_PER_FRAME = { flap: 5, warning: 15 };
/** The swoop ends, and then the warning does, this many ticks before the crow arrives. */
const ENDS_AT = { swoop: 65, warning: 40 };
const SWOOP_STEEPNESS = 0.2;

export const crow: PresentationOf<'crow'> = {
  pose(_crow, { run, locate, warningX, show, frameEvery }) {
    const at = locate();
    if (!at) return;
    const ticksAway = Math.round((at.x * PIXEL) / run.world.rules.crow.speed);
    const swoop = Math.max(0, ticksAway - ENDS_AT.swoop);
    const height = Math.round(swoop * swoop * SWOOP_STEEPNESS);
    show('crow', frameEvery(TICKS_PER_FRAME.flap), at.x, at.y - height);
    if (ticksAway >= ENDS_AT.warning)
      show('warning', frameEvery(TICKS_PER_FRAME.warning), warningX(), at.y);
  },
  symbols: {
    crow: {
      name: 'Crow',
      help: "Flies in at the cat's height",
      place: 230,
      picture: [floating('crow')],
      ink: INKS.danger,
    },
  },
  caption: 'Crow! Jump it',
  diagramColour: '#ff50d0',
  quips: ['The crow had right of way.', 'Caws and effect.', 'A murder, by one crow.'],
  hit: { bursts: [{ ...RUBBLE, sprite: 'feather', ticks: 50, scatter: 0.9, gravity: 0.03 }] },
};
