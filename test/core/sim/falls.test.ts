// Rules 2: a fall costs a heart, and the hero is flung back up.

import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { range } from '../../../src/core/physics/numbers';
import { px, seconds } from '../../../src/core/rules/units';
import { RULESET_2 as ruleset } from '../../../src/core/rulesets/v2';
import { RUNNING } from '../../../src/core/sim/input';
import { needsNoPress } from '../../../src/core/sim/looking-ahead';
import { PressPlayer, type Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { sweep } from '../../support/sweep';
import { Scene } from '../support/scene';

const { rules } = ruleset;

/** A roof of 10 tiles, a gap from 160 px, and whatever follows. */
const gap = (tiles: number, beyond = '.'.repeat(40), floor = '#'.repeat(beyond.length + 1)) => `
  .@........${'.'.repeat(tiles)}${beyond}F
  ##########${'.'.repeat(tiles)}${floor}`;

function flung(scene: Scene) {
  return scene.untilTold('fling').until(({ state }) => !state.fling);
}

test('it costs a heart and the multiplier, and within 1.5 s the cat runs on past the gap', () => {
  const scene = new Scene(gap(6), { rules });
  Object.assign(scene.tally, { multiplier: 5, multiplierLeft: seconds(6) });
  flung(scene);
  expect(scene.state).toMatchObject({ hearts: 2, hits: 1, falls: 1, tally: { multiplier: 1 } });
  expect(scene.state.tick - scene.told('hit')[0]!.tick).toBeLessThanOrEqual(seconds(1.5));
  expect(scene.hero).toMatchObject({ y: px(16), grounded: true });
  expect(scene.hero.x).toBeGreaterThan(px(256));
  expect(scene.hero.x).toBeLessThan(px(256 + 32));
  expect(scene.toEnd().state.outcome).toBe('finished');
});

test('a jump that comes short of a wall and then falls costs one heart, not two', () => {
  const tall = `${gap(3)}${`\n##########...${'#'.repeat(41)}`.repeat(6)}`;
  const scene = flung(new Scene(tall, { rules }));
  expect(scene.told('hit')).toHaveLength(1);
  expect(scene.state).toMatchObject({ hearts: 2, hits: 1, falls: 1 });
});

test('on the last heart it ends the run, and counts as a fall and a hit', () => {
  const scene = new Scene(gap(6), { rules });
  scene.state.hearts = 1;
  expect(scene.toEnd().state).toMatchObject({
    outcome: 'dead',
    lastHarm: 'fall',
    hearts: 0,
    hits: 1,
    falls: 1,
  });
});

test('footing from which no unhurt line leads on is passed over', () => {
  const spiked = `..${'^'.repeat(3)}${'.'.repeat(40)}`;
  const scene = flung(new Scene(gap(6, spiked), { rules }));
  expect(scene.hero.x).toBeGreaterThan(px(256 + 5 * 16));
});

test.each([
  ['there is no footing in reach', gap(40)],
  ['a checkpoint lies between', gap(6, `+${'.'.repeat(40)}`)],
  ['the finish lies between', gap(6, '')],
])('when %s, it goes back to its last footing', (_, drawing) => {
  const scene = flung(new Scene(drawing, { rules }));
  expect(scene.hero.x).toBeLessThan(px(160));
  expect(scene.state).toMatchObject({ hearts: 2, outcome: 'running', checkpoint: null });
  expect(scene.toEnd().state).toMatchObject({ hearts: 0, falls: 3, hits: 3 });
});

test('in Roam it is flung the way that it faced, and then stands', () => {
  const scene = new Scene(gap(6), { rules, steering: true });
  scene.steer = 1;
  scene.untilTold('fling').steer = 0;
  scene.until(({ state }) => !state.fling).step(seconds(1));
  expect(scene.state).toMatchObject({ hearts: 2, hero: { state: 'idle', y: px(16) } });
  expect(scene.hero.x).toBeGreaterThan(px(256));
});

sweep({ sample: range(1, 4), full: range(1, 40) }, (seeds) => {
  test('an endless run that stops pressing ends only with its hearts, and each fling leaves time to see', () => {
    let flings = 0;
    for (const seed of seeds) {
      const presses: Press[] = [];
      for (const press of provenLine(seed, { ruleset })) {
        if (press[0] > seconds(seed * 9)) break;
        presses.push(press);
      }
      const run = new Run(new EndlessCourse(seed, { ruleset }));
      const [{ state }, player] = [run, new PressPlayer(presses)];
      while (state.outcome === 'running') {
        const wasFlung = state.fling !== null;
        run.step(RUNNING[player.jumpAt(state.tick)]);
        if (!wasFlung || state.fling) continue;
        flings++;
        expect({ seed, isCalm: needsNoPress(run, seconds(0.25)) }).toEqual({ seed, isCalm: true });
      }
      const isSpent = state.hearts === 0 || state.lastHarm === 'stuck';
      expect({ seed, isSpent }).toEqual({ seed, isSpent: true });
    }
    expect(flings).toBeGreaterThan(seeds.length / 2);
  });
});
