// What makes a level fit to be a room, so that its proofs hold wherever the generator puts it.

import { fish } from '../../src/core/content/fish';
import { prize } from '../../src/core/content/prize';
import type { Area, Level } from '../../src/core/level/level';
import { Tile } from '../../src/core/level/tiles';
import type { Point } from '../../src/core/physics/box';
import { range } from '../../src/core/physics/numbers';
import { RULES, type Rules } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Challenge } from '../../src/core/prover/trial';
import { isHazard } from '../../src/core/sim/hazards';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { LevelCourse } from '../../src/core/courses/level-course';
import { elementsOf } from '../../src/core/courses/endless/elements';
import { firstTierWith } from '../../src/core/courses/endless/pacing';

/** The columns at each end that hold nothing but level roof. */
const FLAT_COLUMNS = 3;
/** Under rules 1 a room fits every screen. Later ones may climb and plunge, and the camera follows. */
const SIZES = { first: { rows: 14, climb: 3 }, later: { rows: 40, climb: 16 } };
/** In ticks. The high road is a choice, so it may ask for more than the safe line does. */
export const HIGH_MARGIN = 2;

/** Returns what stops a level from being a room, each with its remedy. */
export function roomProblems(level: Level, rules: Rules): string[] {
  const [area, ...others] = level.areas;
  const { grid, start, finish, things } = area;
  const lastColumn = grid.columns - 1;
  // Only under rules 1 do the elements arrive one by one.
  const firstTier = rules === RULES ? firstTierWith(elementsOf(area)) : 1;
  const { rows: mostRows, climb: mostClimb } = SIZES[rules === RULES ? 'first' : 'later'];
  const inner = { left: FLAT_COLUMNS * TILE, right: (grid.columns - FLAT_COLUMNS) * TILE };
  const checks: [boolean, string][] = [
    [others.length === 0, 'A room cannot have doors.'],
    [
      things.every(({ kind }) => kind !== 'checkpoint' && kind !== 'hint'),
      'A room has no checkpoints or hints.',
    ],
    [grid.rows <= mostRows, `Keep the map to ${mostRows} rows.`],
    [start.x < TILE, 'Put the start in the first column.'],
    [finish.x > lastColumn * TILE, 'Put the finish in the last column.'],
    [
      Math.abs(finish.y - start.y) <= mostClimb * TILE,
      `End within ${mostClimb} rows of the start.`,
    ],
    [
      isFlat(area, 0, start.y),
      `Begin with ${FLAT_COLUMNS} columns of plain building and open sky.`,
    ],
    [
      isFlat(area, grid.columns - FLAT_COLUMNS, finish.y),
      `End with ${FLAT_COLUMNS} columns of plain building, level with the finish, and open sky.`,
    ],
    [
      things
        .filter(isHazard)
        .every(({ x, from, to, vertical }) =>
          vertical
            ? x > inner.left && x < inner.right
            : x + from > inner.left && x + to < inner.right,
        ),
      `Keep foes and their paths out of the first and last ${FLAT_COLUMNS} columns.`,
    ],
    [
      level.tiers[0] >= firstTier,
      `What it holds arrives at speed ${firstTier}: begin its speeds there.`,
    ],
  ];
  return checks.filter(([holds]) => !holds).map(([, remedy]) => remedy);
}

/** A room's proof must also leave the hero standing on its last roof. */
export function roomChallenge(level: Level, tier: number, rules: Rules = RULES): Challenge {
  return { course: new LevelCourse(level, tier, rules), exitY: level.areas[0].finish.y };
}

export function hasHighRoad({ areas: [{ things }] }: Level): boolean {
  return things.some(({ kind }) => kind === 'prize');
}

/** For each pickup of a kind, the lowest place from which a cat's head still touches it. */
export function gatesAt(level: Level, rules: Rules, kind: 'fish' | 'prize'): Point[] {
  const reach = { fish, prize }[kind].size(rules).height / 2 + rules.body.height;
  return level.areas[0].things
    .filter((thing) => thing.kind === kind)
    .map(({ x, y }) => ({ x, y: y + reach }));
}

export function highChallenge(level: Level, tier: number, rules: Rules): Challenge {
  return { ...roomChallenge(level, tier, rules), gates: gatesAt(level, rules, 'prize') };
}

export function prizesMissed({ course, gates = [] }: Challenge, line: readonly Press[]): number {
  return gates.length - (new Run(course).play(line).tally?.prizes ?? 0);
}

function isFlat({ grid }: Area, firstColumn: number, roofY: number): boolean {
  return range(firstColumn, firstColumn + FLAT_COLUMNS - 1).every((column) =>
    range(0, Math.max(grid.rows - 1, roofY / TILE)).every(
      (row) => grid.tileAt(column, row) === (row * TILE < roofY ? Tile.Empty : Tile.Solid),
    ),
  );
}
