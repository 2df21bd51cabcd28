// Stretches of level whose verdict is known without the prover: each comes with the presses that
// pass it, or is beyond the cat by a wide margin.

import { range } from '../../src/core/physics/numbers';
import type { Verdict } from '../../src/core/prover/prove';
import type { ReasonKind } from '../../src/core/prover/reason';
import type { Random } from '../../src/core/rules/random';

export interface Piece {
  /** The rows above the roof's level, and those from it down, whose last goes on to the bottom. */
  readonly over: readonly string[];
  readonly under: readonly string[];
  /** Each is `delay` ticks after the cat reaches a column of the piece. */
  readonly presses: readonly (readonly [column: number, delay: number, hold: number])[];
}

export interface Flaw {
  readonly verdict: Verdict;
  /** Those that a maker could fairly be given. */
  readonly reasons: readonly ReasonKind[];
  readonly make: (random: Random) => Piece;
}

export const SKY_ROWS = 14;
/** A full jump is at its top this long after it begins. */
const HALF_JUMP = 22;
const FULL_HOLD = 30;

const times = (count: number, row: string): string[] => range(1, count).map(() => row);
const air = (tiles: number): string => '.'.repeat(tiles);
const roof = (tiles: number): string => '#'.repeat(tiles);

export function flat(tiles: number): Piece {
  return { over: [], under: [roof(tiles)], presses: [] };
}

export function widthOf({ under }: Piece): number {
  return under[0]?.length ?? 0;
}

/** One full jump over its middle clears it. */
function hurdle(over: string[], under = [roof(over[0]?.length ?? 0)]): Piece {
  return { over, under, presses: [[(under[0]?.length ?? 0) / 2, -HALF_JUMP, FULL_HOLD]] };
}

export const FAIR_PIECES: readonly ((random: Random) => Piece)[] = [
  (random) => hurdle([], [air(random.between(2, 4))]),
  (random) => hurdle(['^'.repeat(random.between(1, 3))]),
  (random) => hurdle(times(random.between(1, 2), '#')),
  (random) => hurdle([random.pick(['r', 'c', '!', 'd'])]),
  () => hurdle([], ['~~~', '~~~', '###']),
  () => hurdle(['^'], ['%']),
  () => ({
    over: [],
    under: [air(7)],
    presses: [
      [3.5, -38, 24],
      [3.5, 0, 20],
    ],
  }),
  () => ({ over: times(3, '...##....'), under: ['s########', roof(9)], presses: [] }),
  // The toys: under spikes by a cable, up a step by a lift, and over a gap by an umbrella.
  () => ({ over: ['......^^^^^^....'], under: ['_'.repeat(16), air(16)], presses: [[2, 0, 8]] }),
  () => ({
    over: ['|...........##', '|...........##'],
    under: [`${'l'.repeat(12)}##`, `${air(12)}##`],
    presses: [],
  }),
  () => ({ over: [`j${air(31)}`], under: [`###${air(13)}${roof(16)}`], presses: [[2, 0, 140]] }),
];

/** A swim under a wall, which a steady stroke manages at speed 1. */
export function dive(lengthAfter: number, [first, beat, hold]: readonly number[] = []): Piece {
  const row = (outside: string, wall: string): string =>
    outside.repeat(16) + wall.repeat(2) + outside.repeat(lengthAfter);
  const strokes = Math.ceil(((lengthAfter + 18) * 8 - (first ?? 0)) / (beat ?? 1));
  return {
    over: times(SKY_ROWS, row('.', '#')),
    under: [...times(2, row('~', '#')), ...times(5, row('~', '~')), row('#', '#')],
    presses: range(0, strokes).map((stroke) => [0, (first ?? 0) + stroke * (beat ?? 0), hold ?? 0]),
  };
}

/** What comes right before a dead end, and multiplies the states that a cat can meet it in. */
function leadIn(random: Random): { over: string; under: string[] } {
  return random.pick([
    { over: air(12), under: [roof(12)] },
    { over: '..r...r..r..', under: [roof(12)] },
    { over: air(12), under: ['#s####s###s#', roof(12)] },
    { over: air(12), under: [...times(5, `${'~'.repeat(11)}#`), roof(12)] },
    { over: '..c...^..d..', under: [roof(12)] },
  ]);
}

function deadEnd(random: Random, over: readonly string[], under: readonly string[]): Piece {
  const lead = leadIn(random);
  const rows = over.length > 0 ? over : [air(under[0]?.length ?? 0)];
  return {
    over: rows.map((row, at) => (at === rows.length - 1 ? lead.over : air(12)) + row),
    under: range(0, 5).map(
      (at) => (lead.under[at] ?? roof(12)) + (under[Math.min(at, under.length - 1)] as string),
    ),
    presses: [],
  };
}

export const FLAWS: Readonly<Record<string, Flaw>> = {
  // At top speed, a spring and an air jump cover under 25 tiles, and climb under 11.
  gap: {
    verdict: 'impossible',
    reasons: ['gap'],
    make: (random) => deadEnd(random, [], [air(random.between(34, 45))]),
  },
  wall: {
    verdict: 'impossible',
    reasons: ['wall'],
    make: (random) => deadEnd(random, times(SKY_ROWS, '....##'), [roof(6)]),
  },
  spikes: {
    verdict: 'impossible',
    reasons: ['spikes'],
    make: (random) => deadEnd(random, ['^'.repeat(48)], [roof(48)]),
  },
  slab: {
    verdict: 'impossible',
    reasons: ['slab'],
    make: (random) => deadEnd(random, [], ['%'.repeat(60), air(60)]),
  },
  // No cat can jump in a passage as high as itself.
  passage: {
    verdict: 'impossible',
    reasons: ['spikes', 'ceiling'],
    make: (random) =>
      deadEnd(random, [...times(SKY_ROWS - 1, `....${roof(9)}`), '........^^...'], [roof(13)]),
  },
  // Only a tap fits under the spikes, and some shift of any fair press is a long hold.
  hop: {
    verdict: 'tight',
    reasons: ['spikes', 'ceiling'],
    make: () => ({
      over: [...times(SKY_ROWS - 4, roof(13)), 'v'.repeat(13), air(13), air(13), '......^......'],
      under: [roof(13)],
      presses: [[6.5, -12, 1]],
    }),
  },
  // From the checkpoint, the spikes are fewer ticks away than a fair press needs.
  checkpoint: {
    verdict: 'tight',
    reasons: ['runUp'],
    make: () => hurdle(['+^']),
  },
};
