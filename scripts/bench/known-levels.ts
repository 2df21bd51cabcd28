// Levels of two minutes whose right verdict is known by construction: fair pieces with plain roof
// between them, and at most one flaw.

import { LevelCourse } from '../../src/core/courses/level-course';
import { readLevel } from '../../src/core/level/read-level';
import { range } from '../../src/core/physics/numbers';
import type { Verdict } from '../../src/core/prover/prove';
import type { ReasonKind } from '../../src/core/prover/reason';
import { Random } from '../../src/core/rules/random';
import { speedOfTier, type Rules } from '../../src/core/rules/rules';
import { seconds, TILE } from '../../src/core/rules/units';
import { RULESET_1 } from '../../src/core/rulesets/v1';
import { RULESET_2 } from '../../src/core/rulesets/v2';
import type { Press } from '../../src/core/sim/presses';
import { dive, FAIR_PIECES, flat, FLAWS, SKY_ROWS, widthOf, type Piece } from './known-pieces';

export interface KnownLevel {
  readonly kind: string;
  readonly verdict: Verdict;
  readonly reasons: readonly ReasonKind[];
  readonly course: LevelCourse;
  /** As it was one edit earlier, with plain roof where its flaw or one fair piece is. */
  readonly draft: LevelCourse;
  /** The presses that it was built around, from a start at `x`. They finish if anything does. */
  pressesFrom(x: number): Press[];
}

const KINDS = ['fair', 'dive', 'fair', ...Object.keys(FLAWS)];
const ROWS_UNDER = 8;
const REST = { least: 10, most: 13 };
const PIECES_PER_CHECKPOINT = 8;
const RUN_UP = 6;
const DIVE = dive(18, [94, 32, 20]);

function textOf(pieces: readonly Piece[], tier: number): string {
  const over = range(1, SKY_ROWS).map((row) =>
    pieces.map(
      (piece) => piece.over[row - 1 - SKY_ROWS + piece.over.length] ?? '.'.repeat(widthOf(piece)),
    ),
  );
  const under = range(0, ROWS_UNDER - 1).map((row) =>
    pieces.map((piece) => piece.under[Math.min(row, piece.under.length - 1)]),
  );
  const rows = [...over, ...under].map((parts) => parts.join(''));
  return ['whisker level 2', `speed ${tier}`, 'map', ...rows].join('\n');
}

function marked(symbol: string, tiles: number): Piece {
  return { ...flat(tiles), over: [symbol.padEnd(tiles, '.')] };
}

/** The kinds come in turn, under each set of rules and at any speed. */
export function knownLevel(index: number, ticks = seconds(120)): KnownLevel {
  const random = new Random(index);
  const kind = KINDS[index % KINDS.length] as string;
  const { rules }: { rules: Rules } = Math.floor(index / KINDS.length) % 2 ? RULESET_1 : RULESET_2;
  const tier = kind === 'dive' ? 1 : random.between(1, 4);
  const speed = speedOfTier(rules, tier);
  const columnsOf = (some: readonly Piece[]): number =>
    some.reduce((sum, piece) => sum + widthOf(piece), 0);

  const fairPiece = (): Piece => random.pick(FAIR_PIECES)(random);
  const flaw = FLAWS[kind];
  const special = flaw?.make(random) ?? (kind === 'dive' ? DIVE : fairPiece());
  const columns = (ticks * speed) / TILE;
  const specialAt = (columns * random.between(30, 90)) / 100;
  const pieces = [marked('@', RUN_UP)];
  for (let count = 1; columnsOf(pieces) < columns || !pieces.includes(special); count++) {
    const isDue = !pieces.includes(special) && columnsOf(pieces) > specialAt;
    pieces.push(isDue ? special : fairPiece(), flat(random.between(REST.least, REST.most)));
    // A dive's strokes go on for a while after the water.
    if (isDue && special === DIVE) pieces.push(flat(REST.most));
    if (count % PIECES_PER_CHECKPOINT === 0) pieces.push(marked('+', RUN_UP));
  }
  pieces.push(marked('f', 1));

  const courseOf = (some: readonly Piece[]): LevelCourse =>
    new LevelCourse(readLevel(textOf(some, tier), { rules }), tier, rules);
  return {
    kind,
    verdict: flaw?.verdict ?? 'fair',
    reasons: flaw?.reasons ?? [],
    course: courseOf(pieces),
    draft: courseOf(pieces.map((piece) => (piece === special ? flat(widthOf(piece)) : piece))),
    pressesFrom: (x) =>
      pieces.flatMap((piece, at) => {
        const left = columnsOf(pieces.slice(0, at)) * TILE - x;
        return (left + widthOf(piece) * TILE < 0 ? [] : piece.presses).map(
          ([column, delay, hold]): Press => {
            const down = Math.max(0, Math.round((left + column * TILE) / speed) + delay);
            return [down, down + hold];
          },
        );
      }),
  };
}
