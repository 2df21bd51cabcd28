// The whole picture, on the real EaselJS stage and canvases that only record.

import './page-for-easeljs';
import DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { FIRST_SCARF } from '../../../src/app/view/scarf';
import { StageScene } from '../../../src/app/view/stage-scene';
import { fitViewport } from '../../../src/app/view/viewport';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { RULES } from '../../../src/core/rules/rules';
import { seconds } from '../../../src/core/rules/units';
import { RUNNING } from '../../../src/core/sim/input';
import { PressPlayer } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import {
  atlas,
  installRecordingCanvas,
  isOffGrid,
  RecordingCanvas,
} from './scenery/recording-canvas';

jest.mock('../../../src/app/host/load-assets', () => ({}));
jest.mock('../../../src/generated/manifest', () => ({}));

const SEED = 1;
const VIEWPORT = fitViewport(1170, 2532);
/** Far below where the 32 bits of a canvas's transforms begin to round. */
const FURTHEST_ORIGIN = 2 ** 13;
const TICKS_BETWEEN_FRAMES = seconds(20);
const CHUNK_PIXELS = 128;
/** About four screens' worth: each frame here is far from the last, whose chunks are still kept. */
const MOST_CHUNKS = 60;

function filmedRun() {
  installRecordingCanvas();
  const screen = new RecordingCanvas();
  const scene = new StageScene(screen as unknown as HTMLCanvasElement, atlas, false);
  const run = new Run(new EndlessCourse(SEED));
  const line = new PressPlayer(provenLine(SEED));
  scene.fit(VIEWPORT);
  scene.show(run, 0);

  function step() {
    scene.beforeStep();
    run.step(RUNNING[line.jumpAt(run.state.tick)]);
    if (run.state.outcome !== 'running') throw new Error('The proven line ended.');
  }

  function draw(elapsed: number, blend = 1) {
    screen.marks = [];
    scene.draw({ elapsed, blend });
    return screen.marks;
  }

  return { run, screen, step, draw };
}

test('the picture is as steady after 100 km as at the start', () => {
  const { run, screen, step, draw } = filmedRun();
  for (const metres of [10, 100_000]) {
    while (run.state.metres < metres) step();
    for (let frame = 0; frame < 30; frame++) {
      // Three frames to a tick, so that most fall between two.
      if (frame % 3 === 0) step();
      const overlay = draw(1 / 3, ((frame % 3) + 1) / 3);
      expect(marks.filter(isOffGrid)).toEqual([]);
      // The scene hears no events here, so no sprite is drawn over the cat.
      const cat = marks.findLast(({ source }) => source === atlas.image);
      expect(cat?.origin).toBe(VIEWPORT.heroX);
    }
    expect(screen.furthestOrigin).toBeLessThan(FURTHEST_ORIGIN);
  }
});

test('upright, the longest scarf stays on the screen', () => {
  const { run, step, draw } = filmedRun();
  const tips = [];
  while (run.state.tick < seconds(2)) {
    step();
    run.state.tally!.multiplier = RULES.score.topMultiplier;
    const scarf = draw(1).filter(({ source }) => source === FIRST_SCARF.ready);
    tips.push(Math.min(...scarf.map(({ x, origin }) => x + origin!)));
  }
  expect(Math.min(...tips)).toBeGreaterThanOrEqual(0);
  expect(Math.min(...tips)).toBeLessThan(VIEWPORT.heroX / 4);
});

test('half an hour of play needs no more display objects than five minutes, and few chunks', () => {
  const { run, step, draw } = filmedRun();
  // A container asks this of each child as it draws.
  const asked = jest.spyOn(DisplayObject.prototype as never, 'isVisible');
  const objectsAfter = (minutes: number) => {
    while (run.state.tick < seconds(minutes * 60)) {
      for (let tick = 0; tick < TICKS_BETWEEN_FRAMES; tick++) step();
      asked.mockClear();
      draw(TICKS_BETWEEN_FRAMES);
    }
    return asked.mock.calls.length;
  };
  const early = objectsAfter(5);
  expect(early).toBeGreaterThan(0);
  expect(objectsAfter(30)).toBe(early);
  const chunks = RecordingCanvas.made.filter(({ width }) => width === CHUNK_PIXELS);
  expect(chunks.length).toBeGreaterThan(0);
  expect(chunks.length).toBeLessThan(MOST_CHUNKS);
});
