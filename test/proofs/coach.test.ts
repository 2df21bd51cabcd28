import { advise } from '../../src/core/coach/advise';
import { keptCourse } from '../../src/core/coach/kept-course';
import { safeSpotBefore } from '../../src/core/coach/rewind';
import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { range } from '../../src/core/physics/numbers';
import type { Assists } from '../../src/core/replay/assists';
import { seconds, TILE } from '../../src/core/rules/units';
import type { Ruleset } from '../../src/core/rulesets/ruleset';
import { RULESETS } from '../../src/core/rulesets/table';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import { faultsOf, isFairFrom, sloppyRun } from '../core/coach/deaths';
import { stretchesUnder } from '../support/endless';
import { sweep } from '../support/sweep';

function coach(seeds: number[], assists?: Assists, ruleset?: Ruleset) {
  const cases = seeds.map((seed) => {
    const { recording, death } = sloppyRun(seed, assists, ruleset);
    const advice = advise(recording);
    const faults = advice ? faultsOf(recording, advice, death) : [];
    expect({ seed, faults }).toEqual({ seed, faults: [] });
    return { death, advice };
  });
  const advised = cases.flatMap(({ advice }) => advice ?? []);
  expect(advised.length).toBeGreaterThanOrEqual(0.9 * seeds.length);
  return { deaths: cases.map(({ death }) => death), advised };
}

const DEATHS = {
  sample: { count: 19, harms: ['fall', 'wall'] },
  // Crows, vents and being stuck end few runs, so the unit tests have a death by each.
  full: { count: 200, harms: ['drone', 'fall', 'rat', 'spikes', 'wall'] },
};

sweep(DEATHS, ({ count, harms }) => {
  test(`at least 90% of ${count} deaths get advice, and all of it survives when replayed`, () => {
    const { deaths } = coach(range(1, count));
    expect(deaths.map(({ lastHarm }) => lastHarm)).toEqual(expect.arrayContaining(harms));
    expect(deaths.filter(({ tick }) => tick < seconds(90)).length).toBeGreaterThan(count / 20);
    expect(deaths.filter(({ tick }) => tick > seconds(180)).length).toBeGreaterThan(count / 20);
  });
});

sweep({ sample: range(1, 7), full: range(1, 60) }, (seeds) => {
  test('so it is under rules 2, where flings and Zoomies come before the death', () => {
    const { deaths } = coach(seeds, undefined, RULESET_2);
    expect(
      deaths.filter(({ falls, lastHarm }) => falls > Number(lastHarm === 'fall')).length,
    ).toBeGreaterThan(0);
  });
});

sweep({ sample: range(201, 205), full: range(201, 215) }, (seeds) => {
  test('with holding made automatic, advice never lets go and never speaks of holding', () => {
    const { advised } = coach(seeds, { speedPercent: 100, autoHold: true });
    for (const { words, presses } of advised) {
      expect(words).not.toMatch(/hold|let go/i);
      expect(presses.slice(1).map(([down]) => down)).toEqual(
        presses.slice(0, -1).map(([, up]) => up),
      );
    }
  });
});

sweep({ sample: [2], full: range(1, 4) }, (seeds) => {
  test.each(RULESETS)(
    'under rules $rules.id, Practise begins on a fair spot a few seconds back',
    (ruleset) => {
      const metres = 1800;
      const spots = seeds.flatMap((seed) => {
        const course = keptCourse(new EndlessCourse(seed, { ruleset }));
        const proof = stretchesUnder(ruleset, seed, metres + 200).flatMap(({ presses }) => presses);
        return range(1, 25).map((place) => {
          const x = (place * metres * TILE) / 25;
          const spot = safeSpotBefore(course, proof, { area: 0, x });
          const { isFair, calm, room } = isFairFrom(course, proof, spot, x + 20 * TILE);
          expect({ seed, place, isFair }).toEqual({ seed, place, isFair: true });
          return { lead: (x - spot.x) / spot.speed, calm, room };
        });
      });
      const share = (isSo: (spot: (typeof spots)[number]) => unknown) =>
        spots.filter(isSo).length / spots.length;
      expect(share(({ lead }) => lead >= seconds(2.5) && lead < seconds(10))).toBe(1);
      expect(share(({ lead }) => lead <= seconds(5))).toBeGreaterThan(0.8);
      expect(share(({ calm }) => calm >= seconds(0.5))).toBeGreaterThan(0.7);
      expect(share(({ room }) => room)).toBeGreaterThan(0.1);
    },
  );
});
