// A bot that finds a good line by any measure, with the game's real step and no timing margin.

import { hash } from '../../src/core/rules/random';
import { GRADES, type GradeRules, type NearMissRules } from '../../src/core/rules/loop-rules';
import type { Rules } from '../../src/core/rules/rules';
import { px } from '../../src/core/rules/units';
import { pressesOf, type Edge } from '../../src/core/prover/edges';
import { Jump, RUNNING } from '../../src/core/sim/input';
import type { Press } from '../../src/core/sim/presses';
import type { Run } from '../../src/core/sim/run';
import type { RunState } from '../../src/core/sim/run-state';
import type { Pass, Tally } from '../../src/core/sim/tally';

/** The bot decides every 50 ms, as a quick player might. */
const DECISION_TICKS = 3;
/** Of the lines this alike in height and speed, only the best is kept. */
const HEIGHT_BAND = px(6);
const SPEED_BAND = px(1.5);
/** In points: about what a step of the multiplier will bring. */
const STEP_WORTH = 100;

interface Line {
  readonly state: RunState;
  readonly edge: Edge | null;
  readonly held: boolean;
  readonly presses: number;
}

export interface FoundLine {
  readonly presses: Press[];
  readonly state: RunState;
}

export type Taste = (state: RunState, rules: Rules) => number;

/** The points of the passes under way, and the steps that they and the charge are a part of. */
function promiseOf(tally: Tally, { grades, stepCharges }: NearMissRules): number {
  const gradeOf = ({ clearance }: Pass): GradeRules =>
    grades[GRADES.filter((grade) => clearance <= grades[grade].clearance).pop() ?? 'close'];
  const due = tally.passes.map(gradeOf);
  const points = due.reduce((sum, grade) => sum + grade.points, 0);
  const charge = due.reduce((sum, grade) => sum + grade.charge, tally.charge);
  const steps = charge / (stepCharges[tally.multiplier - 1] ?? Infinity);
  return points * tally.multiplier + STEP_WORTH * steps;
}

/** Goes for points, and values a multiplier for the points that it will bring. */
export const bold: Taste = ({ tally }, { nearMiss }) => {
  if (!tally) return 0;
  const promise = nearMiss
    ? promiseOf(tally, nearMiss)
    : tally.pendingPoints + STEP_WORTH * tally.pendingHazards;
  return tally.score + STEP_WORTH * tally.multiplier + promise;
};

/** Goes for every fish. */
export const hungry: Taste = ({ tally }) => tally?.fish ?? 0;

/** Keeps away from danger first, and takes what fish it safely can. */
export const timid: Taste = ({ tally }) =>
  tally
    ? tally.fish - 1000 * (tally.grazes + tally.pendingHazards + tally.passes.length + tally.stomps)
    : 0;

/** The line from the run's state that takes no further hit, up to the finish or `untilTick`. */
export function bestLine(run: Run, taste: Taste, untilTick = Infinity): FoundLine | null {
  const start = run.state;
  // Between lines that are otherwise equal, the one with fewer presses wins.
  const worth = (line: Line): number => taste(line.state, run.course.rules) - line.presses / 1000;
  let lines: Line[] = [{ state: start, edge: null, held: false, presses: 0 }];
  let best: Line | undefined;
  while (lines.length > 0) {
    const kept = new Map<number, Line>();
    for (const next of lines.flatMap((line) => successors(run, line))) {
      const { state } = next;
      if (state.outcome === 'dead' || state.hits > start.hits) continue;
      if (state.outcome === 'finished' || state.tick >= untilTick) {
        if (!best || worth(next) > worth(best)) best = next;
        continue;
      }
      const kind = kindOf(next);
      const rival = kept.get(kind);
      if (!rival || worth(next) > worth(rival)) kept.set(kind, next);
    }
    lines = [...kept.values()];
  }
  run.state = start;
  return best ? { presses: pressesOf(best.edge, best.state.tick), state: best.state } : null;
}

function successors(run: Run, line: Line): Line[] {
  const { hero, tick } = line.state;
  const mayChange = line.held || hero.graceLeft > 0 || hero.airJumps > 0;
  const mayKeep = !line.held || hero.holding || hero.bufferLeft > 0;
  return [...(mayKeep ? [line.held] : []), ...(mayChange ? [!line.held] : [])].map((held) => {
    const isPress = held && !line.held;
    run.state = line.state.clone();
    for (let step = 0; step < DECISION_TICKS; step++) {
      const steady = held ? Jump.Held : Jump.Released;
      run.step(RUNNING[isPress && step === 0 ? Jump.Pressed : steady]);
    }
    const edge = held === line.held ? line.edge : { tick, earlier: line.edge };
    return { state: run.state, edge, held, presses: line.presses + Number(isPress) };
  });
}

function kindOf({ state, held }: Line): number {
  const { hero } = state;
  const flags =
    hero.airJumps * 8 + Number(held) * 4 + Number(hero.grounded) * 2 + Number(hero.bufferLeft > 0);
  const changes = state.marks.filter(
    ({ kind, until }) => kind !== 'grazed' && until > hero.x,
  ).length;
  return hash(
    hash(Math.floor(hero.y / HEIGHT_BAND), Math.floor(hero.vy / SPEED_BAND)),
    hash(flags + 16 * changes, Math.floor(hero.x / HEIGHT_BAND) + state.area),
  );
}
