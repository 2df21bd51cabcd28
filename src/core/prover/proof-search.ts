// One best-first search for a proof, over sets of states.
//
// It runs on without pressing until that fails, then goes back to the most promising place to
// press. It carries only the extreme shifts, which is cheap and rejects nearly all bad lines.
// Whenever those come together again, the stretch since the last such place is checked with every
// shift, so whatever it returns is a proof.

import { hash } from '../rules/random';
import { shortestPress } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { followEdges } from './check-proof';
import { edgeTicks, pressesOf, type Edge } from './edges';
import { fingerprintAll } from './fingerprint';
import { Heap } from './heap';
import { thin, type Spread, type Trial } from './trial';

// These only order the search, and are all in ticks of progress given up.
const STRIDE = 4;
/** By the tick's place in a stride: ticks on the grid are tried first, odd ones last. */
const OFF_GRID_COSTS = [0, 45, 20, 45];
const PRESS_COST = 30;
const EARLY_RELEASE_COST = 8;
/** The part of the cost of past presses that is remembered after each stride. */
const COST_KEPT = 0.95;
/** Where the shifts do not come together, as in water, only this many are carried. */
const MOST_SAMPLES = 24;
/** In downs and ups. */
const LONG_CHAIN = 6;
const CHAIN_SAMPLES = 96;

export interface Style {
  readonly margin: number;
  /** For each earlier node that was in much the same place. More makes a broader search. */
  readonly revisitCost: number;
  /** Downs and ups fall only on multiples of this many ticks, which makes long chains few. */
  readonly beat?: number;
  /** How many of the shifts are carried. Fewer is quicker, but lets more bad lines get far. */
  readonly samples?: number;
}

/** For a search that need not go all the way. */
export interface Aim {
  /** Of a hero that every shift has become. */
  isMetBy(state: RunState): boolean;
  readonly bars?: (state: RunState) => boolean;
}

interface Place {
  readonly states: Spread;
  readonly tick: number;
  readonly edge: Edge | null;
}

/** A place that every shift is known to reach with the jump up, and all the states it is reached in. */
export interface Anchor extends Place {
  readonly earlier: Anchor | null;
}

interface Node extends Place {
  readonly held: boolean;
  readonly cost: number;
  readonly anchor: Anchor;
}

interface Move {
  readonly node: Node;
  /** The tick on which the next down or up may first fall. Null to leave the jump as it is. */
  readonly opens: number | null;
  readonly priority: number;
}

export class ProofSearch {
  /** The latest anchor reached. */
  furthest: Anchor;
  private readonly margin: number;
  private readonly samples: number;
  private readonly moves = new Heap<Move>();
  private readonly seen = new Set<number>();
  private readonly visits = new Map<number, number>();

  constructor(
    private readonly trial: Trial,
    private readonly style: Style,
    from: Anchor,
    private readonly aim?: Aim,
  ) {
    this.margin = style.margin;
    this.samples = style.samples ?? MOST_SAMPLES;
    this.furthest = from;
    this.offerMoves({
      ...from,
      states: thin(from.states, this.samples),
      held: false,
      cost: 0,
      anchor: from,
    });
  }

  /**
   * It is stuck when `patience` steps bring no later anchor, and exhausted with nothing left to try.
   * After a success, `furthest` is the last anchor of the line that was found.
   */
  run(patience: number, stepLimit: number): Press[] | 'stuck' | 'exhausted' {
    const { trial, aim } = this;
    let giveUpAt = trial.steps + patience;
    for (let move = this.moves.pop(); move; move = this.moves.pop()) {
      if (trial.steps >= Math.min(giveUpAt, stepLimit)) return 'stuck';
      const reached = this.make(move);
      if (!reached || (aim?.bars && reached.states.some(aim.bars))) continue;
      const node = this.admit(reached);
      if (!node) continue;
      const { states, tick } = node.anchor;
      const isMet =
        tick === node.tick && states.length === 1 && aim?.isMetBy(states[0] as RunState);
      if (isMet || node.states.length === 0) {
        this.furthest = node.anchor;
        return pressesOf(node.edge, node.tick + this.margin);
      }
      if (node.anchor.tick > this.furthest.tick) {
        this.furthest = node.anchor;
        giveUpAt = trial.steps + patience;
      }
      this.offerMoves(node);
    }
    return 'exhausted';
  }

