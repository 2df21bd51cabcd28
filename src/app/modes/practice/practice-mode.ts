// Practice begins a few seconds before where a run died, as often as wanted, and sets no records.

import { safeSpotBefore } from '../../../core/coach/rewind';
import { kindOf } from '../../../core/replay/course-kinds';
import { rulesetOf } from '../../../core/rulesets/look-up';
import type { Choice, EndedRun, Mode } from '../../play/mode';
import { setUpOn } from '../set-up';

/** @param waysOut Back to the real thing. */
export function practiceMode(died: EndedRun, waysOut: readonly (Choice | undefined)[]): Mode {
  const { id } = died.setup;
  const { area, hero } = died.run.state;
  const ruleset = rulesetOf(died.recording.rules);
  const line = kindOf(id).provenLine?.(id, ruleset) ?? [];
  const from = safeSpotBefore(setUpOn(id, ruleset).course, line, { area, x: hero.x });

  const mode: Mode = {
    purpose: 'practice',
    exit: died.mode.exit,
    link: died.mode.link,
    setUp: () => ({ ...setUpOn(id, ruleset), from }),
    again: () => mode,
    results(ended) {
      const act = (): void => ended.game.start(practiceMode(ended, waysOut), 'countdown');
      const further = ended.run.state.outcome === 'dead' ? { label: 'Practise', act } : undefined;
      return {
        heading: 'Practice',
        notes: ['Practice sets no records.'],
        choices: [further, ...waysOut],
      };
    },
  };
  return mode;
}
