// The rooms of rules 2, as an endless run weaves them in.

import { SET_PIECES, type SetPiece } from '../../src/core/content/set-pieces';
import { LARGEST_SEED, EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { DISTRICTS } from '../../src/core/level/districts';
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
const nights = ruleset.pacing.nights!;
const FIRST_MINUTE_METRES = 460;
const TWO_NIGHTS_METRES = 3400;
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

sweep({ sample: range(1, 4), full: range(1, 16) }, (seeds) => {
  describe.each(seeds)('for two nights, seed %i', (seed) => {
    let timetable: ReturnType<typeof timetableOf>;
    beforeAll(() => {
      timetable = timetableOf(seed, TWO_NIGHTS_METRES).filter(({ wayHome }) => wayHome!.night <= 2);
    });

    test('begins a high road within 20 s of the last prize', () => {
      let lastPrizeTick = 0;
      for (const { things, tick, entry, speed } of timetable) {
        expect(tick - lastPrizeTick).toBeLessThanOrEqual(seconds(20));
        for (const { kind, x } of things)
          if (kind === 'prize') lastPrizeTick = tick + (x - entry.x) / speed;
      }
    });

    test('has a set piece within 40 s, and one in every district', () => {
      const pieces = timetable.filter(({ setPiece }) => setPiece);
      expect(pieces[0]!.tick).toBeLessThan(seconds(40));
      const legs = (plans: typeof timetable) =>
        plans.map(({ wayHome, district }) => `${wayHome!.night} ${district}`);
      expect(new Set(legs(pieces)).size).toBe(2 * DISTRICTS.length);
      expect(pieces.length).toBe(2 * DISTRICTS.length);
      const strays = pieces.filter(
        ({ setPiece, district }) =>
          ![nights.districts[district].setPiece, ...nights.setPieces.wanderers].includes(
            setPiece as SetPiece,
          ),
      );
      expect(strays).toEqual([]);
    });

    test('meets each toy first in a calm room', () => {
      const played = timetable.flatMap(({ room }) => rooms.find(({ name }) => name === room) ?? []);
      const firsts = nights.toys.flatMap(
        (toy) => played.find(({ elements }) => elements.has(toy)) ?? [],
      );
      expect(firsts.length).toBeGreaterThan(0);
      expect(firsts.filter(({ level }) => level.pace !== 'rest').map(({ name }) => name)).toEqual(
        [],
      );
    });
  });
});

test('40 seeds meet every set piece in their first 1,500 m', () => {
  const met = range(1, 40).flatMap((seed) =>
    stretchesUnder(ruleset, seed, 1500).flatMap(({ plan }) => plan.setPiece ?? []),
  );
  expect(new Set(met)).toEqual(new Set(SET_PIECES));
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

sweep({ sample: [0xffffffff], full: [...range(0, 8), 0xffffffff] }, (seeds) => {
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
