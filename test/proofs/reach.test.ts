// The reach must hold every hero that the game can make, or it could call a level impossible wrongly.

import { range } from '../../src/core/physics/numbers';
import { Reach } from '../../src/core/prover/reach/reach';
import { isNearCable } from '../../src/core/prover/reach/sky';
import { Trial } from '../../src/core/prover/trial';
import { Random } from '../../src/core/rules/random';
import { TILE } from '../../src/core/rules/units';
import type { Hero } from '../../src/core/sim/hero';
import { Jump } from '../../src/core/sim/input';
import { sweep } from '../support/sweep';
import { jumble } from './jumbles';

const CROWD = 40;

function holds({ bands }: Reach, hero: Hero): boolean {
  return bands.lanes.some(
    ({ motion: { hero: held }, ends }) =>
      held.vy === hero.vy &&
      held.airJumps >= hero.airJumps &&
      held.graceLeft === hero.graceLeft &&
      held.umbrella === hero.umbrella &&
      ends.some((top, at) => at % 2 === 0 && top <= hero.y && hero.y <= ends[at + 1]!),
  );
}

/** Plays a crowd at random, in which the fallen make room for copies of the others. */
function firstMissed(seed: number): string | null {
  const { course, text } = jumble(seed, { columns: 22, rows: 9, strokes: 16 });
  const random = new Random(seed);
  const trial = new Trial({ course });
  const { x, y } = trial.start.hero;
  const reaches = [Reach.standing(course, 0, x, y, seed % 2 === 0)];
  const joinsAt = random.between(10, 18) * TILE;
  let crowd = [{ state: trial.start.clone(), jump: Jump.Released }];
  while (crowd.length > 0) {
    while (crowd.length < CROWD) {
      const { state, jump } = random.pick(crowd);
      crowd.push({ state: state.clone(), jump });
    }
    crowd = crowd.filter((player) => {
      if (random.chance(8)) player.jump = random.pick([Jump.Released, Jump.Pressed]);
      else if (player.jump === Jump.Pressed) player.jump = random.pick([Jump.Held, Jump.Released]);
      return trial.step(player.state, player.jump) && player.state.outcome === 'running';
    });
    for (const reach of reaches) {
      reach.step();
      const missed = crowd.find(({ state }) => !holds(reach, state.hero));
      if (missed) return `seed ${seed}: ${JSON.stringify(missed.state.hero)} in\n${text}`;
    }
    const now = reaches[0]!.x;
    if (reaches.length === 1 && now > joinsAt && !isNearCable(course, 0, now))
      reaches.push(Reach.anywhere(course, 0, now));
  }
  return null;
}

sweep({ sample: 8, full: 250 }, (seeds) => {
  test(`it holds every hero that is played through ${seeds} jumbles of every symbol`, () => {
    for (const seed of range(1, seeds)) expect(firstMissed(seed)).toBeNull();
  });
});
