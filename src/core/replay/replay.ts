// Builds the course that a recording names, and plays the recording on it.

import { stageOf } from '../courses/campaign';
import type { CourseId } from '../courses/course-id';
import { dailyCourse } from '../courses/daily';
import { EndlessCourse } from '../courses/endless/endless-course';
import { LevelCourse } from '../courses/level-course';
import { readLevel } from '../level/read-level';
import type { Course, Spot } from '../sim/course';
import { Run } from '../sim/run';
import { InputPlayer, type Recording } from './recording';

/** @throws RangeError or LevelError when there is no such course. */
export function courseOf(id: CourseId): Course {
  switch (id.kind) {
    case 'endless':
      return new EndlessCourse(id.seed, { metres: id.metres ?? Infinity });
    case 'daily':
      return dailyCourse(id.day);
    case 'stage':
      return new LevelCourse(stageOf(id.number).level);
    case 'level':
      return new LevelCourse(readLevel(id.text), id.tier);
  }
}

/** @throws RangeError when the course has no such checkpoint. */
export function checkpointOf(course: Course, number: number): Spot | undefined {
  if (number === 0) return undefined;
  const spot = course instanceof LevelCourse ? course.checkpoints[number - 1] : undefined;
  if (!spot) throw new RangeError(`There is no checkpoint ${number}.`);
  return spot;
}

/** The run of a recording, before its first step. */
export function beginRun(recording: Pick<Recording, 'course' | 'checkpoint' | 'turns'>): Run {
  const course = courseOf(recording.course);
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
