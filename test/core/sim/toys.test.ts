// The cable, the lift and the umbrella.

import fc from 'fast-check';
import { allRooms } from '../../../src/core/courses/endless/rooms';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { readSketch } from '../../../src/core/level/read-sketch';
import { writeLevel } from '../../../src/core/level/write-level';
import { range } from '../../../src/core/physics/numbers';
import { Random } from '../../../src/core/rules/random';
import { TIER_COUNT } from '../../../src/core/rules/rules';
import { CABLE, UMBRELLA } from '../../../src/core/rules/toys';
import { TILE } from '../../../src/core/rules/units';
import { RULESET_2 } from '../../../src/core/rulesets/v2';
import { Jump, type Input, type Steer } from '../../../src/core/sim/input';
import { Run } from '../../../src/core/sim/run';
import { levelOfRoom } from '../../support/endless';
import { drawnLevel, Scene } from '../support/scene';

const { rules } = RULESET_2;

function* randomInputs(random: Random, steering = false): Generator<Input, never> {
  let [isDown, steer] = [false, 1 as Steer];
  const eagerness = random.between(1, 12);
  for (;;) {
    if (steering && random.chance(4)) steer = random.pick<Steer>([-1, 0, 1, 1]);
    const wasDown = isDown;
    if (random.chance(isDown ? 10 : eagerness)) isDown = !isDown;
    yield { steer, jump: !isDown ? Jump.Released : wasDown ? Jump.Held : Jump.Pressed };
  }
}

describe('a cable', () => {
  const WIRE = `
    @............................F
    ###________________________###`;

  test('swaps the cat between top and underside at each tap, however long', () => {
    const scene = new Scene(WIRE).runTo(80);
    const heights = [1, 20, 3].map((ticks) => scene.press(ticks).step(20).hero.y - TILE);
    expect(heights).toEqual([CABLE.hang, 0, CABLE.hang]);
    expect([scene.count('swing'), scene.count('jump')]).toEqual([3, 0]);
  });

  test('gives the fish beneath it to a hanging cat, and to no other', () => {
    const map = `${WIRE}\n    ###............o...........###`;
    const scenes = [new Scene(map).runTo(80).press(), new Scene(map)];
    expect(scenes.map((scene) => scene.toEnd().count('fish'))).toEqual([1, 0]);
  });

  test('brings a hanging cat up by itself before a wall', () => {
    const scene = new Scene(WIRE).runTo(80).press().toEnd();
    expect([scene.state.outcome, scene.state.hits]).toEqual(['finished', 0]);
  });

  test.each([
    ['over hanging spikes', '.', 'v', false],
    ['under standing spikes', '^', '.', true],
  ])('makes a near miss of passing %s, and a hit of the other side', (_, above, below, hangs) => {
    const map = `
      @..............${above}.............F
      ###________________________###
      ###............${below}...........###`;
    const play = (isHanging: boolean) => {
      const scene = new Scene(map, { rules }).runTo(80);
      if (isHanging) scene.press();
      return scene.toEnd();
    };
    expect([play(hangs).state.hits, play(hangs).count('close')]).toEqual([0, 1]);
    expect(play(!hangs).state.hits).toBe(1);
  });
});

describe('an umbrella', () => {
  const DROP = ['@.j' + '.'.repeat(36) + 'F', '###', ...range(1, 8).map(() => '.'), '#'.repeat(40)];
  const falling = () =>
    new Scene(DROP.join('\n'), { rules }).until(({ hero }) => hero.graceLeft === 0);

  test('glides while the thumb is down, drops when it lifts, and opens again', () => {
    const scene = falling();
    expect(scene.press(20).hero.vy).toBe(UMBRELLA.glideSpeed);
    expect(scene.step(8).hero.vy).toBeGreaterThan(2 * UMBRELLA.glideSpeed);
    expect(scene.press(20).hero.vy).toBe(UMBRELLA.glideSpeed);
    expect(scene.count('airJump')).toBe(0);
  });

  test('is gone at the next landing', () => {
    const scene = falling().untilTold('land').step(5);
    expect(scene.hero.umbrella).toBe(false);
    expect(scene.press(12).step(8).press().count('airJump')).toBe(1);
  });
});

