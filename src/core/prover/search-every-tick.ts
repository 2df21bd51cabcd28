// Tries every input on every tick: exact, and slow, so it is the last resort.

import { Tile } from '../level/tiles';
import type { Hero } from '../sim/hero';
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

/** @param isGoal Ends a line early, on a tick with the jump up. */
export function searchEveryTick(
  trial: Trial,
  stepLimit: number,
  from = trial.start,
  isGoal?: (state: RunState) => boolean,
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
      for (const jump of INPUTS) {
        if (!makesADifference(jump, line.state.hero)) continue;
        if (!trial.step(next.state.copyFrom(line.state), jump)) continue;
        // A press that has to wait does what a press on the later tick does.
        if (next.state.hero.bufferLeft > 0) continue;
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
    lines = survivors;
  }
  return 'impossible';
}

/** Whether an input can lead anywhere that letting go does not. */
function makesADifference(jump: Jump, hero: Hero): boolean {
  if (jump === Jump.Held) return hero.holding;
  if (jump === Jump.Pressed)
    return hero.graceLeft > 0 || hero.airJumps > 0 || hero.medium === Tile.Water;
  return true;
}
