// The hero when the player steers it.

import { Tile } from '../../../src/core/level/tiles';
import { RULES } from '../../../src/core/rules/rules';
import { px, seconds, TILE } from '../../../src/core/rules/units';
import type { Steer } from '../../../src/core/sim/input';
import { FLAT, Scene } from '../support/scene';

const ICE = FLAT.replaceAll('#', 'i');
const TOP_SPEED = px(2);

function steered(drawing: string, steer: Steer = 0) {
  const scene = new Scene(drawing, { steering: true });
  scene.steer = steer;
  return scene;
}

const atTopSpeed = ({ hero }: Scene) => Math.abs(hero.vx) === TOP_SPEED;

test('it begins idle, and may stay so for ever', () => {
  const { state } = steered(FLAT).step(seconds(10));
  expect(state).toMatchObject({ outcome: 'running', hero: { state: 'idle', x: px(24) } });
});

test('it speeds up alike in both directions', () => {
  const way = (steer: Steer) => steered(FLAT, steer).dropAt(800, 16).step(40).hero.x - px(800);
  expect(way(1)).toBeGreaterThan(px(60));
  expect(way(-1)).toBe(-way(1));
});

test('it faces the way that it was last steered', () => {
  const scene = steered(FLAT, 1).step(30);
  scene.steer = -1;
  expect(scene.step().hero).toMatchObject({ facing: -1, state: 'run' });
  scene.steer = 0;
  expect(scene.step(60).hero).toMatchObject({ facing: -1, state: 'idle', vx: 0 });
});

test('it stops within half a tile on a roof, and slides for tiles on ice', () => {
  const slide = (drawing: string) => {
    const scene = steered(drawing, 1).until(atTopSpeed);
    const { x } = scene.hero;
    scene.steer = 0;
    return (scene.until(({ hero }) => hero.state === 'idle').hero.x - x) / TILE;
  };
  expect(slide(FLAT)).toBeLessThan(0.5);
  expect(slide(ICE)).toBeGreaterThan(3);
});

test('control in the air is looser than on a roof, and tighter than on ice', () => {
  const speed = (scene: Scene) => scene.step(8).hero.vx;
  const inAir = speed(steered(FLAT, 1).dropAt(24, -100));
  expect(inAir).toBeLessThan(speed(steered(FLAT, 1)));
  expect(inAir).toBeGreaterThan(speed(steered(ICE, 1)));
});

test('a wall stops it without hurting', () => {
  const { state } = steered('.@..#..F\n########', 1).step(seconds(3));
  expect(state).toMatchObject({ outcome: 'running', hits: 0, hero: { x: px(58), state: 'idle' } });
});

describe("the level's edge", () => {
  test('stops it just as a wall does', () => {
    expect(steered(FLAT, -1).step(60).hero).toMatchObject({ x: px(6), vx: 0, state: 'idle' });
  });

  test('holds against a knock-back', () => {
    const { state } = steered('^..@..F\n#######').dropAt(7, 16).step();
    expect([state.hits, state.hero.x]).toEqual([1, px(6)]);
  });
});

test.each([
  ['<', -1],
  ['>', 1],
])('the wind %s carries it, but can be walked against', (symbol, way) => {
  const speed = (steer: number) =>
    steered(FLAT.replaceAll('.', symbol), steer as Steer)
      .dropAt(800, 16)
      .step(60).hero.vx;
  expect([speed(0), speed(way), speed(-way)]).toEqual([px(way), px(3 * way), px(-way)]);
});

describe('a fallen slab', () => {
  const slabOf = ({ run: { world } }: Scene) => world.standingTile(world.current, 1, 1);

  test('grows back after 3 s, and can fall again', () => {
    const scene = steered('.@...F\n#%%###\n......\n######').untilTold('crumble');
    expect(slabOf(scene.step(seconds(3) - 1))).toBe(Tile.Empty);
    expect(slabOf(scene.step())).toBe(Tile.Crumbling);
    expect(scene.dropAt(24, 10).step(10).count('crumble')).toBe(2);
  });

  test('waits while the hero is in its place', () => {
    const scene = steered('.@...F\n#%%###\n######').step(seconds(10));
    expect([scene.hero.y, slabOf(scene)]).toEqual([2 * TILE, Tile.Empty]);
    expect(slabOf(scene.dropAt(56, 16).step(RULES.crumbleTicks))).toBe(Tile.Crumbling);
  });

  test('stays down for a running hero', () => {
    const scene = new Scene(FLAT.replace('##', '#%')).untilTold('crumble');
    expect(slabOf(scene.step(seconds(3) + 1))).toBe(Tile.Empty);
  });
});

test('a list of presses cannot play it, since that might never end', () => {
  expect(() => steered(FLAT).run.play([])).toThrow('steered run');
});
