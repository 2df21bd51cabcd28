import { dailyCourse, dailyLine } from '../../../src/core/courses/daily';
import { dailyNight, medalsFor, twistOn, wayHome } from '../../../src/core/courses/daily-night';
import { elementsOf } from '../../../src/core/courses/endless/elements';
import { allRooms } from '../../../src/core/courses/endless/rooms';
import { Tile } from '../../../src/core/level/tiles';
import { range } from '../../../src/core/physics/numbers';
import { checkProof } from '../../../src/core/prover/check-proof';
import { compareEndings } from '../../../src/core/replay/course-kinds';
import { Random } from '../../../src/core/rules/random';
import { FAIR_MARGIN } from '../../../src/core/rules/rules';
import { seconds } from '../../../src/core/rules/units';
import type { TwistId } from '../../../src/core/rulesets/daily-plan';
import { RULESET_1 } from '../../../src/core/rulesets/v1';
import { RULESET_2 as ruleset } from '../../../src/core/rulesets/v2';
import { DAILY_2 } from '../../../src/core/rulesets/v2/daily';
import type { Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { shifted } from '../../support/endless';
import { sweep } from '../../support/sweep';
import { daily, recorded } from '../progress/runs';

/** 2027. */
const YEAR = range(20_819, 20_819 + 364);
const dayOf = (id: TwistId) => YEAR.find((day) => twistOn(day, DAILY_2).id === id)!;
const ONE_OF_EACH = DAILY_2.twists.map(({ id }) => dayOf(id));

const nightOn = (day: number) => dailyNight(day, ruleset)!;
const platformsOn = (day: number) => wayHome(nightOn(day).seed, nightOn(day).ruleset);
const runOn = (day: number) => new Run(dailyCourse(day, { ruleset }));

function lineOn(day: number): Press[] {
  const presses: Press[] = [];
  for (const press of dailyLine(day, { ruleset })) {
    if (press[0] > seconds(110)) break;
    presses.push(press);
  }
  return presses;
}

test('in ten years no twist comes on two days running, or stays away for a month', () => {
  const ids = range(DAILY_2.firstDay, DAILY_2.firstDay + 3652).map(
    (day) => twistOn(day, DAILY_2).id,
  );
  expect(ids.filter((id, index) => id === ids[index - 1])).toEqual([]);
  const monthly = ids.slice(28).map((_, index) => new Set(ids.slice(index, index + 28)).size);
  expect(Math.min(...monthly)).toBe(DAILY_2.twists.length);
  expect(DAILY_2.twists.length).toBeGreaterThanOrEqual(8);
});

sweep({ sample: ONE_OF_EACH, full: YEAR }, (days) => {
  test.each(days)('day %i ends at home after about 90 s, unhurt with 50 ms of error', (day) => {
    const end = runOn(day).play(shifted(lineOn(day), FAIR_MARGIN, new Random(day)));
    expect(end).toMatchObject({ outcome: 'finished', hits: 0, tally: { nights: 1 } });
    expect(Math.abs(end.tick - seconds(90))).toBeLessThan(seconds(15));
    expect(platformsOn(day).some(({ plan }) => plan.setPiece)).toBe(true);
    const { medalScores } = nightOn(day);
    expect(medalScores.map((score) => medalsFor(nightOn(day), score - 1))).toEqual([0, 1, 2, 3]);
  });
});

// The sample is the one twist that adds something to the generator's roofs.
sweep({ sample: [dayOf('crumbling')], full: YEAR }, (days) => {
  test.each(days)("day %i's line holds under every shift", (day) => {
    expect(checkProof({ course: dailyCourse(day, { ruleset }) }, lineOn(day))).toBe(true);
  });
});

describe('the twist', () => {
  const roofsOn = (id: TwistId) => platformsOn(dayOf(id)).filter(({ plan }) => !plan.room);

  test('of one heart ends the run at the first slip', () => {
    expect(runOn(dayOf('one-heart')).play([])).toMatchObject({ outcome: 'dead', hits: 1 });
  });

  test('of top speed has it from the first roof', () => {
    const speeds = platformsOn(dayOf('top-speed')).map(({ plan }) => plan.arrivalSpeed);
    expect(new Set(speeds)).toEqual(new Set(ruleset.rules.tierSpeeds.slice(-1)));
  });

  test.each([
    ['rats', 'rat'],
    ['crows', 'crow'],
  ] as const)('of %s has a swarm of them on the roofs, and no other foe', (id, kind) => {
    const foes = roofsOn(id).flatMap(({ things }) =>
      things.filter(({ type }) => type.role === 'hazard'),
    );
    expect(new Set(foes.map((foe) => foe.kind))).toEqual(new Set([kind]));
    expect(foes.length).toBeGreaterThan(12);
  });

  test.each([
    ['cables', ['cable']],
    ['ups-and-downs', ['lift', 'umbrella']],
  ] as const)('of %s has room after room of its toys', (id, toys) => {
    const names = platformsOn(dayOf(id)).flatMap(({ plan }) => (!plan.setPiece && plan.room) || []);
    const rooms = allRooms({ ruleset }).filter(({ name }) => names.includes(name));
    expect(names.length).toBeGreaterThan(6);
    expect(rooms.filter(({ area }) => !toys.some((toy) => elementsOf(area).has(toy)))).toEqual([]);
  });

  test('of rotten roofs makes whole roofs into slabs', () => {
    const slabs = roofsOn('crumbling').filter((roof) => roof.tileAt(0, 1) === Tile.Crumbling);
    expect(slabs.length).toBeGreaterThan(15);
  });

  test("of a power cut lights at least a second's running", () => {
    const day = dayOf('power-cut');
    const fastest = Math.max(...platformsOn(day).map(({ plan }) => plan.speed));
    expect(nightOn(day).ruleset.rules.lamp!.reach).toBeGreaterThanOrEqual(fastest * seconds(1));
  });

  test('of dog days has no room but chases', () => {
    const rooms = platformsOn(dayOf('chase')).filter(({ plan }) => plan.room);
    expect(rooms.filter(({ plan }) => plan.setPiece === 'chase').length).toBeGreaterThan(4);
    expect(rooms.filter(({ plan }) => !plan.setPiece).length).toBeLessThan(2);
  });

  test('of close shaves pays for nothing else', () => {
    const run = runOn(dayOf('near-misses'));
    let paid = 0;
    run.world.listener = (event, _x, _y, points) => {
      if (['close', 'closer', 'whisker'].includes(event)) paid += points;
    };
    const { score, tally } = run.play(lineOn(dayOf('near-misses')));
    expect([score, score > 0, tally!.fish > 0]).toEqual([paid, true, true]);
  });

  test('of fish pays most for them', () => {
    const run = runOn(dayOf('fish'));
    let paid = 0;
    run.world.listener = (event, _x, _y, points) => (paid += event === 'fish' ? points : 0);
    expect(run.play(lineOn(dayOf('fish'))).score).toBeLessThan(2 * paid);
  });

  test('of catnip gives even the safe line the Zoomies', () => {
    const days = YEAR.filter((day) => twistOn(day, DAILY_2).id === 'catnip').slice(0, 3);
    const counts = days.map((day) => runOn(day).play(lineOn(day)).tally!.zoomies);
    expect(Math.max(...counts)).toBeGreaterThan(0);
  });
});

test('the higher score is the better with or without a finish, but under rules 1 a win is', () => {
  const home = { isFinished: true, ticks: seconds(90), score: 3000 };
  const fallen = { isFinished: false, ticks: seconds(60), score: 3001 };
  const leads = [1, 2].map((rules) =>
    compareEndings(recorded(daily(9), [], { rules }), home, fallen),
  );
  expect(leads).toEqual([1, -1]);
  expect(dailyNight(9, RULESET_1)).toBeUndefined();
});
