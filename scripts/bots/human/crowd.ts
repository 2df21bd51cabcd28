// Plays a course many times over. The players keep abreast, so that they share what they foresee.

import { range } from '../../../src/core/physics/numbers';
import { hash, Random } from '../../../src/core/rules/random';
import { LOOK_AHEAD } from '../../../src/core/rules/rules';
import { TILE } from '../../../src/core/rules/units';
import type { Course } from '../../../src/core/sim/course';
import type { Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import type { RunState } from '../../../src/core/sim/run-state';
import { Foresight } from './foresight';
import { Judge } from './judge';
import { Player, type Mishap } from './player';
import type { Profile } from './profiles';

/** A player takes a fresh look at the screen each time that it has scrolled this far. */
const STRIDE = 2 * TILE;

export interface CrowdOptions {
  readonly profile: Profile;
  readonly attempts: number;
  /** Of the players' errors. */
  readonly seed: number;
  /** Plays for score, and not only to stay alive. */
  readonly isBold?: boolean;
  /** An attempt that is still going then is left there. */
  readonly mostTicks?: number;
}

export interface Attempt {
  readonly end: RunState;
  readonly mishaps: readonly Mishap[];
  readonly presses: readonly Press[];
}

export function playCrowd(
  course: Course,
  { profile, attempts, seed, isBold = false, mostTicks = Infinity }: CrowdOptions,
): Attempt[] {
  let rearX = 0;
  // An endless course recycles by the hindmost player, however far ahead anyone looks.
  const shared: Course = {
    rules: course.rules,
    targetScore: course.targetScore,
    areas: course.areas,
    platformsAround: (area) => course.platformsAround(area, rearX),
  };
  const foresight = new Foresight(shared, isBold);
  const judge = new Judge(foresight, profile, isBold);
  const players = range(1, attempts).map(
    (number) =>
      new Player(new Run(shared), profile, new Random(hash(seed, number)), foresight, judge),
  );

  const strideOf = ({ run }: Player): number => Math.floor(run.state.hero.x / STRIDE);
  const isPlaying = ({ run: { state } }: Player): boolean =>
    state.outcome === 'running' && state.tick < mostTicks;
  for (let left = players; left.length > 0; left = left.filter(isPlaying)) {
    // The others wait for those who are behind a door.
    const area = Math.max(...left.map(({ run }) => run.state.area));
    const here = left.filter(({ run }) => run.state.area === area);
    const stride = Math.min(...here.map(strideOf));
    rearX = stride * STRIDE;
    foresight.forgetBehind(rearX - STRIDE);
    judge.horizon = rearX + LOOK_AHEAD;
    for (const player of here) if (strideOf(player) === stride) player.playTo(rearX + STRIDE);
  }
  return players.map(({ run, mishaps, recorder }) => ({
    end: run.state,
    mishaps,
    presses: recorder.log().presses,
  }));
}
