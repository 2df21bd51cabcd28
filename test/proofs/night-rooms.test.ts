// The rooms of rules 2, as an endless run weaves them in.

import { LARGEST_SEED, EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { range } from '../../src/core/physics/numbers';
import { proveEndless } from '../../src/core/prover/prove';
import { Random } from '../../src/core/rules/random';
import { FAIR_MARGIN, speedOfTier } from '../../src/core/rules/rules';
import { seconds } from '../../src/core/rules/units';
import { RULESET_2 as ruleset } from '../../src/core/rulesets/v2';
import { OPENERS } from '../../src/core/rulesets/v2/openers';
import { Run } from '../../src/core/sim/run';
import { checkJoins, shifted, stretchesUnder, ticksAt } from '../support/endless';
import { sweep } from '../support/sweep';

const rooms = allRooms({ ruleset });
const FIRST_MINUTE_METRES = 460;
const THREE_NIGHTS_METRES = 5000;

/** Each platform of a seed, with the tick on which the proven line enters it. */
function timetableOf(seed: number, metres: number) {
  const plans = stretchesUnder(ruleset, seed, metres).map(({ plan }) => plan);
  const ticks = ticksAt(
    ruleset,
    seed,
    plans.map(({ entry }) => entry.x),
  );
  return plans.map((plan, index) => ({ ...plan, tick: ticks[index]! }));
}

test.each([0, 107, LARGEST_SEED - 19])(
  '20 seeds in a row from %i have each opener once',
  (first) => {
    const firstRooms = range(first, first + 19).map(
      (seed) => stretchesUnder(ruleset, seed, 40).find(({ plan }) => plan.room)?.plan.room,
    );
    expect(firstRooms.sort()).toEqual(Object.values(OPENERS).flat().sort());
  },
);

test('40 seeds each meet a room within 8 s, and at least 35 rooms in their first minutes', () => {
  const met = range(1, 40).map((seed) =>
    timetableOf(seed, FIRST_MINUTE_METRES).filter(({ room, tick }) => room && tick < seconds(60)),
  );
  expect(Math.max(...met.map(([first]) => first!.tick))).toBeLessThanOrEqual(seconds(8));
  expect(new Set(met.flat().map(({ room }) => room)).size).toBeGreaterThanOrEqual(35);
});

sweep({ sample: range(1, 4), full: range(1, 40) }, (seeds) => {
  test.each(seeds)('seed %i begins a high road at least every 20 s for two nights', (seed) => {
    const timetable = timetableOf(seed, THREE_NIGHTS_METRES);
    const end = timetable.find(({ wayHome }) => wayHome!.night > 2)!.tick;
    const starts = timetable
      .filter(({ things, tick }) => tick < end && things.some(({ kind }) => kind === 'prize'))
      .map(({ tick }) => tick);
    const waits = [...starts, end].map((tick, index) => tick - (starts[index - 1] ?? 0));
    expect(Math.max(...waits)).toBeLessThanOrEqual(seconds(20));
  });
});

const TOURS = {
  sample: { seeds: [1], mustMeet: [] },
  full: { seeds: range(1, 200), mustMeet: rooms },
};

sweep(TOURS, ({ seeds, mustMeet }) => {
  test('each room, at each speed that it turns up at, is fair from the roof before to the one after', () => {
    const { met, unfair } = checkJoins(ruleset, seeds, THREE_NIGHTS_METRES);
    expect(unfair).toEqual([]);
    expect(met.size).toBeGreaterThan(0);
    const neverMet = mustMeet.filter(
      ({ name, level }) =>
        !level.tiers.some((tier) => met.has(`${name} at ${speedOfTier(ruleset.rules, tier)}`)),
    );
    expect(neverMet.map(({ name }) => name)).toEqual([]);
  });
});

sweep({ sample: [0xffffffff], full: [...range(0, 28), 0xffffffff] }, (seeds) => {
  test.each(seeds)('seed %i over 3,000 m is fair, and not trivial', (seed) => {
    const { verdict, presses } = proveEndless(seed, 3000, { ruleset });
    expect(verdict).toBe('fair');

    const random = new Random(seed);
    const unhurtFinishes = (most: number) =>
      range(1, 5).filter(() => {
        const run = new Run(new EndlessCourse(seed, { ruleset, metres: 3000 }));
        const { outcome, hits } = run.play(shifted(presses, most, random));
        return outcome === 'finished' && hits === 0;
      }).length;
    expect(unhurtFinishes(FAIR_MARGIN)).toBe(5);
    expect(unhurtFinishes(15)).toBe(0);
  });
});
