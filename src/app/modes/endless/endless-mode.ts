// The endless run, which the title's one touch starts. It is the only mode in the first load.

import { LESSONS } from '../../../core/content/lesson';
import type { CourseId } from '../../../core/courses/course-id';
import { EndlessCourse } from '../../../core/courses/endless/endless-course';
import { bestRunOf } from '../../../core/progress/best-run';
import type { Save } from '../../../core/progress/save';
import type { Ruleset } from '../../../core/rulesets/ruleset';
import { Run } from '../../../core/sim/run';
import type { Mode } from '../../play/mode';
import { choiceOf, practise, share } from '../offers';

export type EndlessId = CourseId & { readonly kind: 'endless' };

/** A player who has still not carried out a lesson after this many runs is left in peace. */
const MOST_TEACHING_RUNS = 3;

/** On a seed that the player did not choose, which is the only kind of run that teaches. */
export function newEndlessMode(seed: number, ruleset: Ruleset, save: Save): Mode {
  const isUnlearned = LESSONS.some((lesson) => !save.learned.includes(lesson));
  const teaches = ruleset.pacing.nights && isUnlearned && save.teachingRuns < MOST_TEACHING_RUNS;
  return endlessMode({ kind: 'endless', seed, metres: null, ...(teaches && { teaches }) }, ruleset);
}

export function endlessMode(id: EndlessId, ruleset: Ruleset): Mode {
  const build = (): EndlessCourse => new EndlessCourse(id.seed, { ruleset, teaches: id.teaches });
  return {
    purpose: 'own',
    setsBest: true,
    again: (game) => game.homeMode(),

    setUp(save) {
      const recording = bestRunOf(save, id, ruleset.rules.id);
      const ghost = recording ? { run: new Run(build()), recording } : undefined;
      return { id, course: build(), ghost };
    },

    results(ended) {
      const same = endlessMode(id, ruleset);
      return {
        choices: [
          practise(ended, [choiceOf(ended, 'Restart', same)]),
          choiceOf(ended, 'Same course', same),
          share(ended),
        ],
      };
    },
  };
}
