// How the hero runs, jumps and falls.

import { range } from '../../../src/core/physics/numbers';
import { RULES, speedOfTier } from '../../../src/core/rules/rules';
import { ms, px, TILE } from '../../../src/core/rules/units';
import { Jump } from '../../../src/core/sim/input';
import { FLAT, Scene } from '../support/scene';

const ROOF = TILE;

const LEDGE = `
  .@...........F
  ###...........
  ..............
  ..............
  ..............`;

test('the states follow a double jump from start to finish', () => {
  const scene = new Scene(FLAT);
  const states = [
    scene.hero.state,
    scene.press().hero.state,
    scene.until(({ hero }) => hero.vy >= 0).hero.state,
    scene.press().step(4).hero.state,
    scene.until(({ hero }) => hero.vy >= 0).hero.state,
    scene.untilTold('land').hero.state,
    scene.toEnd().hero.state,
  ];
  expect(states).toEqual(['run', 'jump', 'fall', 'airJump', 'fall', 'run', 'won']);
  expect(scene.log.map(({ event }) => event)).toEqual(['jump', 'airJump', 'land', 'finish']);
});

test.each([1, 2, 3, 4])('drive against drag builds to exactly the speed of tier %i', (tier) => {
  const scene = new Scene(FLAT, { tier });
  scene.hero.vx = 0;
  const speeds = [0, ...range(1, 30).map(() => scene.step().hero.vx)];
  const gains = speeds.slice(1).map((speed, tick) => speed - speeds[tick]!);
  expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  expect(gains[0]).toBeLessThan(speedOfTier(RULES, tier) / 2);
  expect(speeds.slice(-2)).toEqual([speedOfTier(RULES, tier), speedOfTier(RULES, tier)]);
});

test('a fall speeds up evenly to a terminal speed, which the landing reports', () => {
  const scene = new Scene(FLAT).dropAt(24, -300);
  const speeds = range(1, 30).map(() => scene.step().hero.vy);
  expect(speeds).toEqual(range(1, 30).map((n) => Math.min(n * RULES.gravity, RULES.terminalSpeed)));
  expect(scene.untilTold('land').told('land')[0]!.value).toBe(RULES.terminalSpeed);
  expect(scene.hero.y).toBe(ROOF);
});

test('falling off the bottom ends the run, and nothing moves after that', () => {
  const scene = new Scene(LEDGE).toEnd();
  expect(scene.state).toMatchObject({ outcome: 'dead', lastHarm: 'fall', hero: { state: 'dead' } });
  const end = scene.state.clone();
  expect(scene.press(10).state).toEqual(end);
});

describe('the height of a jump', () => {
  const heightOf = (ticksHeld: number) => new Scene(FLAT).press(ticksHeld).peakAbove(ROOF);

  test('a press leaves the ground on the very next step', () => {
    expect(new Scene(FLAT).press().hero.y).toBeLessThan(ROOF);
  });

  test('a tap clears 1.5 tiles but not 2, however brief', () => {
    expect(heightOf(1)).toBeGreaterThan(1.5);
    expect(heightOf(ms(50))).toBe(heightOf(1));
    expect(heightOf(1)).toBeLessThan(2);
  });

  test('a 200 ms hold clears 3.5 tiles, and no hold clears 4', () => {
    expect(heightOf(ms(200))).toBeGreaterThan(3.5);
    expect(new Scene(FLAT).press().peakAbove(ROOF, Jump.Held)).toBeLessThan(4);
  });

  test('each tick of holding in between goes higher', () => {
    for (const held of range(ms(50), ms(200) - 1)) {
      expect(heightOf(held + 1)).toBeGreaterThan(heightOf(held));
    }
  });

  test('holding through the apex hangs there longer', () => {
    const flight = (jump: Jump) =>
      new Scene(FLAT).press(ms(200)).untilTold('land', jump).state.tick;
    expect(flight(Jump.Held)).toBeGreaterThan(flight(Jump.Released) + 2);
  });

  test('holding on through the landing does not jump again', () => {
    expect(new Scene(FLAT).press(120).count('jump')).toBe(1);
  });
});

