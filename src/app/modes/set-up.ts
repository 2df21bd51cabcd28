// Sets a run up on any course, with a ghost beside it. Loaded late, since it can build them all.

import type { CourseId } from '../../core/courses/course-id';
import { bestRunOf } from '../../core/progress/best-run';
import type { Save } from '../../core/progress/save';
import type { Recording } from '../../core/replay/recording';
import { beginRun, checkpointOf, courseOf } from '../../core/replay/replay';
import type { Ruleset } from '../../core/rulesets/ruleset';
import type { Ghost, RunSetup } from '../play/mode';

export function setUpOn(id: CourseId, ruleset: Ruleset, checkpoint = 0): RunSetup {
  const course = courseOf(id, { ruleset });
  return { id, course, checkpoint, from: checkpointOf(course, checkpoint) };
}

export function ghostOf(recording: Recording): Ghost {
  return { run: beginRun(recording), recording };
}

/** Beside the player's best run of the course, if the save has one. */
export function setUpBesideBest(id: CourseId, ruleset: Ruleset, save: Save): RunSetup {
  const best = bestRunOf(save, id, ruleset.rules.id);
  return { ...setUpOn(id, ruleset), ghost: best ? ghostOf(best) : undefined };
}
