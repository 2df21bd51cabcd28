// The stored form of each kind of course.

import * as v from 'valibot';
import { CountSchema, wholeNumber } from './schemas';

export const CourseSchema = v.variant('kind', [
  v.object({ kind: v.literal('endless'), seed: CountSchema, metres: v.nullable(wholeNumber(1)) }),
  v.object({ kind: v.literal('daily'), day: CountSchema }),
  v.object({ kind: v.literal('stage'), number: wholeNumber(1) }),
  v.object({ kind: v.literal('level'), text: v.string(), tier: wholeNumber(1) }),
]);
