// The contract of calculateCollision, case by case. Start here.
//
// In a drawing, @ is the moving box, A and B are obstacles, and a character is one unit. Each case
// is drawn once, with forward to the right, and is played in all four directions.

import { calculateCollision } from '../../../src/core/physics/collision';
import { box, boxOf, collideFacing, DIRECTIONS, transpose } from './drawing';

describe.each(DIRECTIONS)('moving $name', (direction) => {
  /** @param listed The obstacles' letters, in the order that they are passed. */
  function move(forward: number, drawing: string, listed = 'A') {
    const obstacles = [...listed].map((letter) => boxOf(drawing, letter));
    const { moved, hit } = collideFacing(direction, boxOf(drawing, '@'), obstacles, forward);
    return { moved, hit: hit === null ? null : listed[hit] };
  }

  describe('the nearest obstacle wins', () => {
    test('with nothing in the way, the whole move is made', () => {
      expect(move(5, '@@......', '')).toEqual({ moved: 5, hit: null });
    });

    test('an obstacle beyond the move is not reached', () => {
      expect(move(2, '@@...AA')).toEqual({ moved: 2, hit: null });
    });

    test('an obstacle within the move stops the box flush against it', () => {
      expect(move(4, '@@...AA')).toEqual({ moved: 3, hit: 'A' });
    });

    test('an obstacle behind is no obstacle', () => {
      expect(move(4, 'AA.@@....')).toEqual({ moved: 4, hit: null });
    });

    test.each(['AB', 'BA'])('wherever it comes in the list (%s)', (listed) => {
      expect(move(9, '@@..BB...AA', listed)).toEqual({ moved: 2, hit: 'B' });
    });

    test('however thin it is and however fast the box', () => {
      expect(move(1e12, '@@...A.........')).toEqual({ moved: 3, hit: 'A' });
    });

    test('even if it would fit between two corners of the box', () => {
      const drawing = `
        @@.....
        @@...A.
        @@.....`;
      expect(move(9, drawing)).toEqual({ moved: 3, hit: 'A' });
    });

    test('even if it catches only one corner', () => {
      const drawing = `
        @@.....
        @@...AA
        .....AA`;
      expect(move(9, drawing)).toEqual({ moved: 3, hit: 'A' });
    });

    test('nearness is that of the facing side, not of the middle or the far side', () => {
      const drawing = `
        @@..AAAAAAAAA
        @@...B.......`;
      expect(move(9, drawing, 'BA')).toEqual({ moved: 2, hit: 'A' });
    });

    test('a tie goes to the first listed', () => {
      const drawing = `
        @@...AA
        @@...BB`;
      expect(move(9, drawing, 'AB')).toEqual({ moved: 3, hit: 'A' });
      expect(move(9, drawing, 'BA')).toEqual({ moved: 3, hit: 'B' });
    });
  });

  describe('touching', () => {
    test('arriving exactly flush is no hit', () => {
      expect(move(3, '@@...AA')).toEqual({ moved: 3, hit: null });
    });

    test('pushing from flush gives 0 and a hit', () => {
      expect(move(3, '@@AA')).toEqual({ moved: 0, hit: 'A' });
    });

    test('never blocks leaving', () => {
      expect(move(3, 'AA@@...')).toEqual({ moved: 3, hit: null });
    });

    test('never blocks sliding along, nor over a seam', () => {
      const drawing = `
        @@......
        AAAABBBB`;
      expect(move(6, drawing, 'AB')).toEqual({ moved: 6, hit: null });
    });

    test('lets a box through a gap of exactly its size', () => {
      const drawing = `
        ....AA..
        @@......
        ....BB..`;
      expect(move(6, drawing, 'AB')).toEqual({ moved: 6, hit: null });
    });
  });

  describe('a zero move', () => {
    // toEqual tells 0 from -0.
    test.each([0, -0])('of %p gives 0 and no hit, even when flush on both sides', (zero) => {
      expect(move(zero, 'AA@@BB', 'AB')).toEqual({ moved: 0, hit: null });
    });
  });

  describe('an obstacle that is already overlapped', () => {
    const drawing = `
      ...AAAA.....
      ..@@AAA..BB.
      ...AAAA.....`;

    test('is ignored, whether the box backs out or goes on through', () => {
      expect(move(-2, drawing)).toEqual({ moved: -2, hit: null });
      expect(move(8, drawing)).toEqual({ moved: 8, hit: null });
    });

    test('does not hide the next one', () => {
      expect(move(8, drawing, 'AB')).toEqual({ moved: 5, hit: 'B' });
    });
  });

  describe('boxes of zero size', () => {
    const wall = box(5, 0, 2, 4);
    const line = box(5, 0, 0, 4);

    test.each([
      ['a point stops at a wall', box(0, 2, 0, 0), wall, 5, 0],
      ['a point stops at a line', box(0, 2, 0, 0), line, 5, 0],
      ['a box stops at a line', box(0, 1, 2, 2), line, 3, 0],
      ['a box stops at a point', box(0, 1, 2, 2), box(5, 2, 0, 0), 3, 0],
      ['a point slides along the side of a wall', box(0, 0, 0, 0), wall, 9, null],
      ['a point leaves the far face of a wall', box(7, 2, 0, 0), wall, 9, null],
      ['a point gets out of a wall', box(6, 2, 0, 0), wall, 9, null],
      ['a line inside the box is already overlapped', box(4, 1, 2, 2), line, 9, null],
      ['two points only ever touch', box(0, 2, 0, 0), box(5, 2, 0, 0), 9, null],
      ['a point on a line cannot pass it, in either direction', box(5, 2, 0, 0), line, 0, 0],
    ])('%s', (_name, mover, obstacle, moved, hit) => {
      expect(collideFacing(direction, mover, [obstacle], 9)).toEqual({ moved, hit });
    });
  });

  test('any unit will do', () => {
    const result = collideFacing(direction, box(0, 0, 0.25, 0.25), [box(0.75, 0, 0.125, 1)], 2.5);
    expect(result).toEqual({ moved: 0.5, hit: 0 });
  });

  test.each([NaN, Infinity, -Infinity])('a move of %p throws, naming the axis', (distance) => {
    const message = `moveBy.${direction.axis} must be a finite number`;
    expect(() => move(distance, '@@', '')).toThrow(message);
  });

  describe('cases that testing the destination gets wrong, for the box [0, 0, 10, 10]', () => {
    test.each([
      ['two floors', [box(0, 40, 10, 10), box(0, 15, 10, 10)], 'y', 35, 5, 1],
      ['a thin floor', [box(0, 12, 10, 2)], 'y', 8, 2, 0],
      ['a thin floor at speed', [box(0, 12, 10, 2)], 'y', 50, 2, 0],
      ['a thick ceiling at speed', [box(0, -40, 10, 30)], 'y', -60, -10, 0],
      ['sliding along a floor', [box(3, 10, 20, 10)], 'x', 8, 8, null],
      ['standing still in a floor', [box(0, 9, 10, 10)], 'y', 0, 0, null],
    ])('%s', (_name, obstacles, axis, distance, moved, hit) => {
      const facingRight = axis === 'y' ? obstacles.map(transpose) : obstacles;
      const result = collideFacing(direction, box(0, 0, 10, 10), facingRight, distance);
      expect(result).toEqual({ moved, hit });
    });
  });
});

test('the move is clamped in place on one axis, and the obstacle itself is returned', () => {
  const floor = { ...box(0, 12, 10, 2), material: 'slate' };
  const moveBy = { x: 100, y: 8 };
  expect(calculateCollision(box(0, 0, 10, 10), 'y', [floor], moveBy)).toBe(floor);
  expect(moveBy).toEqual({ x: 100, y: 2 });
});