describe('a lift', () => {
  /** Lifts of any size, direction and kind, side by side and one over another, above a floor. */
  function randomLifts(random: Random) {
    const [columns, rows] = [70, 14];
    const cells = range(1, rows).map(() => [...'.'.repeat(columns)]);
    for (let column = 3; column < columns - 16; column += random.between(1, 9)) {
      const [row, width] = [random.between(6, rows - 1), random.between(2, 12)];
      const trip = random.between(-5, Math.min(5, rows - 1 - row));
      const path = range(0, Math.abs(trip)).map((step) => row + step * Math.sign(trip));
      // Clear of the others, so that no path is taken for another lift's.
      const near = [
        ...cells.slice(row - 1, row + 2).map((line) => line.slice(column - 1, column + width + 1)),
        ...path.flatMap((at) => [-1, 0, 1].map((down) => cells[at + down]?.[column] ?? '.')),
      ];
      if (near.flat().some((cell) => cell !== '.')) continue;
      for (const at of path) cells[at]![column] = '|';
      cells[row]!.fill(random.pick(['l', 't']), column, column + width);
    }
    Object.assign(cells[rows - 1]!, { 0: '@', [columns - 1]: 'F' });
    return [...cells.map((line) => line.join('')), '#'.repeat(columns)].join('\n');
  }

  /** Gives what happened on each tick between the cat and each lift that it was over or under. */
  function* encounters(seed: number, steering: boolean) {
    const random = new Random(seed);
    const tier = random.between(1, TIER_COUNT);
    const { run, hero } = new Scene(randomLifts(random), { tier, steering, rules });
    const { world, state } = run;
    const isAbreast = ({ x, to }: { x: number; to: number }) =>
      Math.abs(hero.x - x - to / 2) < (to + rules.body.width) / 2;
    const inputs = randomInputs(random, steering);
    while (state.outcome === 'running' && state.tick < 600) {
      const before = world.current.lifts
        .filter(isAbreast)
        .map((lift) => ({ lift, wasOver: world.topOf(lift) - hero.y }));
      const [wasGrounded, wasWaiting] = [hero.grounded, hero.bufferLeft > 0];
      const input = inputs.next().value;
      run.step(input);
      const isIdle = wasGrounded && !wasWaiting && input.jump !== Jump.Pressed;
      for (const { lift, wasOver } of before.filter(({ lift }) => isAbreast(lift)))
        yield { wasOver, isOver: world.topOf(lift) - hero.y, isIdle, hero, tick: state.tick };
    }
  }

  describe.each([false, true])('with steering %s', (steering) => {
    const forAll = (check: (seed: number) => void) =>
      fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 1, numRuns: 60 });

    test('never passes through the cat, or lets it through', () => {
      let contacts = 0;
      forAll((seed) => {
        const met = [...encounters(seed, steering)];
        contacts += met.filter(({ isOver }) => isOver === 0).length;
        expect(met.find(({ wasOver, isOver }) => wasOver >= 0 && isOver < 0)?.tick).toBeUndefined();
      });
      expect(contacts).toBeGreaterThan(500);
    });

    test('never shakes off a cat that stands on it', () => {
      forAll((seed) => {
        for (const { wasOver, isIdle, hero, tick } of encounters(seed, steering))
          if (wasOver === 0 && isIdle && !hero.grounded) throw new Error(`Off on tick ${tick}.`);
      });
    });
  });

  test('carries the cat to the end of its path', () => {
    const scene = new Scene(`
      ...................F
      ...|...........#####
      ...|...........#####
      @..|...........#####
      ###tttttttttttt#####`).toEnd();
    expect([scene.state.outcome, scene.state.hits, scene.hero.y]).toEqual(['finished', 0, TILE]);
  });

  test.each(['..#.....', '....#...', '.......#'])('is refused under a ceiling at %s', (roof) => {
    expect(() => drawnLevel(`${roof}\n...|....\n@..|....F\n###llll##`)).toThrow(/ceiling/);
  });
});

describe.each(RULESET_2.pacing.nights!.toys)('the %s', (toy) => {
  const rooms = allRooms({ ruleset: RULESET_2 }).filter(
    ({ elements, setPiece }) => elements.has(toy) && !setPiece,
  );

  test('has at least five rooms, from calm to hard', () => {
    expect(rooms.length).toBeGreaterThanOrEqual(5);
    expect(new Set(rooms.map(({ level }) => level.pace)).size).toBe(3);
  });

  test.each(rooms.filter(({ level }) => level.pace === 'rest'))(
    'is learnt in $name, where a cat that does nothing is safe',
    ({ name }) => {
      for (const tier of range(1, TIER_COUNT)) {
        const { outcome, hits } = new Run(new LevelCourse(levelOfRoom(name), tier, rules)).play([]);
        expect([outcome, hits]).toEqual(['finished', 0]);
      }
    },
  );
});

test.each([
  ['#====#', 1],
  ['#____#', 2],
  ['#llll#', 2],
])('a level on %s is written as format %i', (floor, format) => {
  const written = writeLevel(readSketch(`whisker level 2\nmap\n@....f\n${floor}`));
  expect(written.split('\n')[0]).toBe(`whisker level ${format}`);
});
