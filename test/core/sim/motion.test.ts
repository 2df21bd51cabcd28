// How the hero meets walls, ledges and ceilings. Positions are in pixels, 16 to a tile.

import { range } from '../../../src/core/physics/numbers';
import { RULES } from '../../../src/core/rules/rules';
import { PIXEL, px, TILE } from '../../../src/core/rules/units';
import { Jump } from '../../../src/core/sim/input';
import { Scene } from '../support/scene';

const SUBPIXEL = 1 / PIXEL;
/** A speed that the next tick's gravity brings to nothing, so that the hero moves level. */
const LEVEL = -RULES.gravity;

/** The block spans x 64 to 80 and y 16 to 32. The hero is 12 wide and 12 high. */
const LONE_BLOCK = `
  ..........
  ....#.....
  ..........
  ..........
  ..........
  .@.......F
  ##########`;

describe('corner forgiveness', () => {
  const flyInto = (feetY: number) => new Scene(LONE_BLOCK).dropAt(57, feetY, LEVEL).step();

  test('feet 4 px under a ledge step up on to it, losing no ground', () => {
    const { state, hero } = flyInto(20);
    expect([state.hits, hero.x, hero.y]).toEqual([0, px(59), px(16)]);
  });

  test('a head 4 px above a ceiling ducks under it, losing no ground', () => {
    const { state, hero } = flyInto(40);
    expect([state.hits, hero.x, hero.y]).toEqual([0, px(59), px(44)]);
  });

  test.each([20 + SUBPIXEL, 40 - SUBPIXEL])('any more is a wall (feet at %d)', (feetY) => {
    expect(flyInto(feetY).state).toMatchObject({ hits: 1, lastHarm: 'wall' });
  });

  test.each([34, 36, 40])('a seam in a wall is no corner (feet at %d)', (feetY) => {
    const scene = new Scene(`
      ..........
      ....#.....
      ....#.....
      .@.......F
      ##########`);
    expect(scene.dropAt(57, feetY, LEVEL).step().state.lastHarm).toBe('wall');
  });

  test('a head that catches the last 4 px of a ceiling goes on rising', () => {
    const scene = new Scene(LONE_BLOCK).dropAt(82, 45, -RULES.jumpSpeed).step(4);
    expect(scene.count('bump')).toBe(0);
    expect(scene.hero.y).toBeLessThan(px(44));
  });

  test('any more is a bump', () => {
    const scene = new Scene(LONE_BLOCK).dropAt(82 - SUBPIXEL, 45, -RULES.jumpSpeed).step();
    expect([scene.count('bump'), scene.hero.vy]).toEqual([1, 0]);
  });

  describe('a steered hero jumping straight up', () => {
    const riseAt = (x: number) =>
      new Scene(LONE_BLOCK, { steering: true }).dropAt(x, 45, -RULES.jumpSpeed).step();

    test.each([
      [62, 58],
      [82, 86],
    ])('is nudged 4 px round a ceiling, from %i to %i', (from, to) => {
      const scene = riseAt(from);
      expect([scene.count('bump'), scene.hero.x]).toEqual([0, px(to)]);
      expect(scene.hero.y).toBeLessThan(px(44));
    });

    test.each([62 + SUBPIXEL, 82 - SUBPIXEL])('but no further (at %d)', (x) => {
      const scene = riseAt(x);
      expect([scene.count('bump'), scene.hero.x]).toEqual([1, px(x)]);
    });
  });
});

test('a ceiling ends the rise, but is not ground', () => {
  const scene = new Scene(`
    ####################
    ....................
    ....................
    .@.................F
    ####################`);
  scene.press().step(3).press().untilTold('bump', Jump.Held);
  expect(scene.hero).toMatchObject({ y: px(28), grounded: false, airJumps: 0, state: 'fall' });
  scene.press(3);
  expect(scene.hero.y).toBeGreaterThan(px(28));
  expect([scene.count('land'), scene.count('jump'), scene.count('airJump')]).toEqual([0, 1, 1]);
});

test('only the feet land: a girder that the body is level with is not ground', () => {
  const fallFrom = (feetY: number) => {
    const scene = new Scene(LONE_BLOCK.replace('#', '='), { steering: true });
    return scene.dropAt(72, feetY).untilTold('land').hero.y;
  };
  expect([fallFrom(16), fallFrom(16 + SUBPIXEL)]).toEqual([px(16), px(96)]);
});

test('a wall is not ground, however hard it is pushed', () => {
  const scene = new Scene(LONE_BLOCK, { steering: true }).dropAt(58, 24);
  scene.steer = 1;
  expect(scene.untilTold('land').hero.y).toBe(px(96));
});

describe('seams', () => {
  test.each([1, 2, 3, 4])('no floor snags at tier %i', (tier) => {
    const scene = new Scene(
      `.@......................F
       ###=#i#g#%#=i=g=%=ig%i###`,
      { tier },
    );
    scene.until(
      ({ hero, state }) => hero.y !== TILE || !hero.grounded || state.outcome !== 'running',
    );
    expect(scene.state).toMatchObject({ outcome: 'finished', hits: 0 });
  });

  test('no ceiling snags', () => {
    const scene = new Scene(`
      ###i#i######
      .@.........F
      ############`);
    while (scene.state.outcome === 'running') scene.press(2);
    expect(scene.count('bump')).toBeGreaterThan(10);
    expect(scene.state).toMatchObject({ outcome: 'finished', hits: 0 });
  });

  test('no wall snags, up or down', () => {
    const wall = `${'..#..\n'.repeat(8)}.@#.F\n#####`;
    const heights = (steer: 0 | 1) => {
      const scene = new Scene(wall, { steering: true });
      scene.steer = steer;
      scene.step(20).press();
      return range(1, 60).map(() => scene.step(1, Jump.Held).hero.y);
    };
    expect(heights(1)).toEqual(heights(0));
  });
});

describe('a lone tile is never slipped past', () => {
  test('falling on it with any overlap, even several tiles a tick', () => {
    const rules = { ...RULES, terminalSpeed: 3 * TILE };
    for (const x of [58 + SUBPIXEL, ...range(59, 85), 86 - SUBPIXEL]) {
      const scene = new Scene(LONE_BLOCK, { steering: true, rules });
      expect(scene.dropAt(x, 10, rules.terminalSpeed).step().hero.y).toBe(px(16));
    }
  });

  test('by a body so tall that the tile fits between its corners', () => {
    const rules = { ...RULES, body: { width: px(12), height: px(40) } };
    for (const feetY of range(33, 55)) {
      const { hero } = new Scene(LONE_BLOCK, { rules }).dropAt(57, feetY, LEVEL).step();
      expect(hero.blocked).toBe(true);
    }
  });
});
