// What each tile does to the hero.

import { Tile } from '../../../src/core/level/tiles';
import { range } from '../../../src/core/physics/numbers';
import { RULES } from '../../../src/core/rules/rules';
import { ms, px, TILE } from '../../../src/core/rules/units';
import { Jump } from '../../../src/core/sim/input';
import { FLAT, Scene } from '../support/scene';

describe('a one-way girder', () => {
  const GIRDER = `
    ..............
    ...=========..
    ..............
    .@...........F
    ##############`;

  test('is jumped up through and then stood on', () => {
    const scene = new Scene(GIRDER).runTo(60).press(ms(200)).untilTold('land');
    expect([scene.hero.y, scene.count('bump')]).toEqual([TILE, 0]);
  });

  test('is no wall from the side', () => {
    const scene = new Scene(GIRDER).dropAt(41, 26).untilTold('land');
    expect([scene.hero.y, scene.state.hits]).toEqual([4 * TILE, 0]);
  });

  test('forgives a near miss like any ledge', () => {
    expect(new Scene(GIRDER).dropAt(41, 19).untilTold('land').hero.y).toBe(TILE);
  });
});

describe('spikes', () => {
  test.each([
    ['on the floor', '........\n.@..^..F\n########'],
    ['hanging at head height', '....#...\n.@..v..F\n########'],
  ])('%s hurt, and are not solid', (_name, drawing) => {
    const { state } = new Scene(drawing).untilTold('hit');
    expect(state).toMatchObject({ lastHarm: 'spikes', hero: { blocked: false } });
  });
});

describe('a spring', () => {
  const SPRING = `
    .@................F
    ####S##############`;

  test('throws the hero over 6 tiles up, with the air jump in hand', () => {
    const scene = new Scene(SPRING).untilTold('spring');
    expect(scene.peakAbove(TILE)).toBeGreaterThan(6);
    expect(scene.hero.airJumps).toBe(1);
  });

  test('takes in a press that was waiting for it, which costs no air jump', () => {
    const scene = new Scene(SPRING).dropAt(64, 12).press().untilTold('spring').step(10);
    expect([scene.count('jump'), scene.count('airJump')]).toEqual([0, 0]);
  });

  test('is not cut short by an air jump', () => {
    const plain = new Scene(SPRING).untilTold('spring').peakAbove(TILE);
    expect(new Scene(SPRING).untilTold('spring').press().peakAbove(TILE)).toBe(plain);
  });

  test('fires as soon as it is stepped on, from either side', () => {
    const reach = (steer: -1 | 1) => {
      const scene = new Scene(SPRING, { steering: true }).dropAt(72 - steer * 40, 16);
      scene.steer = steer;
      return Math.abs(scene.untilTold('spring').hero.x - px(72));
    };
    expect(reach(-1)).toBe(reach(1));
  });
});

describe('a crumbling slab', () => {
  const SLAB = `
    .@...................F
    ###%%%%%%%%%%..%%#####`;

  test('falls as one piece, 400 ms after the first step on it', () => {
    const scene = new Scene(SLAB).untilTold('crumble');
    expect(scene.step(ms(400) - 1).hero.grounded).toBe(true);
    expect(scene.step().hero.grounded).toBe(false);
    const { world } = scene.run;
    const tiles = [3, 12, 15].map((column) => world.standingTile(world.current, column, 1));
    expect(tiles).toEqual([Tile.Empty, Tile.Empty, Tile.Crumbling]);
    expect(scene.count('crumble')).toBe(1);
  });

  test('is not loosened by a jump over it', () => {
    expect(new Scene(SLAB).runTo(36).press(30).count('crumble')).toBe(0);
  });

  test('is whole again in the next run of the same course', () => {
    const scene = new Scene(SLAB);
    const start = scene.state.clone();
    const { tick } = scene.toEnd().state;
    scene.run.state = start;
    expect(scene.toEnd().state.tick).toBe(tick);
  });
});

