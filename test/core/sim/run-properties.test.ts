// What holds for every run, tried on seeded random levels with random input.

import fc from 'fast-check';
import { isMasonry, Tile } from '../../../src/core/level/tiles';
import { emptyBox } from '../../../src/core/physics/box';
import { range } from '../../../src/core/physics/numbers';
import { Random } from '../../../src/core/rules/random';
import { RULES, speedOfTier, TIER_COUNT } from '../../../src/core/rules/rules';
import { seconds } from '../../../src/core/rules/units';
import { RULES_2 } from '../../../src/core/rulesets/v2/numbers';
import { Hero } from '../../../src/core/sim/hero';
import { Jump, type Input, type Steer } from '../../../src/core/sim/input';
import { Run } from '../../../src/core/sim/run';
import { RunState } from '../../../src/core/sim/run-state';
import { Tally } from '../../../src/core/sim/tally';
import { Scene } from '../support/scene';

const COLUMNS = 30;
const ROWS = 7;
const TICKS = seconds(8);

/** Open sky with runs of every tile and thing in it, over a roof with holes, and a cellar. */
function randomLevel(random: Random): string {
  const cells = (count: number, symbols: string, percent: number) => {
    let row = '';
    while (row.length < count) {
      const symbol = random.chance(percent) ? random.pick([...symbols]) : '.';
      row += symbol.repeat(random.between(1, 3));
    }
    return row.slice(0, count);
  };
  const clutter = random.between(2, 25);
  const sky = range(1, ROWS).map(() => cells(COLUMNS, '###==%%gsi~uw<>^vodc', clutter));
  const floor = `####${cells(COLUMNS - 4, '######=%%gsi~', 92)}`;
  const street = [...cells(COLUMNS - 6, '#^~ugorrr!:+', clutter)].map((symbol, index) =>
    'r!:+'.includes(symbol) && floor[index + 4] !== '#' ? '.' : symbol,
  );
  const cellar = '\ndoor cellar\narea cellar\nmap\n.@..o..F.\n#########';
  const hasDoor = random.chance(25);
  const start = hasDoor ? '.@.N' : '.@..';
  return [...sky, `${start}${street.join('')}F.`, floor].join('\n') + (hasDoor ? cellar : '');
}

function randomInputs(random: Random, steering: boolean): Input[] {
  let isDown = false;
  let steer: Steer = 1;
  return range(1, TICKS).map(() => {
    if (steering && random.chance(5)) steer = random.pick<Steer>([-1, 0, 1, 1]);
    const wasDown = isDown;
    if (random.chance(9)) isDown = !isDown;
    return { steer, jump: !isDown ? Jump.Released : wasDown ? Jump.Held : Jump.Pressed };
  });
}

function trialOf(seed: number, steering: boolean, rules = RULES) {
  const random = new Random(seed);
  const tier = random.between(1, TIER_COUNT);
  const scene = new Scene(randomLevel(random), { tier, steering, rules });
  return { scene, tier, inputs: randomInputs(random, steering) };
}

type Trial = ReturnType<typeof trialOf>;

const forAllRuns = (steering: boolean, check: (trial: Trial) => void, rules = RULES) =>
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => check(trialOf(seed, steering, rules))),
    { seed: 1, numRuns: 100 },
  );

/** Fails with the first tick after which something is not so. */
function expectAlways({ scene, inputs }: Trial, isSo: () => boolean) {
  const failingTick = inputs.findIndex((input) => {
    if (scene.state.outcome !== 'running') return false;
    scene.run.step(input);
    return !isSo();
  });
  expect(failingTick).toBe(-1);
}

function isInsideSolid({ run: { world }, hero }: Scene) {
  const { x, y, width, height } = hero.bodyBox(RULES, emptyBox());
  const platform = world.current;
  // The body is smaller than a tile, so here its corners are enough.
  return [x, x + width - 1].some((cornerX) =>
    [y, y + height - 1].some((cornerY) => {
      const tile = world.standingTile(
        platform,
        platform.columnAt(cornerX),
        platform.rowAt(cornerY),
      );
      return isMasonry(tile) || tile === Tile.Crumbling;
    }),
  );
}

const isWhole = (value: unknown) =>
  typeof value !== 'number' || (Number.isInteger(value) && !Object.is(value, -0));

