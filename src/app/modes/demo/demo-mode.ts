// What the page's parameters can ask to be played or shown. It sets no records.

import { EndlessCourse, provenLine } from '../../../core/courses/endless/endless-course';
import type { Ruleset } from '../../../core/rulesets/ruleset';
import type { Mode } from '../../play/mode';
import { share } from '../offers';

export function demoMode(setUp: Mode['setUp']): Mode {
  return {
    purpose: 'demo',
    setUp,
    again: (game) => game.homeMode(),
    results: (ended) =>
      ended.setup.autoplay || ended.setup.steering ? {} : { choices: [share(ended)] },
  };
}

export function autoplayMode(seed: number, ruleset: Ruleset): Mode {
  return demoMode(() => ({
    id: { kind: 'endless', seed, metres: null },
    course: new EndlessCourse(seed, { ruleset }),
    autoplay: { presses: provenLine(seed, { ruleset }) },
  }));
}