describe('the air jump', () => {
  test('there is one, and landing gives it back', () => {
    const scene = new Scene(FLAT).press().step(9).press().step(9).press();
    expect([scene.count('airJump'), scene.hero.airJumps]).toEqual([1, 0]);
    scene.untilTold('land').press().step(9).press();
    expect([scene.count('jump'), scene.count('airJump')]).toEqual([2, 2]);
  });

  test('the count is a rule', () => {
    const scene = new Scene(FLAT, { rules: { ...RULES, airJumps: 2 } });
    for (let press = 0; press < 5; press++) scene.press().step(5);
    expect(scene.count('airJump')).toBe(2);
  });

  test('it rises as far out of a fast fall as out of a slow one', () => {
    const rise = (vy: number) => new Scene(FLAT).dropAt(24, -200, vy).press().peakAbove(px(-200));
    expect(rise(RULES.terminalSpeed)).toBe(rise(0));
    expect(rise(0)).toBeGreaterThan(1.5);
  });

  test('a second finger makes it while the first is still down', () => {
    expect(new Scene(FLAT).press(10).press().hero.state).toBe('airJump');
  });
});

describe('the grace after a ledge', () => {
  /** The press is the nth step after the one on which the hero began to fall. */
  const pressLate = (ticks: number) =>
    new Scene(LEDGE)
      .until(({ hero }) => !hero.grounded)
      .step(ticks - 1)
      .press().hero;

  test('100 ms late is still a jump from the ground', () => {
    expect(pressLate(ms(100))).toMatchObject({ state: 'jump', airJumps: 1 });
  });

  test('a tick later it is the air jump', () => {
    expect(pressLate(ms(100) + 1)).toMatchObject({ state: 'airJump', airJumps: 0 });
  });

  test('jumping uses the grace up', () => {
    expect(new Scene(FLAT).press().step().press().hero.state).toBe('airJump');
  });
});

describe('the buffer before a landing', () => {
  const falling = () => new Scene(FLAT).dropAt(24, -100);
  /** The number of steps after which the ground can be jumped from. */
  const landing = falling().untilTold('land').state.tick;

  function pressEarly(ticks: number, airJumps: number, ticksHeld = 1) {
    const scene = falling().step(landing - ticks);
    scene.hero.airJumps = airJumps;
    return scene.press(ticksHeld);
  }

  test.each([0, 1])('120 ms early with %i air jumps, a press waits for the ground', (airJumps) => {
    const scene = pressEarly(ms(120), airJumps).untilTold('jump');
    expect([scene.state.tick, scene.count('airJump')]).toEqual([landing + 1, 0]);
    expect(scene.hero.airJumps).toBe(1);
  });

  test('a tick earlier it is the air jump, at once', () => {
    expect(pressEarly(ms(120) + 1, 1).hero.state).toBe('airJump');
  });

  test('a tick earlier with no air jump, it is forgotten', () => {
    expect(
      pressEarly(ms(120) + 1, 0)
        .step(30)
        .count('jump'),
    ).toBe(0);
  });

  test('a waiting press is a tap if let go, and a full jump if still held', () => {
    const tap = new Scene(FLAT).press().peakAbove(ROOF);
    const full = new Scene(FLAT).press().peakAbove(ROOF, Jump.Held);
    expect(pressEarly(4, 1).untilTold('jump').peakAbove(ROOF)).toBe(tap);
    expect(pressEarly(4, 1, 5).peakAbove(ROOF, Jump.Held)).toBe(full);
  });

  test('just above a roof that will have ended by the landing, a press does not wait', () => {
    expect(new Scene(LEDGE).dropAt(46, 11).press().hero.state).toBe('airJump');
    expect(new Scene(LEDGE).dropAt(30, 11).press().hero.state).toBe('fall');
  });

  test('over a gap, a press waits for a roof that is about to arrive', () => {
    const scene = new Scene(`
      .@......F
      ##...####`);
    scene.dropAt(70, 11).press().untilTold('jump');
    expect(scene.count('airJump')).toBe(0);
  });
});
