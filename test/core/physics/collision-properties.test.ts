// What holds for every call of calculateCollision, tried on thousands of seeded cases.

import fc from 'fast-check';
import type { Axis, Box } from '../../../src/core/physics/box';
import { calculateCollision } from '../../../src/core/physics/collision';
import { box, collide, collideFacing, DIRECTIONS, type Result } from './drawing';
import { intersect, moved, walk } from './oracle';

interface Case {
  mover: Box;
  axis: Axis;
  obstacles: Box[];
  distance: number;
}

// A cramped world, so that touching, ties, overlaps and zero sizes come up all the time.
const place = fc.integer({ min: -8, max: 8 });
const size = fc.integer({ min: 0, max: 6 });
const anyBox = fc.tuple(place, place, size, size).map((sides) => box(...sides));
const anyCase: fc.Arbitrary<Case> = fc.record({
  mover: anyBox,
  axis: fc.constantFrom<Axis>('x', 'y'),
  obstacles: fc.array(anyBox, { maxLength: 8 }),
  distance: fc.integer({ min: -20, max: 20 }),
});

const SEED = 1;
const CASES = 4000;
const sample = fc.sample(anyCase, { seed: SEED, numRuns: CASES });

/** A failure is shrunk to the smallest case that still fails. */
const forAll = (check: (given: Case) => void, numRuns = CASES / 8) =>
  fc.assert(fc.property(anyCase, check), { seed: SEED, numRuns });
const ours = ({ mover, axis, obstacles, distance }: Case) =>
  collide(mover, axis, obstacles, distance);
const oracle = ({ mover, axis, obstacles, distance }: Case) =>
  walk(mover, axis, obstacles, distance);

test('it agrees with walking one unit at a time', () => {
  forAll((given) => expect(ours(given)).toEqual(oracle(given)), CASES);
});

test('those cases reach every edge of the contract', () => {
  const hits = sample.filter((given) => oracle(given).hit !== null);
  const misses = sample.filter((given) => oracle(given).hit === null);
  const hitsWhenReversed = (given: Case) => {
    const obstacles = given.obstacles.toReversed();
    return obstacles[oracle({ ...given, obstacles }).hit!];
  };
  const kinds = {
    pushesFromFlush: hits.filter((given) => oracle(given).moved === 0),
    ties: hits.filter((given) => given.obstacles[oracle(given).hit!] !== hitsWhenReversed(given)),
    zeroSizes: hits.filter(({ mover }) => mover.width * mover.height === 0),
    zeroMoves: misses.filter(({ distance }) => distance === 0),
    overlaps: sample.filter(({ mover, obstacles }) => obstacles.some((o) => intersect(mover, o))),
    arrivesFlush: misses.filter(
      (given) =>
        oracle({ ...given, distance: given.distance + Math.sign(given.distance) }).hit !== null,
    ),
  };
  const rare = Object.entries(kinds).filter(([, cases]) => cases.length < 20);
  expect(rare.map(([kind]) => kind)).toEqual([]);
});

test('a box never ends in an obstacle that it began outside', () => {
  forAll((given) => {
    const end = moved(given.mover, given.axis, ours(given).moved);
    const entered = given.obstacles.filter((o) => !intersect(given.mover, o) && intersect(end, o));
    expect(entered).toEqual([]);
  });
});

test('there is a hit exactly when the move was shortened', () => {
  forAll((given) => {
    const result = ours(given);
    expect(result.hit !== null).toBe(Math.abs(result.moved) < Math.abs(given.distance));
  });
});

test('a clamped move is free when tried again', () => {
  forAll((given) => {
    const distance = ours(given).moved;
    expect(ours({ ...given, distance })).toEqual({ moved: distance, hit: null });
  });
});

test('the order of the list never changes the distance', () => {
  forAll((given) => {
    const reversed = { ...given, obstacles: given.obstacles.toReversed() };
    expect(ours(reversed).moved).toBe(ours(given).moved);
  });
});

test('no direction is special', () => {
  forAll(({ mover, obstacles, distance }) => {
    const [right, ...others] = DIRECTIONS.map((d) => collideFacing(d, mover, obstacles, distance));
    expect(others).toEqual([right, right, right]);
  });
});

test('no place and no unit is special', () => {
  const scale = 256;
  const far = ({ x, y, width, height }: Box) =>
    box(x * scale + 1e12, y * scale - 1e12, width * scale, height * scale);
  forAll((given) => {
    const { mover, axis, obstacles, distance } = given;
    const { moved, hit } = ours(given);
    const result = collide(far(mover), axis, obstacles.map(far), distance * scale);
    expect(result).toEqual({ moved: moved * scale, hit });
  });
});

test('nothing is changed but the move along the axis', () => {
  forAll(({ mover, axis, obstacles, distance }) => {
    const across = axis === 'x' ? 'y' : 'x';
    const moveBy = { x: 7, y: 7, [axis]: distance };
    const before = JSON.stringify([mover, obstacles]);
    calculateCollision(mover, axis, obstacles, moveBy);
    expect(JSON.stringify([mover, obstacles])).toBe(before);
    expect(moveBy[across]).toBe(7);
  });
});

describe('the tutorial method', () => {
  /** Tests the destination, and pushes back out of the first obstacle found there. */
  function tutorial({ mover, axis, obstacles, distance }: Case): Result {
    const side = axis === 'x' ? 'width' : 'height';
    const end = moved(mover, axis, distance);
    const hit = obstacles.findIndex((obstacle) => intersect(end, obstacle));
    const obstacle = obstacles[hit];
    if (!obstacle) return { moved: distance, hit: null };
    const flush = distance > 0 ? obstacle[axis] - mover[side] : obstacle[axis] + obstacle[side];
    return { moved: flush - mover[axis], hit };
  }

  const falling = (distance: number, ...obstacles: Box[]): Case => ({
    mover: box(0, 0, 10, 10),
    axis: 'y',
    obstacles,
    distance,
  });

  test('looks right on a slow fall to a thick floor, which is why it survives', () => {
    const given = falling(8, box(0, 12, 10, 10));
    expect(tutorial(given)).toEqual(ours(given));
  });

  test.each([
    ['tunnels through a thin floor', falling(50, box(0, 12, 10, 2)), 50, 2],
    ['lands on the further floor', falling(35, box(0, 40, 10, 10), box(0, 15, 10, 10)), 30, 5],
    ['throws a box that is standing still through the floor', falling(0, box(0, 9, 10, 10)), 19, 0],
  ])('%s', (_name, given, wrong, right) => {
    expect(tutorial(given).moved).toBe(wrong);
    expect(ours(given).moved).toBe(right);
  });

  test('gets over a third of the random hits wrong, and ours none', () => {
    const hits = sample.filter((given) => oracle(given).hit !== null);
    const mistakes = (method: (given: Case) => Result) =>
      hits.filter((given) => method(given).moved !== oracle(given).moved).length;
    expect(mistakes(tutorial)).toBeGreaterThan(hits.length / 3);
    expect(mistakes(ours)).toBe(0);
  });
});
