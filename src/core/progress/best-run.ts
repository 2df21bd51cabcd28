// Finds the player's best run of a course among the stored ones.

import { isSameCourse, type CourseId } from '../courses/course-id';
import type { Recording } from '../replay/recording';
import { RULES } from '../rules/rules';
import type { Save } from './save';

/** @param rules Their id. Runs under different rules are never compared. */
export function bestRunOf(
  { ghosts }: Pick<Save, 'ghosts'>,
  course: CourseId,
  rules = RULES.id,
): Recording | null {
  return (
    ghosts.find((ghost) => ghost.rules === rules && isSameCourse(ghost.course, course)) ?? null
  );
}
