// The first change of district on the benchmark's course.

import { DISTRICT_NAMES, DISTRICTS } from '../../../src/core/level/districts';
import type { Phone } from '../../../test/browser/support/phone';
import { read } from '../visit';

/** Before the cat arrives, the district is fetched and painted. After, the sky and music turn. */
export const CHANGE_SECONDS = { before: 30, after: 5 };

/** Gives the page's time when the new district is announced. */
export function arrival(phone: Phone): Promise<number> {
  return read(phone, `watcher.whenShown('.headline', '${DISTRICT_NAMES[DISTRICTS[1]]}')`);
}
