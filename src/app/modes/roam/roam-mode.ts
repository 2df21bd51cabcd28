// Roam: the player steers through a finished stage, in search of its keepsake. The stage map is its page.

import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import type { Mode } from '../../play/mode';
import { toCheckpoint } from '../checkpoints';
import { toPage } from '../offers';
import { setUpOn } from '../set-up';

export function roamMode(number: number, ruleset = NEWEST_RULESET): Mode {
  return {
    purpose: 'own',
    again: () => roamMode(number),

    setUp: () => ({
      ...setUpOn({ kind: 'stage', number }, ruleset),
      steering: true,
      headline: 'Find the keepsake',
    }),

    results(ended) {
      const { game, run } = ended;
      const toMap = toPage(ended, 'Stages', 'stages');
      if (run.state.outcome === 'dead') return { primary: toCheckpoint(ended), choices: [toMap] };
      const isFound = run.state.tally?.keepsakes || game.profile.save.stages[number]?.keepsake;
      const notes = isFound ? [] : ['The keepsake is still out there.'];
      return { heading: 'Home again', notes, primary: toMap };
    },
  };
}
