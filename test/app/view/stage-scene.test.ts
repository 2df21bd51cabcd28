// The whole picture, on the real EaselJS stage and canvases that only record.

import './page-for-easeljs';
import Bitmap from '@createjs/easeljs/src/display/Bitmap';
import Container from '@createjs/easeljs/src/display/Container';
import type DisplayObject from '@createjs/easeljs/src/display/DisplayObject';
import { AtlasSprite } from '../../../src/app/view/atlas-sprite';
import { toPixels } from '../../../src/app/view/frame-context';
import { PlatformView } from '../../../src/app/view/platform-view';
import { FIRST_SCARF } from '../../../src/app/view/scarf';
import { StageScene } from '../../../src/app/view/stage-scene';
import { fitViewport } from '../../../src/app/view/viewport';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { LevelCourse } from '../../../src/core/courses/level-course';
import { readLevel } from '../../../src/core/level/read-level';
import { RULES } from '../../../src/core/rules/rules';
import { seconds, TILE_PIXELS } from '../../../src/core/rules/units';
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

function filmedRun(run = new Run(new EndlessCourse(SEED))) {
  installRecordingCanvas();
  const screen = new RecordingCanvas();
  const scene = new StageScene(screen as unknown as HTMLCanvasElement, atlas, false);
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

  const world = scene.stage.children[1] as Container;
  const views = () => world.children.filter((child) => child instanceof PlatformView);
  return { run, scene, screen, step, draw, views };
}

function descendantsOf(object: DisplayObject): DisplayObject[] {
  const children = object instanceof Container ? (object as Container).children : [];
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

test('each platform keeps one container, which goes to the end when it is recycled', () => {
  const { run, step, draw, views } = filmedRun();
  draw(1);
  const viewOf = new Map(views().map((view) => [view.platform, view]));
  while (run.world.platforms[0]!.plan.serial < 2 * viewOf.size) {
    // Long enough for none, one or several to be recycled between two frames.
    for (let tick = 0; tick < seconds(3); tick++) step();
    draw(seconds(3));
    const { platforms } = run.world;
    expect(views().map((view, index) => view === viewOf.get(platforms[index]))).toEqual(
      platforms.map(() => true),
    );
    expect(views().map(({ x, y }) => [x, y])).toEqual(
      platforms.map(({ plan }) => [plan.x, plan.y].map(toPixels)),
    );
  }
});

test('a platform holds its own terrain and things, placed from its origin', () => {
  const { run, step, draw, views } = filmedRun();
  const fishAhead = () =>
    run.world.current.things.find(({ kind, x }) => {
      const pixels = toPixels(x - run.state.hero.x);
      return kind === 'fish' && pixels > 50 && pixels < 100;
    });
  while (run.world.current.plan.serial < 20 || !fishAhead()) step();
  draw(1);
  const view = views().find(({ platform }) => platform === run.world.current)!;
  const { x, y } = fishAhead()!;
  const places = view.groups.things.children.map((sprite) => [sprite.x, sprite.y]);
  expect(places).toContainEqual([toPixels(x) - view.x, toPixels(y) - view.y]);
  expect(view.terrain.children.some((chunk) => chunk instanceof Bitmap && chunk.visible)).toBe(
    true,
  );
});

test('a sprite that reaches over the next platform is drawn over that one’s terrain', () => {
  const { run, step, draw, views } = filmedRun();
  const untilNext = () => toPixels(run.world.next!.left - run.state.hero.x);
  while (untilNext() > 100) step();
  draw(1);
  const view = views().find(({ platform }) => platform === run.world.current)!;
  const next = view.next!;
  const y = view.screen.top + 100;
  // Between frames a group is filled from its start again.
  view.show('things', 'crow', 0, view.end - 20, y);
  view.show('things', 'crow', 0, view.end - 5, y);
  const [own, lent] = [view, next].map(({ groups }) => groups.things.children[0]!);
  expect([own!.x, own!.y]).toEqual([view.end - 20, y]);
  expect([next.x + lent!.x, next.y + lent!.y]).toEqual([view.x + view.end - 5, view.y + y]);
});

test('a level of 10,000 fish has a sprite for each on the screen, and for no other', () => {
  const [columns, rows] = [1000, 10];
  const fish = Array<string>(rows).fill('o'.repeat(columns));
  const map = [...fish, '@'.padEnd(columns - 1, '.') + 'f', '#'.repeat(columns)];
  const level = readLevel(['whisker level 1', 'map', ...map].join('\n'));
  const { scene, draw, views } = filmedRun(new Run(new LevelCourse(level)));
  draw(1);
  const [view] = views();
  const shown = view!.groups.things.children.length;
  expect(shown).toBeGreaterThanOrEqual(rows * Math.floor(view!.screen.right / TILE_PIXELS));
  expect(shown).toBeLessThanOrEqual(rows * Math.ceil(view!.screen.right / TILE_PIXELS));

  // The next run gives them back to the pool.
  scene.show(new Run(new LevelCourse(readLevel('whisker level 1\nmap\n@...f\n#####'))), 0);
  draw(1);
  const sprites = views().flatMap(({ groups }) => groups.things.children);
  expect(sprites.map((sprite) => sprite instanceof AtlasSprite)).toEqual([true]);
});

test('the picture is as steady after 100 km as at the start', () => {
  const { run, screen, step, draw } = filmedRun();
  for (const metres of [10, 100_000]) {
    while (run.state.metres < metres) step();
    for (let frame = 0; frame < 30; frame++) {
      // Three frames to a tick, so that most fall between two.
      if (frame % 3 === 0) step();
      const marks = draw(1 / 3, ((frame % 3) + 1) / 3);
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

test('half an hour of play needs only the display objects that it began with, and few chunks', () => {
  const { run, scene, step, draw } = filmedRun();
  const first = new Set(descendantsOf(scene.stage));
  while (run.state.tick < seconds(30 * 60)) {
    for (let tick = 0; tick < TICKS_BETWEEN_FRAMES; tick++) step();
    draw(TICKS_BETWEEN_FRAMES);
    expect(scene.describe()).toMatchObject({ displayObjects: first.size });
  }
  expect(descendantsOf(scene.stage).every((object) => first.has(object))).toBe(true);
  const chunks = RecordingCanvas.made.filter(({ width }) => width === CHUNK_PIXELS);
  expect(chunks.length).toBeGreaterThan(0);
  expect(chunks.length).toBeLessThan(MOST_CHUNKS);
});
