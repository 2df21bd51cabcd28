// The first change of district on the benchmark's course.

import { EndlessGenerator } from '../../../src/core/courses/endless/generator';
import { allRooms } from '../../../src/core/courses/endless/rooms';
import { DISTRICT_NAMES, type District } from '../../../src/core/level/districts';
import { NEWEST_RULESET as ruleset } from '../../../src/core/rulesets/look-up';
import type { Phone } from '../../../test/browser/support/phone';
import { read, SEED } from '../visit';

/** Before the cat arrives, the district is fetched and painted. After, the sky and music turn. */
export const CHANGE_SECONDS = { before: 30, after: 5 };

function secondDistrict(): District {
  const { rules, pacing } = ruleset;
  const generator = new EndlessGenerator(SEED, rules, allRooms({ ruleset }), pacing);
  const { district: first } = generator.next();
  for (;;) {
    const { district } = generator.next();
    if (district !== first) return district;
  }
}

/** Gives the page's time when the new district is announced. */
export function arrival(phone: Phone): Promise<number> {
  return read(phone, `watcher.whenShown('.headline', '${DISTRICT_NAMES[secondDistrict()]}')`);
}
