// Finds where Practise begins: a point of the proven line, a few seconds before a death.

import { Tile } from '../level/tiles';
import { FAIR_MARGIN } from '../rules/rules';
import { seconds } from '../rules/units';
import type { Course, Spot } from '../sim/course';
import { Jump, RUNNING } from '../sim/input';
import type { Press } from '../sim/presses';
import { Run } from '../sim/run';

/** How long before the place of death a spot should be. */
const LEAST_LEAD = seconds(2.5);
const MOST_LEAD = seconds(5);
/** How long the player should have before the first press. */
const CALM = seconds(0.5);
/** A tick of calm is worth going back this many ticks beyond MOST_LEAD. */
const WORTH_OF_CALM = 10;

/**
 * A spot from which a fresh run is fair by the rest of the proof, or else the area's start.
 * @param proof From the course's start. It may be endless.
 */
export function safeSpotBefore(
  course: Course,
  proof: Iterable<Press>,
  death: { readonly area: number; readonly x: number },
): Spot {
  const run = new Run(course, { scored: false });
  const { state } = run;
  const { hero } = state;
  const presses = proof[Symbol.iterator]();
  let [down, up] = [-1, -1];
  let best = (course.areas[death.area] ?? course.areas[0]).start;
  let leastFlaw = Infinity;

  while (state.outcome === 'running' && state.hits === 0) {
    const { tick, area } = state;
    if (tick >= up) {
      const next = presses.next();
      [down, up] = next.done ? [Infinity, Infinity] : next.value;
    }
    if (area === death.area) {
      const lead = (death.x - hero.x) / run.world.speed;
      if (lead < LEAST_LEAD) break;
      const flaw =
        Math.max(0, CALM - (down - tick)) * WORTH_OF_CALM + Math.max(0, lead - MOST_LEAD);
      if (flaw <= leastFlaw && down - tick >= FAIR_MARGIN && isAsGoodAsFresh(run)) {
        leastFlaw = flaw;
        best = { area, x: hero.x, y: hero.y, speed: hero.vx };
      }
    }
    run.step(RUNNING[tick < down ? Jump.Released : tick > down ? Jump.Held : Jump.Pressed]);
  }
  return best;
}

/** Whether a run that began here would go on just as this one does. */
function isAsGoodAsFresh({ state, world, area }: Run): boolean {
  const { hero, marks } = state;
  // A fresh run has no loose slab, broken pane, stomped rat or crow on its way, here or back outside.
  const matters = marks.some((mark) =>
    mark.area === state.area
      ? mark.until >= hero.x
      : mark.area === 0 && mark.until >= (area.wayBack?.x ?? 0),
  );
  return (
    !matters &&
    hero.grounded &&
    hero.medium === Tile.Empty &&
    hero.bufferLeft === 0 &&
    hero.vx === world.current.plan.speed
  );
}
