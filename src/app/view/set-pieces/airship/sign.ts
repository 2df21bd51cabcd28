// SARDINES, in running lights.

import { wrap } from '../../../../core/physics/numbers';
import { ms } from '../../../../core/rules/units';
import type { Staging } from '../art';
import { framesOf, hypot, shade, type ScreenPen } from '../shapes';
import { RED, SILK } from './envelope';

const WORD = [
  '.####..###..####..####..###.#...#.#####..####',
  '#.....#...#.#...#.#...#..#..##..#.#.....#....',
  '#.....#...#.#...#.#...#..#..##..#.#.....#....',
  '.###..#####.####..#...#..#..#.#.#.####...###.',
  '....#.#...#.#.#...#...#..#..#..##.#.........#',
  '....#.#...#.#..#..#...#..#..#..##.#.........#',
  '####..#...#.#...#.####..###.#...#.#####.####.',
];
const PITCH = 5;
/** In bulbs, round the word. */
const MARGIN = 2;
const MIDDLE = -104;
/** Each bulb brightens once in all the frames, which is well under three times a second. */
const CHASE = { frames: 4, ticks: ms(150) };
const BULBS = {
  word: ['#e0709a', '#ffb3cd'],
  border: ['#3c3874', '#b9c8ff'],
  off: '#1f1a3e',
} as const;
const [COLUMNS, ROWS] = [(WORD[0]?.length ?? 0) + 2 * MARGIN, WORD.length + 2 * MARGIN];

function shadeSign(frame: number, x: number, y: number): string | undefined {
  const [column, row] = [Math.floor(x / PITCH), Math.floor(y / PITCH)];
  const fromMiddle = hypot((x % PITCH) - 2, (y % PITCH) - 2);
  if (WORD[row - MARGIN]?.[column - MARGIN] === '#') {
    const isBright = wrap(Math.floor((column + row) / 3) - frame, CHASE.frames) === 0;
    return fromMiddle > 2.5 ? RED[2] : BULBS.word[Number(fromMiddle < (isBright ? 2.5 : 1.2))];
  }
  if (fromMiddle > 1.5) return SILK[0];
  if (column % (COLUMNS - 1) > 0 && row % (ROWS - 1) > 0) return BULBS.off;
  const way = row === 0 || column === COLUMNS - 1 ? 1 : -1;
  return BULBS.border[Number(wrap(way * (column + row) - frame, CHASE.frames) === 0)];
}

export function* paintSign(): Generator<
  void,
  (pen: ScreenPen, staging: Staging, y: number) => void
> {
  const frames = yield* framesOf(CHASE.frames, (frame) =>
    shade(COLUMNS * PITCH, ROWS * PITCH, (x, y) => shadeSign(frame, x, y)),
  );
  return (pen, { time }, y) =>
    pen.centred(frames[Math.floor(time / CHASE.ticks) % CHASE.frames], MIDDLE, y);
}
