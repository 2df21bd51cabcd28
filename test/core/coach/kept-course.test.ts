import { keptCourse } from '../../../src/core/coach/kept-course';
import { EndlessCourse } from '../../../src/core/courses/endless/endless-course';
import { Run } from '../../../src/core/sim/run';
import { pressesFor } from '../../support/endless';

test('a kept course gives the same run, and a second one without asking the course again', () => {
  const metres = 500;
  const proof = pressesFor(1, metres);
  const plain = new Run(new EndlessCourse(1, { metres })).play(proof);
  const endless = new EndlessCourse(1, { metres });
  const kept = keptCourse(endless);
  expect(new Run(kept).play(proof)).toEqual(plain);

  const asked = jest.spyOn(endless, 'platformsAround');
  expect(new Run(kept).play(proof)).toEqual(plain);
  expect(asked).not.toHaveBeenCalled();
});
