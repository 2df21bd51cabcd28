// What may be asked of a run between its steps. None of it changes the run.

import { clamp } from '../physics/numbers';
import { Jump, RUNNING } from './input';
import { Run } from './run';
import { courseAsItStands } from './safe-landing';

/** Whether the hero stays unhurt for so long with no new press, whether or not the thumb lifts. */
export function needsNoPress({ world, state }: Run, ticks: number): boolean {
  const trial = new Run(courseAsItStands(world));
  return [Jump.Held, Jump.Released].every((jump) => {
    trial.state = state.clone();
    const isUnhurt = (): boolean =>
      trial.state.hits === state.hits && trial.state.outcome !== 'dead';
    // The step after a fall searches for a landing, which would cost a frame.
    for (let tick = 0; tick < ticks && isUnhurt(); tick++) trial.step(RUNNING[jump]);
    return isUnhurt();
  });
}

/** Which night it is, and how much of its way lies behind. Null on a course that has no nights. */
export function wayHomeOf({ world, state }: Run): { night: number; share: number } | null {
  const { current, next } = world;
  const { wayHome } = current.plan;
  if (!wayHome) return null;
  const { night, from, to } = wayHome;
  const along = (state.hero.x - current.left) / ((next?.left ?? current.right) - current.left);
  return { night, share: from + (to - from) * clamp(along, 0, 1) };
}
