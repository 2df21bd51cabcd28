import './page-for-easeljs';
import { ArcsView, type Arcs } from '../../../src/app/view/arcs-view';
import { Camera, type Subject } from '../../../src/app/view/camera';
import { frameWithin, zoomedOut } from '../../../src/app/view/framing';
import { fitViewport } from '../../../src/app/view/viewport';
import { overlaps } from '../../../src/core/physics/box';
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

/** As the results lie on each screen, in its shares: the card, the advice and the buttons. */
const COVERED = new Map([
  [
    UPRIGHT,
    [
      { x: 0.05, y: 0.08, width: 0.9, height: 0.4 },
      { x: 0.05, y: 0.74, width: 0.9, height: 0.2 },
    ],
  ],
  [
    SIDEWAYS,
    [
      { x: 0.62, y: 0.04, width: 0.36, height: 0.92 },
      { x: 0.02, y: 0.04, width: 0.4, height: 0.1 },
    ],
  ],
]);

describe.each([...COVERED])('on a screen', (viewport, covered) => {
  test.each([
    [50, 1],
    [240, 2],
  ])('a line of %d ticks is all in view, clear of the results, at a zoom of %d', (ticks, zoom) => {
    const arcs = arcsOf(ticks);
    const framing = frameWithin(new ArcsView(atlas, RULES, arcs).bounds!, viewport, covered);
    expect(framing.zoom).toBe(zoom);
    const { width, height } = zoomedOut(viewport, framing.zoom);
    const mistake = arcs.real.slice(FORK.tick, FORK.tick + 4);
    const hidden = [...arcs.better.slice(FORK.tick), ...mistake]
      .map(({ x, y }) => ({
        x: (x / PIXEL - framing.x) / width,
        y: (y / PIXEL - framing.y) / height,
        width: 0,
        height: 0,
      }))
      .filter(
        (point) =>
          !overlaps(point, { x: 0, y: 0, width: 1, height: 1 }) ||
          covered.some((box) => overlaps(point, box)),
      );
    expect(hidden).toEqual([]);
  });

  test('a line too long even from afar is shown from where it parts', () => {
    const { x } = frameWithin(new ArcsView(atlas, RULES, arcsOf(900)).bounds!, viewport, covered);
    expect(FORK.x - x).toBeGreaterThan(0);
    expect(FORK.x - x).toBeLessThan(30);
  });
});

test('empty paths leave the camera alone', () => {
  expect(new ArcsView(atlas, RULES, { real: [], better: [] }).bounds).toBeNull();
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
