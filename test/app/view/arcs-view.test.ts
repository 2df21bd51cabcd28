import './page-for-easeljs';
import { ArcsView, type Arcs } from '../../../src/app/view/arcs-view';
import { Camera, type Subject } from '../../../src/app/view/camera';
import { fitViewport } from '../../../src/app/view/viewport';
import { RULES } from '../../../src/core/rules/rules';
import { PIXEL } from '../../../src/core/rules/units';
import { atlas } from './scenery/recording-canvas';

const UPRIGHT = fitViewport(1170, 2532);
const SIDEWAYS = fitViewport(2532, 1170);
const FORK = { tick: 200, x: 400 };

/** Two runs along a roof at height 0: one falls off it, and the other jumps for so many ticks. */
function arcsOf(ticks: number): Arcs {
  const path = (height: (since: number) => number) =>
    Array.from({ length: FORK.tick + ticks + 1 }, (_, tick) => ({
      x: 2 * tick * PIXEL,
      y: height(Math.max(0, tick - FORK.tick)) * PIXEL,
    }));
  return {
    real: path((since) => since * 9),
    better: path((since) => (-200 * since * (ticks - since)) / ticks ** 2),
  };
}

test('upright, the jump is in the middle, under the results card', () => {
  const { x, y } = new ArcsView(atlas, RULES, arcsOf(50)).framing(UPRIGHT)!;
  expect(Math.abs(FORK.x + 50 - x - UPRIGHT.width / 2)).toBeLessThanOrEqual(1);
  expect(-50 - y).toBeGreaterThan(UPRIGHT.height * 0.55);
  expect(0 - y).toBeLessThan(UPRIGHT.height * 0.85);
});

test.each([UPRIGHT, SIDEWAYS])('a long line is shown from where it parts', (viewport) => {
  const { x } = new ArcsView(atlas, RULES, arcsOf(300)).framing(viewport)!;
  expect(FORK.x - x).toBeGreaterThan(0);
  expect(FORK.x - x).toBeLessThan(30);
});

test('empty paths leave the camera alone', () => {
  expect(new ArcsView(atlas, RULES, { real: [], better: [] }).framing(UPRIGHT)).toBeNull();
});

test('the camera glides to a framing, or jumps to it after a cut', () => {
  const heights = { y: 0, apexY: 0, ledgeY: 0, highestAhead: 0, lowestAhead: 0, meanAhead: 0 };
  const subject: Subject = {
    x: 900,
    ...heights,
    slowing: 0,
    steeredSpeed: null,
    left: 0,
    right: 0,
  };
  const camera = new Camera();
  camera.fit(UPRIGHT);
  camera.follow(subject, { elapsed: 1 });
  const from = camera.x;
  camera.framing = { x: from - 200, y: 50 };
  camera.follow(subject, { elapsed: 1 });
  expect(from - camera.x).toBeGreaterThan(0);
  expect(from - camera.x).toBeLessThan(30);
  camera.cut();
  camera.follow(subject, { elapsed: 1 });
  expect([camera.x, camera.y]).toEqual([from - 200, 50]);
});
