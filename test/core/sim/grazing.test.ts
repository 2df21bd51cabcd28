// The three boxes, grazes, the multiplier and the other ways to score.

import { RULES } from '../../../src/core/rules/rules';
import { PIXEL, seconds } from '../../../src/core/rules/units';
import { FLAT, Scene } from '../support/scene';

const SUBPIXEL = 1 / PIXEL;

/** A roof with things along it. Hanging spikes over the hero's row are grazed by just running. */
const roof = (above: string, along = '') => `
  ....${above}
  .@..${along.padEnd(200, '.')}F
  ${'#'.repeat(205)}`;
/** The rules' graze box stops just short of those spikes, so this one is taller. */
const rules = { ...RULES, grazeBox: { ...RULES.grazeBox, height: 40 * PIXEL } };
const grazer = (above: string, along = '') => new Scene(roof(above, along), { rules });

describe('the boxes', () => {
  // The spike's hit box spans x 67 to 77, and its tip is at y 26.
  function outcomeAt(x: number, y: number) {
    const scene = new Scene(roof('', '^'), { steering: true }).dropAt(x, y, -RULES.gravity).step();
    return scene.count('hit') ? 'hit' : scene.count('grazing') ? 'graze' : 'nothing';
  }

  test('from above: a graze within 6 px of the feet, a hit once they are 3 px in', () => {
    const outcomes = [20, 20 + SUBPIXEL, 29, 29 + SUBPIXEL].map((y) => outcomeAt(72, y));
    expect(outcomes).toEqual(['nothing', 'graze', 'graze', 'hit']);
  });

  test.each([-1, 1])('from side %i: a graze within 17 px of the middle, a hit within 7', (side) => {
    const gaps = [17, 17 - SUBPIXEL, 7, 7 - SUBPIXEL];
    const outcomes = gaps.map((gap) => outcomeAt(72 + side * (5 + gap), 32));
    expect(outcomes).toEqual(['nothing', 'graze', 'graze', 'hit']);
  });
});

describe('a graze', () => {
  test('is earned by a late tap over a spike, and not by a high jump', () => {
    const jump = (x: number, ticks: number) => new Scene(roof('', '^')).runTo(x).press(ticks);
    expect(jump(52, 1).step(60).state).toMatchObject({ hits: 0, tally: { grazes: 1 } });
    expect(jump(36, 20).step(60).state).toMatchObject({ hits: 0, tally: { grazes: 0 } });
  });

  test('earns points for each tick that it lasts', () => {
    const [short, long] = ['v', 'vvvv'].map((spikes) => grazer(spikes).untilTold('graze'));
    for (const scene of [short!, long!]) {
      expect(scene.told('graze')[0]!.value).toBe(scene.count('grazing') * RULES.score.graze);
      expect(scene.state.score).toBeGreaterThan(scene.told('graze')[0]!.value);
    }
    expect(long!.count('grazing')).toBeGreaterThan(short!.count('grazing'));
  });

  test('raises the multiplier once for each hazard, and a row of spikes is one', () => {
    expect(grazer('vvvv').untilTold('graze').tally).toMatchObject({ multiplier: 2, grazes: 1 });
    expect(grazer('v.v').untilTold('graze').tally).toMatchObject({ multiplier: 3, grazes: 2 });
  });

  test('of the same hazard again earns points, but no multiplier and no air jump', () => {
    const scene = new Scene(roof('', '^'), { steering: true });
    const visit = () => {
      scene.dropAt(72, 22).hero.airJumps = 0;
      return scene.step().dropAt(72, -40).step().hero.airJumps;
    };
    expect([visit(), visit()]).toEqual([1, 0]);
    expect([scene.count('graze'), scene.tally.multiplier]).toEqual([2, 2]);
  });

  test('gives back an air jump that can be used, and is remembered as a trick', () => {
    const scene = new Scene(roof('', '^^^^')).dropAt(72, 25, -RULES.jumpSpeed);
    scene.hero.airJumps = 0;
    expect(scene.step().hero.usedEarnedJump).toBe(false);
    expect(scene.press().hero).toMatchObject({ state: 'airJump', usedEarnedJump: true });
  });

  test('counts for nothing when the hazard then hits', () => {
    const scene = new Scene(roof('', '^')).untilTold('hit');
    expect(scene.count('grazing')).toBeGreaterThan(0);
    scene.step(seconds(3));
    expect(scene.tally).toMatchObject({
      grazes: 0,
      score: new Scene(FLAT).step(scene.state.tick).state.score,
    });
  });

  test('cannot be had while invulnerable', () => {
    const scene = grazer('......v', '^').untilTold('hit');
    const before = scene.count('grazing');
    scene.runTo(200);
    expect(scene.state.invulnerableLeft).toBeGreaterThan(0);
    expect([scene.count('grazing'), scene.tally.grazes]).toEqual([before, 0]);
  });

  test('under way at the finish is paid', () => {
    const { tally } = new Scene('...vvv\n.@..F.\n######', { rules }).toEnd();
    expect(tally).toMatchObject({ grazes: 1, pendingPoints: 0 });
  });
});

describe('the multiplier', () => {
  test('multiplies the points from time, which come at 10 a second', () => {
    const scene = grazer('v').untilTold('graze');
    const { score } = scene.state;
    expect(scene.step(seconds(2)).state.score - score).toBe(40);
    expect(new Scene(FLAT).step(seconds(2)).state.score).toBe(20);
  });

  test('stops at 8', () => {
    expect(grazer('v...'.repeat(10)).runTo(760).tally).toMatchObject({ multiplier: 8, grazes: 10 });
  });

  test('drops a step for every 8 s without a graze, down to 1', () => {
    const scene = grazer('v.v').untilTold('graze');
    const after = (ticks: number) => scene.step(ticks).tally.multiplier;
    expect([seconds(8) - 1, 1, seconds(8), seconds(8)].map(after)).toEqual([3, 2, 1, 1]);
  });

  test('is lost to a hit', () => {
    const scene = grazer('v.v', '........^').untilTold('graze');
    expect([scene.tally.multiplier, scene.untilTold('hit').tally.multiplier]).toEqual([3, 1]);
  });
});

describe('fish', () => {
  test('are taken once each, by touch, and pay with the multiplier', () => {
    const scene = grazer('...v.....o', 'o......o').runTo(300);
    expect(scene.told('fish').map(({ value }) => value)).toEqual([10, 20]);
    expect(scene.tally.fish).toBe(2);
  });

  test('stay taken when a steered hero comes back from far away', () => {
    const scene = new Scene(roof('', `o${'.'.repeat(60)}o`), { steering: true });
    scene.steer = 1;
    scene.runTo(1100).steer = -1;
    expect(scene.step(seconds(10)).tally.fish).toBe(2);
  });
});

test('a run without a score goes exactly the same way', () => {
  const [scored, unscored] = [true, false].map(
    (scored) => new Scene(roof('v', 'o..o..R...^'), { rules, scored }).toEnd().state,
  );
  expect(unscored).toEqual(Object.assign(scored!.clone(), { tally: null }));
  expect([scored!.score > 0, unscored!.score]).toEqual([true, 0]);
});