describe.each([
  ['running', false, RULES],
  ['steering', true, RULES],
  ['running under rules 2', false, RULES_2],
  ['steering under rules 2', true, RULES_2],
])('%s', (_name, steering, rules) => {
  const forAll = (check: (trial: Trial) => void) => forAllRuns(steering, check, rules);

  test('the hero is never inside a solid unless flung, nor outside its area', () => {
    forAll((trial) => {
      const { scene } = trial;
      expectAlways(trial, () => {
        const { x, width } = scene.hero.bodyBox(RULES, emptyBox());
        const { left, right } = scene.run.area;
        return (!!scene.state.fling || !isInsideSolid(scene)) && left <= x && x + width <= right;
      });
    });
  });

  test('every number in the state is whole, and never -0', () => {
    forAll((trial) => {
      const { state, hero, tally } = trial.scene;
      expectAlways(trial, () => [state, hero, tally].every((o) => Object.values(o).every(isWhole)));
    });
  });

  test('a copy goes on exactly like its original, in another run and without disturbing it', () => {
    forAll(({ scene, inputs }) => {
      const cut = scene.course.level.areas[0].things.length + 30;
      const [before, after] = [inputs.slice(0, cut), inputs.slice(cut)];
      before.forEach((input) => scene.run.step(input));
      const other = new Run(scene.course, { steering });
      other.state = scene.state.clone();
      const atCut = JSON.stringify(scene.state);
      after.forEach((input) => other.step(input));
      expect(JSON.stringify(scene.state)).toBe(atCut);
      after.forEach((input) => scene.run.step(input));
      expect(other.state).toEqual(scene.state);
    });
  });
});

test("an unhurt running hero's x depends on the tick alone", () => {
  forAllRuns(false, (trial) => {
    const { state, hero } = trial.scene;
    const speed = speedOfTier(RULES, trial.tier);
    const startX = hero.x;
    expectAlways(trial, () => {
      const isOnTime = state.distance === state.tick * speed;
      const isInPlace = hero.x === startX + state.distance || trial.scene.count('door') > 0;
      return state.hits > 0 || (isOnTime && isInPlace);
    });
  });
});

test('until its first mishap under rules 1, a hero moves just so under rules 2, in Zoomies or not', () => {
  const isSameWithZoomies = (seed: number, zoomLeft: number) => {
    const [old, { scene }] = [trialOf(seed, false), trialOf(seed, false, RULES_2)];
    scene.tally.zoomLeft = zoomLeft;
    for (const input of old.inputs) {
      old.scene.run.step(input);
      scene.run.step(input);
      if (old.scene.state.hits > 0 || old.scene.state.outcome !== 'running') break;
      if (JSON.stringify(scene.hero) !== JSON.stringify(old.scene.hero)) return false;
    }
    return true;
  };
  fc.assert(fc.property(fc.noShrink(fc.nat()), fc.constantFrom(0, TICKS), isSameWithZoomies), {
    seed: 1,
    numRuns: 200,
  });
});

test('every running hero finishes or dies, whatever is pressed', () => {
  forAllRuns(false, ({ scene, inputs }) => {
    // With hearts to spare, a hero that is boxed in can end only by stalling.
    scene.state.hearts = 1000;
    for (let tick = 0; tick < seconds(30); tick++) scene.run.step(inputs[tick % TICKS]!);
    expect(scene.state.outcome).not.toBe('running');
  });
});

test('those runs meet nearly everything that can happen', () => {
  const seen = new Set<string | null>();
  forAllRuns(false, ({ scene, inputs }) => {
    inputs.forEach((input) => scene.run.step(input));
    scene.log.forEach(({ event }) => seen.add(event));
    seen.add(scene.state.lastHarm);
  });
  const events =
    'airJump bump spring splash swim shatter crumble fish graze checkpoint door finish';
  const harms = 'fall wall spikes drone crow';
  expect(`${events} ${harms}`.split(' ').filter((name) => !seen.has(name))).toEqual([]);
});

test.each([
  ['hero', () => new Hero()],
  ['tally', () => new Tally()],
  ['run state', () => new RunState(new Tally())],
])('copying a %s misses no field', (_name, make) => {
  const original = make();
  for (const [field, value] of Object.entries(original)) {
    const isCopiedApart =
      value instanceof Hero || value instanceof Tally || field === 'lastFooting';
    if (!isCopiedApart) Object.assign(original, { [field]: `a value for ${field}` });
  }
  expect(make().copyFrom(original as never)).toEqual(original);
});
