// The numbers of rules 2. The cat and its foes move as under rules 1; what pays, and what a fall
// costs, is new.

import type { Rules } from '../../rules/rules';
import { ms, px, seconds, TILE } from '../../rules/units';
import { RULES as FIRST } from '../v1/numbers';

const ZOOMIES_TICKS = seconds(6);
/** Zoomies take up no more than one part in this many of a run. */
const ZOOMIES_SHARE = 5;

export const RULES_2: Rules = {
  ...FIRST,
  id: 2,

  score: { ...FIRST.score, ticksPerPoint: 12, fish: 5, graze: 0, multiplierTicks: seconds(6) },

  nearMiss: {
    grades: {
      // Anything in the graze box is at least close.
      close: { clearance: px(10), takeOffTicks: -5, landingTicks: 6, points: 25, charge: 1 },
      closer: { clearance: px(5), takeOffTicks: 0, landingTicks: 4, points: 50, charge: 2 },
      // The last three ticks of coyote time, and about as many at the far lip.
      whisker: { clearance: px(2), takeOffTicks: 4, landingTicks: 2, points: 100, charge: 3 },
    },
    // The first near miss always shows, and the top takes working for.
    stepCharges: [1, 1, 1, 2, 2, 2, 2],
    leastDrop: 3 * TILE,
  },

  zoomies: {
    ticks: ZOOMIES_TICKS,
    warningTicks: seconds(1.5),
    restTicks: (ZOOMIES_SHARE - 1) * ZOOMIES_TICKS,
    graceTicks: ms(700),
    multiplierAfter: FIRST.score.topMultiplier / 2,
    smashPoints: 40,
    magnet: { width: 8 * TILE, height: 9 * TILE },
  },

  rescue: {
    farthest: 22 * TILE,
    leastTicks: ms(800),
    mostTicks: ms(1400),
    lift: 2 * TILE,
    lineTicks: seconds(3.5),
    calmTicks: ms(250),
    runUpTicks: ms(650),
  },

  clawHeight: px(8),
  homePoints: 500,
  prizePoints: 60,
};
