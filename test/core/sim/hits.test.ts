// Getting hit: hearts, the stun, walls and stalling.

import { range } from '../../../src/core/physics/numbers';
import { RULES, speedOfTier } from '../../../src/core/rules/rules';
import { ms, px, seconds } from '../../../src/core/rules/units';
import { Jump } from '../../../src/core/sim/input';
import { Scene } from '../support/scene';

const SPIKE = `
  .@..^....................F
  ##########################`;
const STUN = ms(200);

test('a hit costs a heart, and knocks the hero back and up', () => {
  const scene = new Scene(SPIKE);
  const hitTick = new Scene(SPIKE).untilTold('hit').state.tick;
  const { x, y } = scene.step(hitTick - 1).hero;
  expect(scene.state.hearts).toBe(3);
  expect(scene.step().state).toMatchObject({ hearts: 2, hits: 1 });
  expect(scene.hero).toMatchObject({ state: 'hurt' });
  expect(scene.hero.x).toBeLessThan(x);
  expect(scene.peakAbove(y)).toBeGreaterThan(1.5);
});

test('a hit gives the air jump back', () => {
  const scene = new Scene(SPIKE).dropAt(70, 14);
  scene.hero.airJumps = 0;
  expect(scene.step().hero).toMatchObject({ state: 'hurt', airJumps: 1 });
});

test.each([1, 2, 3, 4])('speed drops to 0.7 and is back within 0.5 s at tier %i', (tier) => {
  const scene = new Scene(SPIKE, { tier }).untilTold('hit');
  expect(scene.hero.vx / speedOfTier(RULES, tier)).toBeCloseTo(0.7);
  expect(scene.step(seconds(0.5)).hero.vx).toBe(speedOfTier(RULES, tier));
});

test('nothing hurts for 1.5 s after a hit, and the third hit ends the run', () => {
  const scene = new Scene(`
    .@..${'^'.repeat(40)}F
    ${'#'.repeat(45)}`).toEnd();
  const [first, second, third] = scene.told('hit').map(({ tick }) => tick);
  expect([second! - first!, third! - second!]).toEqual([seconds(1.5), seconds(1.5)]);
  expect(scene.state).toMatchObject({ outcome: 'dead', hearts: 0, lastHarm: 'spikes' });
  expect(scene.told('dead').map(({ tick }) => tick)).toEqual([third]);
});

test('two hazards at once cost one heart', () => {
  expect(new Scene('.@..^!...F\n##########').dropAt(79, 16).step().state.hits).toBe(1);
});

describe('the stun', () => {
  test('lasts 200 ms', () => {
    const scene = new Scene(SPIKE).untilTold('hit');
    expect(scene.step(STUN - 1).hero.state).toBe('hurt');
    expect(scene.step().hero.state).not.toBe('hurt');
  });

  test('ignores jumping and steering', () => {
    const stunned = (steer: -1 | 1, jump: Jump) => {
      const scene = new Scene(SPIKE, { steering: true });
      scene.steer = 1;
      scene.untilTold('hit').steer = steer;
      const { x, y, facing } = scene.step(STUN, jump).hero;
      return { x, y, facing };
    };
    expect(stunned(-1, Jump.Pressed)).toEqual(stunned(1, Jump.Released));
  });

  test.each(range(0, STUN - 1))('a tap %i ticks in fires as it ends', (delay) => {
    const scene = new Scene(SPIKE).untilTold('hit');
    const hitTick = scene.state.tick;
    expect(scene.step(delay).press().untilTold('airJump').state.tick).toBe(hitTick + STUN + 1);
  });

  test('a spring does not swallow the press that is waiting for it to end', () => {
    const scene = new Scene(`
      ....#######.....
      .@..^..........F
      #####SS#########`);
    scene.dropAt(76, 31).untilTold('hit').press().untilTold('spring');
    expect(scene.hero.state).toBe('hurt');
    expect(scene.until(({ hero }) => hero.stunLeft === 0).hero.bufferLeft).toBeGreaterThan(0);
  });
});

test('the knock-back stops at a wall behind', () => {
  const scene = new Scene('.@.#^...F\n#########').dropAt(71, 16).step();
  expect([scene.state.hits, scene.hero.x]).toEqual([1, px(70)]);
});

describe('walls', () => {
  const wall = (height: number) => `${'.....#\n'.repeat(height - 1)}.@...#.......F\n##############`;

  test('a low one is a hit, whose pop carries the hero over', () => {
    const { state } = new Scene(wall(1)).toEnd();
    expect(state).toMatchObject({ outcome: 'finished', hits: 1, lastHarm: 'wall' });
  });

  test('a higher one can be got over with the air jump', () => {
    const { state } = new Scene(wall(4)).untilTold('hit').press(30).toEnd();
    expect(state).toMatchObject({ outcome: 'finished', hits: 1 });
  });

  test.each([
    ['idle', Jump.Released],
    ['jumping', Jump.Pressed],
  ])('a second without progress, after the stun, ends the run of a hero that is %s', (_n, jump) => {
    const scene = new Scene(wall(12)).untilTold('hit');
    const hitTick = scene.state.tick;
    scene.untilTold('dead', jump);
    expect(scene.state).toMatchObject({ lastHarm: 'stuck', hits: 1 });
    expect((scene.state.tick - hitTick - STUN) / seconds(1)).toBeCloseTo(1, 1);
  });
});
