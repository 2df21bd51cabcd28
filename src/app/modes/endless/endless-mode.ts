// The endless run, which the title's one touch starts. It is the only mode in the first load.

import type { CourseId } from '../../../core/courses/course-id';
import { EndlessCourse } from '../../../core/courses/endless/endless-course';
import { bestRunOf } from '../../../core/progress/best-run';
import type { Ruleset } from '../../../core/rulesets/ruleset';
import { Run } from '../../../core/sim/run';
import type { Mode } from '../../play/mode';
import { choiceOf, practise, share } from '../offers';

export function endlessMode(seed: number, ruleset: Ruleset): Mode {
  const id: CourseId = { kind: 'endless', seed, metres: null };
  const build = (): EndlessCourse => new EndlessCourse(seed, { ruleset });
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
      const { earned } = ended;
      const same = endlessMode(seed, ruleset);
      return {
        notes:
          earned?.nextMission && earned.missions.length === 0
            ? [`Next: ${earned.nextMission}`]
            : [],
        choices: [
          practise(ended, [choiceOf(ended, 'Restart', same)]),
          choiceOf(ended, 'Same course', same),
          share(ended),
        ],
      };
    },
  };
}
