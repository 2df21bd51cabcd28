// Courses of many platforms: recycling, joins and changes of speed.

import { TileGrid } from '../../../src/core/level/tile-grid';
import { Tile } from '../../../src/core/level/tiles';
import { range } from '../../../src/core/physics/numbers';
import { KEEP_BEHIND, LOOK_AHEAD, RULES, speedOfTier } from '../../../src/core/rules/rules';
import { TILE } from '../../../src/core/rules/units';
import type { Course } from '../../../src/core/sim/course';
import { Jump, RUNNING } from '../../../src/core/sim/input';
import type { PlatformPlan } from '../../../src/core/sim/platform';
import { PlatformRecycler } from '../../../src/core/sim/platform-recycler';
import { Run } from '../../../src/core/sim/run';

const COLUMNS = 12;
const WIDTH = COLUMNS * TILE;
const [SLOW, FAST] = [speedOfTier(RULES, 1), speedOfTier(RULES, 2)];

/** Roofs end to end, for ever. The third is a room, on which the speed rises. */
function plan(serial: number): PlatformPlan {
  return {
    serial,
    x: serial * WIDTH,
    y: 0,
    grid: new TileGrid(COLUMNS, 1, () => Tile.Solid),
    firstColumn: 0,
    endColumn: COLUMNS,
    things: [],
    district: 'old-town',
    entry: { x: serial * WIDTH + TILE, y: 0 },
    arrivalSpeed: serial <= 2 ? SLOW : FAST,
    speed: serial < 2 ? SLOW : FAST,
    room: serial === 2 ? 'room' : null,
  };
}

function street(startX = TILE) {
  const recycler = new PlatformRecycler(RULES, () => {
    let serial = 0;
    return { next: () => plan(serial++) };
  });
  const start = { area: 0, x: startX, y: 0, speed: SLOW };
  const course: Course = {
    rules: RULES,
    targetScore: Infinity,
    areas: [{ name: 'main', start, left: 0, right: Infinity, finishX: 60 * WIDTH, wayBack: null }],
    platformsAround(_area, x) {
      recycler.recycle(x);
      return recycler.platforms;
    },
  };
  return { recycler, run: new Run(course) };
}

function runTo(run: Run, x: number) {
  while (run.state.hero.x < x && run.state.outcome === 'running') run.step(RUNNING[Jump.Released]);
  return run.state;
}

test('the same platforms serve all run long, and always cover the view', () => {
  const { recycler, run } = street();
  const pool = new Set(recycler.platforms);
  for (const roof of range(3, 59)) {
    const { hero } = runTo(run, roof * WIDTH);
    expect(recycler.platforms.filter((platform) => pool.has(platform))).toHaveLength(pool.size);
    expect(recycler.platforms[0]!.left).toBeLessThanOrEqual(hero.x - KEEP_BEHIND);
    expect(recycler.platforms.at(-1)!.right).toBeGreaterThan(hero.x + LOOK_AHEAD);
  }
  expect(run.state).toMatchObject({ outcome: 'running', hits: 0, hero: { y: 0 } });
});

test('a snapshot from long ago finds its platforms again', () => {
  const { run } = street();
  const snapshot = runTo(run, WIDTH).clone();
  const end = run.play([]);
  run.state = snapshot;
  expect(run.play([])).toEqual(end);
  expect(end.outcome).toBe('finished');
});

test('a new speed is eased into, and announced once even if the hero is knocked back', () => {
  const { run } = street();
  const told: string[] = [];
  run.world.listener = (event) => told.push(event);
  const { entry } = plan(2);
  runTo(run, entry.x).hero.x -= RULES.knockBack;
  const speeds = range(0, 11).map((tiles) => runTo(run, entry.x + tiles * TILE).hero.vx);
  expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
  expect([speeds[0], speeds.at(-1)]).toEqual([SLOW, FAST]);
  expect(new Set(speeds).size).toBeGreaterThan(8);
  expect(told).toEqual(['speedUp']);
});

test('a hero that is out of step enters a room exactly where its proof begins', () => {
  const { entry } = plan(2);
  expect(runTo(street(TILE + 123).run, entry.x).hero.x).toBe(entry.x);
});