  private offerMoves(node: Node): void {
    const place = placeOf(node);
    const visits = this.visits.get(place) ?? 0;
    this.visits.set(place, visits + 1);
    const promise = node.tick - node.cost - visits * this.style.revisitCost;

    if (node.held && !node.states.some(({ hero }) => hero.holding || hero.bufferLeft > 0)) {
      // Holding no longer does anything, and letting go at once leaves the most choices.
      this.moves.push({ node, opens: node.tick, priority: promise + STRIDE });
      return;
    }
    this.moves.push({ node, opens: null, priority: promise + STRIDE });
    const { beat } = this.style;
    const edgeCost = node.held ? EARLY_RELEASE_COST : PRESS_COST;
    for (let opens = node.tick; opens < nextStride(node.tick); opens++) {
      if (beat && opens % beat !== 0) continue;
      const offGrid = beat ? 0 : (OFF_GRID_COSTS[opens % STRIDE] ?? 0);
      this.moves.push({ node, opens, priority: promise - edgeCost - offGrid });
    }
  }

  private make({ node, opens }: Move): Node | null {
    const { trial, margin } = this;
    const { held, anchor } = node;
    const steadyUntil = opens ?? nextStride(node.tick);
    const states = trial.carry(cloneAll(node.states), steadyUntil - node.tick, held, margin);
    if (!states) return null;
    if (opens === null) {
      return {
        states,
        tick: steadyUntil,
        edge: node.edge,
        held,
        cost: node.cost * COST_KEPT,
        anchor,
      };
    }
    const crossed = trial.cross(states, !held, margin, true);
    if (!crossed) return null;
    return {
      states: thin(crossed, this.samples),
      tick: opens + shortestPress(margin),
      edge: { tick: opens + margin, earlier: node.edge },
      held: !held,
      cost: node.cost + (held ? 0 : PRESS_COST),
      anchor,
    };
  }

  /** Drops a node that has been seen, or that fails once every shift is tried. */
  private admit(node: Node): Node | null {
    const { trial, margin } = this;
    const { states, tick, held, edge, anchor } = node;
    const print = fingerprintAll(trial.challenge.course.rules, states, tick * 2 + Number(held));
    if (this.seen.has(print)) return null;

    const [only] = states;
    const isSettled = !only || (states.length === 1 && !held && only.hero.grounded);
    if (!isSettled) {
      this.seen.add(print);
      return node;
    }
    const isChecked = margin === 0 || (edge === anchor.edge && anchor.states.length === 1);
    const all = isChecked ? states : this.checkSince(anchor, edgeTicks(edge, anchor.edge), tick);
    if (!all) return null;
    if (all.length === states.length) this.seen.add(print);
    // Some shift may still be running after the extreme ones have finished, with the jump down.
    if (held) return all.length === 0 ? node : null;
    return {
      states: thin(all, this.samples),
      tick,
      edge,
      held,
      cost: 0,
      anchor: { states: all, tick, edge, earlier: anchor },
    };
  }

  /** A long chain has thousands of shifts, so a sample of them is tried first. */
  private checkSince(anchor: Anchor, edges: readonly number[], tick: number): Spread | null {
    const follow = (most?: number): Spread | null =>
      followEdges(this.trial, cloneAll(anchor.states), anchor.tick, edges, tick, this.margin, most);
    return edges.length >= LONG_CHAIN && !follow(CHAIN_SAMPLES) ? null : follow();
  }
}

function nextStride(tick: number): number {
  return tick + STRIDE - (tick % STRIDE);
}

function cloneAll(states: Spread): Spread {
  return states.map((state) => state.clone());
}

/** Roughly where a node is, so that the search spreads out before it tries small variations. */
function placeOf({ states, tick, held, anchor }: Node): number {
  const { hero, area } = states[0] as RunState;
  const motion = (Math.sign(hero.vy) + 1) * 4 + hero.airJumps * 2 + Number(held);
  // A line from another ledge has other prospects, however crowded the air that it passes through.
  const origin = hash(hash(hero.ledgeY, area), (anchor.states[0] as RunState).hero.y);
  return hash(hash(Math.floor(tick / STRIDE), origin), hash(Math.floor(hero.y / TILE), motion));
}
