// Tries every input on every tick: exact, and slow, so it is the last resort.

import { Tile } from '../level/tiles';

import type { Rules } from '../rules/rules';
import { Jump } from '../sim/input';
import type { Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { pressesOf, type Edge } from './edges';
import { fingerprint } from './fingerprint';
import type { Trial } from './trial';

interface Line {
  readonly state: RunState;
  edge: Edge | null;
  held: boolean;
}

const INPUTS = [Jump.Released, Jump.Held, Jump.Pressed];
/** Keeps the memory used to about 200 MB. Open ground needs some 30,000. */
const MOST_LINES = 300_000;

export interface Scope {
  readonly from?: RunState;
  /** Ends a line early, on a tick with the jump up. */
  readonly isGoal?: (state: RunState) => boolean;
  /**
   * Of heroes that differ only in height, keeps the highest and the lowest. That finds the longest
   * jumps at a small part of the cost, but its `impossible` proves nothing.
   */
  readonly keepsExtremes?: boolean;
}

export function searchEveryTick(
  trial: Trial,
  stepLimit: number,
  { from = trial.start, isGoal, keepsExtremes }: Scope = {},
): Press[] | 'impossible' | 'undecided' {
  const { rules } = trial.challenge.course;
  const spare: Line[] = [];
  const takeLine = (): Line => spare.pop() ?? { state: from.clone(), edge: null, held: false };

  let lines = [takeLine()];
  let next = takeLine();
  for (let tick = 0; lines.length > 0; tick++) {
    if (trial.steps >= stepLimit || lines.length > MOST_LINES) return 'undecided';
    const seen = new Set<number>();
    const survivors: Line[] = [];
    for (const line of lines) {
      const mayWait = mayWaitToGain(trial, line.state);
      for (const jump of INPUTS) {
        if (!makesADifference(jump, line, mayWait)) continue;
        if (!trial.step(next.state.copyFrom(line.state), jump)) continue;
        const isWaiting = next.state.hero.bufferLeft > 0;
        if (isWaiting && jump === Jump.Pressed && !mayWait) continue;
        // Letting go of a press that waits can be put off until it is answered.
        if (isWaiting && jump === Jump.Released) continue;
        const isFinished =
          next.state.outcome === 'finished' || (jump === Jump.Released && isGoal?.(next.state));
        if (!isFinished && seen.size === seen.add(fingerprint(rules, next.state)).size) continue;

        next.edge = line.held && jump !== Jump.Held ? { tick, earlier: line.edge } : line.edge;
        if (jump === Jump.Pressed) next.edge = { tick, earlier: next.edge };
        next.held = jump !== Jump.Released;
        if (isFinished) return pressesOf(next.edge, tick + 1);
        survivors.push(next);
        next = takeLine();
      }
      spare.push(line);
    }
    lines = keepsExtremes ? extremesOf(rules, survivors) : survivors;
  }
  return 'impossible';
}

function extremesOf(rules: Rules, lines: readonly Line[]): Line[] {
  const ends = new Map<number, [high: Line, low: Line]>();
  for (const line of lines) {
    const { y } = line.state.hero;
    const kind = fingerprint(rules, line.state, 0);
    const pair = ends.get(kind);
    if (!pair) ends.set(kind, [line, line]);
    else if (y < pair[0].state.hero.y) pair[0] = line;
    else if (y > pair[1].state.hero.y) pair[1] = line;
  }
  return [...new Set([...ends.values()].flat())];
}

/**
 * A press that has to wait mostly does what a press on the later tick does. But an air jump is held
 * back for a landing only for as long as its press has left, so an older press can make one lower
 * down: if a near miss gives it back, or if what was to be landed on moves or breaks.
 */
function mayWaitToGain(trial: Trial, { area, hero }: RunState): boolean {
  const { course } = trial.challenge;
  const ahead = hero.x + (course.rules.bufferTicks + 1) * hero.vx;
  if (hero.grounded) return false;
  return course.platformsAround(area, hero.x).some((platform) => {
    if (hero.airJumps > 0 && platform.plan.grid.hasWeakTiles) return true;
    const role = hero.airJumps > 0 ? 'lift' : 'hazard';
    return [hero.x, ahead].some((x) =>
      platform.thingsNear(x).some(({ type }) => type.role === role),
    );
  });
}

/** Whether an input can lead anywhere that letting go does not. */
function makesADifference(jump: Jump, { state: { hero }, held }: Line, mayWait: boolean): boolean {
  if (jump === Jump.Held) return hero.holding || (held && hero.bufferLeft > 0);
  if (jump === Jump.Pressed)
    return mayWait || hero.graceLeft > 0 || hero.airJumps > 0 || hero.medium === Tile.Water;
  return true;
}
