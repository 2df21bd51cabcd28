// Rules 2: nights of four districts, which end at home.

import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { DISTRICTS } from '../../../src/core/level/districts';
import { range } from '../../../src/core/physics/numbers';
import { speedOfTier } from '../../../src/core/rules/rules';
import { seconds } from '../../../src/core/rules/units';
import { RULESET_2 as ruleset } from '../../../src/core/rulesets/v2';
import { RUNNING } from '../../../src/core/sim/input';
import { wayHomeOf } from '../../../src/core/sim/looking-ahead';
import { PressPlayer } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { sweep } from '../../support/sweep';

/** Plays the proven line on one heart, and notes each district and each coming home. */
function throughNights(seed: number, nights: number) {
  const run = new Run(new EndlessCourse(seed, { ruleset }));
  const [{ state, world }, player] = [run, new PressPlayer(provenLine(seed, { ruleset }))];
  const legs: { district: string; ticks: number; speed: number }[] = [];
  const homes: { hearts: number; points: number; share: number }[] = [];
  let share = 0;
  state.hearts = 1;
  world.listener = (event, _x, _y, points) =>
    event === 'home' && homes.push({ hearts: state.hearts, points, share });
  while (homes.length < nights && state.outcome === 'running') {
    const { district, speed, things } = world.current.plan;
    const isHouse = things[0]?.kind === 'home';
    if (legs.at(-1)?.district !== district) legs.push({ district, ticks: 0, speed });
    Object.assign(legs.at(-1)!, { ticks: legs.at(-1)!.ticks + Number(!isHouse), speed });
    share = Math.max(share, wayHomeOf(run)!.share);
    run.step(RUNNING[player.jumpAt(state.tick)]);
  }
  return { legs, homes, state };
}

sweep({ sample: [1], full: range(1, 12) }, (seeds) => {
  test.each(seeds)(
    'seed %i has four districts of 35 to 45 s a night, and gets faster for two',
    (seed) => {
      const { legs, homes, state } = throughNights(seed, 3);
      expect(state.hits).toBe(0);
      for (const night of range(0, 2)) {
        const districts = legs.slice(4 * night, 4 * night + 4).map(({ district }) => district);
        expect(districts.sort()).toEqual([...DISTRICTS].sort());
      }
      expect(legs.filter(({ ticks }) => ticks < seconds(35) || ticks > seconds(45))).toEqual([]);
      const tiers = [1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4];
      expect(legs.map(({ speed }) => speed)).toEqual(
        tiers.map((tier) => speedOfTier(ruleset.rules, tier)),
      );
      expect(homes.map(({ hearts }) => hearts)).toEqual([2, 3, 3]);
      expect(homes[0]!.points).toBeGreaterThanOrEqual(ruleset.rules.homePoints!);
      expect(homes[0]!.share).toBeGreaterThan(0.95);
    },
  );
});

const platformsOf = (seed: number, teaches?: boolean) =>
  new EndlessCourse(seed, { ruleset, teaches }).platformsAround(0, 0);

test('any district may come first', () => {
  const firsts = range(1, 30).map((seed) => platformsOf(seed)[0]!.plan.district);
  expect(new Set(firsts)).toEqual(new Set(DISTRICTS));
});

test('only a course that teaches has lessons', () => {
  const lessons = (teaches: boolean) =>
    platformsOf(1, teaches).flatMap(({ things }) => things.filter(({ kind }) => kind === 'lesson'));
  expect([lessons(true).length > 0, lessons(false)]).toEqual([true, []]);
});
