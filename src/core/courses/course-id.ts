// Names a course, completely enough to build it again on any device.

import * as v from 'valibot';
import { CountSchema, wholeNumber, type Parsed } from '../files/schemas';

export const CourseIdSchema = v.variant('kind', [
  // With `metres`, the run is finished there. One that `teaches` opens with the lessons.
  v.object({
    kind: v.literal('endless'),
    seed: CountSchema,
    metres: v.nullable(wholeNumber(1)),
    teaches: v.optional(v.literal(true)),
  }),
  // `day` is a date, counted from 1 January 1970.
  v.object({ kind: v.literal('daily'), day: CountSchema }),
  v.object({ kind: v.literal('stage'), number: wholeNumber(1) }),
  // Any other level travels whole, as its text.
  v.object({ kind: v.literal('level'), text: v.string(), tier: wholeNumber(1) }),
]);

export type CourseId = Parsed<typeof CourseIdSchema>;

export function isSameCourse(a: CourseId, b: CourseId): boolean {
  const [one, other] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((name) => one?.[name] === other?.[name]);
}