describe('glass', () => {
  const SKYLIGHT = `
    ...............
    ..ggggggggggg..
    ...............
    .@............F
    ###############`;

  test('bears a soft landing, and a tap from it', () => {
    const scene = new Scene(SKYLIGHT).dropAt(40, 0).untilTold('land').press().untilTold('land');
    expect([scene.hero.y, scene.count('shatter')]).toEqual([TILE, 0]);
  });

  test('breaks under a hard landing', () => {
    const scene = new Scene(SKYLIGHT).dropAt(40, -48).untilTold('land');
    expect([scene.hero.y, scene.count('shatter')]).toEqual([4 * TILE, 1]);
  });

  test('breaks on a head, all of the pane at once', () => {
    const scene = new Scene(SKYLIGHT).runTo(40).press(ms(200)).untilTold('land');
    expect([scene.hero.y, scene.count('shatter'), scene.count('bump')]).toEqual([4 * TILE, 1, 0]);
  });

  test('breaks on a shoulder, at no cost in time or hearts', () => {
    const window = '....g...\n.@..g..F\n########';
    const scene = new Scene(window).toEnd();
    const { tick } = new Scene(window.replaceAll('g', '.')).toEnd().state;
    expect(scene.state).toMatchObject({ tick, hits: 0 });
    expect(scene.count('shatter')).toBe(1);
  });
});

describe('water', () => {
  const POOL = `
    .@............................F
    ###${'~'.repeat(28)}
    ${`###${'~'.repeat(28)}\n`.repeat(4)}`;

  test('is entered with a splash, sunk through slowly, and has no bottom unless drawn', () => {
    const scene = new Scene(POOL).untilTold('splash');
    const { y } = scene.hero;
    expect(scene.step(20).hero.state).toBe('swim');
    expect(scene.hero.y - y).toBeLessThan(px(20));
    expect(scene.toEnd().state.lastHarm).toBe('fall');
  });

  test('allows any number of strokes, which cost no air jump', () => {
    const scene = new Scene(POOL).dropAt(60, 90).step();
    for (let stroke = 0; stroke < 4; stroke++) scene.press().step(5);
    expect([scene.count('swim'), scene.hero.airJumps]).toEqual([4, 1]);
    expect(scene.hero.y).toBeLessThan(px(60));
  });

  test('can be leapt out of', () => {
    const scene = new Scene(POOL).untilTold('splash').press();
    expect(scene.peakAbove(TILE, Jump.Held)).toBeGreaterThan(2);
    expect(scene.count('splash')).toBe(2);
  });
});

describe('wind', () => {
  const inWind = (symbol: string) =>
    new Scene(`${`${symbol.repeat(30)}\n`.repeat(8)}.@${symbol.repeat(27)}F\n${'#'.repeat(30)}`);
  const FLOOR = 9 * TILE;

  test('blowing up lifts the hero off the roof, to a top speed', () => {
    const { hero } = inWind('u').step(40);
    expect([hero.grounded, hero.vy]).toEqual([false, -RULES.wind.topRiseSpeed]);
  });

  test('blowing down lowers a jump', () => {
    const height = (symbol: string) => inWind(symbol).step(10).press().peakAbove(FLOOR);
    expect(height('w')).toBeLessThan(height('.'));
  });
});

test.each([
  ['ice', '#', 'i'],
  ['decoration', '.', '*'],
  ['a head wind', '.', '<'],
  ['a tail wind', '.', '>'],
])('%s makes no difference to a running hero', (_name, plain, special) => {
  const path = (drawing: string) => {
    const scene = new Scene(drawing);
    scene.hero.vx = 0;
    return range(1, 90).map((tick) => {
      const { x, y } = scene.step(1, tick === 30 ? Jump.Pressed : Jump.Released).hero;
      return [x, y];
    });
  };
  expect(path(FLAT.replaceAll(plain, special))).toEqual(path(FLAT));
});

test('spikes and girders leave no dry pocket in a pool', () => {
  const { world } = new Scene(`
    @......f
    ##~~~~##
    ##~=~v##
    ##^^~~##
    ########`).run;
  const mediums = [
    [2, 3],
    [3, 2],
    [5, 2],
    [2, 4],
  ].map(([column, row]) => world.mediumAt(column! * TILE, row! * TILE));
  expect(mediums).toEqual([Tile.Water, Tile.Water, Tile.Water, Tile.Empty]);
});

test('a keepsake is there only for a steered hero, and only once', () => {
  const map = '@..k....f\n#########';
  const steered = new Scene(map, { steering: true });
  steered.steer = 1;
  expect([steered.toEnd().count('keepsake'), steered.tally.keepsakes]).toEqual([1, 1]);
  expect(new Scene(map).toEnd().count('keepsake')).toBe(0);
});
