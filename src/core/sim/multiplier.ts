// The loop of graded near misses: they charge the multiplier, and filling it sets off Zoomies.

import type { NearMissRules, ZoomiesRules } from '../rules/loop-rules';
import type { Tally } from './tally';
import type { World } from './world';

export function chargeMultiplier(
  world: World,
  tally: Tally,
  { stepCharges }: NearMissRules,
  charge: number,
): void {
  const { score, zoomies } = world.rules;
  tally.multiplierLeft = score.multiplierTicks;
  if (tally.zoomLeft > 0) return;
  const isResting = zoomies && world.state.tick < tally.zoomEndedAt + zoomies.restTicks;
  const top = isResting ? score.topMultiplier - 1 : score.topMultiplier;

  tally.charge += charge;
  const nextStep = (): number => stepCharges[tally.multiplier - 1] ?? 0;
  for (; tally.multiplier < top && tally.charge >= nextStep(); tally.multiplier++)
    tally.charge -= nextStep();
  // While Zoomies rest, the last step stays one near miss short.
  tally.charge = Math.max(0, Math.min(tally.charge, nextStep() - 1));

  if (!zoomies || tally.multiplier < score.topMultiplier) return;
  tally.zoomLeft = zoomies.ticks;
  tally.zoomies++;
  world.tell('zoomies');
}

/** Call it on each tick of Zoomies. */
export function runDownZoomies(world: World, tally: Tally, zoomies: ZoomiesRules): void {
  const { state, rules, speed } = world;
  tally.multiplierLeft = rules.score.multiplierTicks;
  if (--tally.zoomLeft === zoomies.warningTicks) world.tell('zoomiesEnding');
  if (tally.zoomLeft > 0) return;
  tally.multiplier = zoomies.multiplierAfter;
  tally.smashesTo = state.hero.x + zoomies.graceTicks * speed;
  endZoomies(world, tally);
}

export function endZoomies(world: World, tally: Tally): void {
  tally.zoomLeft = 0;
  tally.zoomEndedAt = world.state.tick;
  world.tell('zoomiesEnd');
}
