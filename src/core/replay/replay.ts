// Builds the course that a recording names, and plays the recording on it.

import type { CourseId } from '../courses/course-id';
import { LevelCourse } from '../courses/level-course';
import { rulesetOf } from '../rulesets/look-up';
import type { UnderRules } from '../rulesets/ruleset';
import { RULESET_1 } from '../rulesets/v1';
import type { Course, Spot } from '../sim/course';
import { Run } from '../sim/run';
import { kindOf } from './course-kinds';
import { InputPlayer, type Recording } from './recording';

/** @throws RangeError or LevelError when there is no such course. */
export function courseOf(id: CourseId, { ruleset = RULESET_1 }: UnderRules = {}): Course {
  return kindOf(id).build(id, ruleset);
}

/** @throws RangeError when the course has no such checkpoint. */
export function checkpointOf(course: Course, number: number): Spot | undefined {
  if (number === 0) return undefined;
  const spot = course instanceof LevelCourse ? course.checkpoints[number - 1] : undefined;
  if (!spot) throw new RangeError(`There is no checkpoint ${number}.`);
  return spot;
}

/**
 * The run of a recording, before its first step.
 * @throws RangeError or LevelError when this release lacks its rules, course or checkpoint.
 */
export function beginRun(
  recording: Pick<Recording, 'course' | 'checkpoint' | 'turns'> & { readonly rules?: number },
): Run {
  const ruleset = rulesetOf(recording.rules ?? RULESET_1.rules.id);
  const course = courseOf(recording.course, { ruleset });
  return new Run(course, {
    steering: recording.turns !== null,
    from: checkpointOf(course, recording.checkpoint),
  });
}

/** The run of a recording, after its last step. */
export function replay(recording: Recording): Run {
  const run = beginRun(recording);
  const player = new InputPlayer(recording);
  const { state } = run;
  while (state.outcome === 'running' && state.tick < recording.ticks)
    run.step(player.inputAt(state.tick));
  return run;
}
