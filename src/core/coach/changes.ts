// The changes that the coach may make to a player's last presses, and how large each one is.

import { range } from '../physics/numbers';
import { ms } from '../rules/units';
import type { Press } from '../sim/presses';
import type { Mishap } from './mishap';

/** Holding for longer than this changes no jump from the ground. */
export const FULL_HOLD = ms(450);
export const TAP = ms(50);
export const HALF_HOLD = ms(130);
export const LONGEST_GLIDE = ms(2500);
const LONGEST_MOVE = ms(500);
/** Of the presses that did something, only this many may change. */
const LAST_FEW = 3;
/** A press this soon after the mistake was meant to prevent it. */
const JUST_LATE = ms(250);
/** A press is added no further than this before the mistake. */
const EARLIEST_ADDITION = ms(1700);

// Sizes, on the scale on which moving a press by one tick is 1.
const SIZE_OF_HOLD_TICK = 0.7;
const SIZE_OF_JUMP = 12;
/** A last-moment air jump mends most falls, but teaches less than mending the jump does. */
const SIZE_OF_AIR_JUMP = 18;
const SIZE_OF_OMISSION = 18;
/** Two things to remember are more than the sum of both. */
const SIZE_OF_PAIRING = 12;
/** The edits of a pair are tried only this many ticks apart. */
const PAIR_GRID = 4;

export interface Edit {
  readonly kind: 'move' | 'hold' | 'add' | 'omit';
  /** The player's press, or null for one that is added. */
  readonly was: Press | null;
  readonly becomes: Press | null;
  readonly size: number;
}

export interface Change {
  /** The player's presses from the mishap's first tick on. */
  readonly base: readonly Press[];
  /** In the order of their presses. A press that is both moved and held has two. */
  readonly edits: readonly Edit[];
  readonly size: number;
}

/**
 * The presses that count: those up to the last that did something before the mistake, without
 * and with one more that came too late. The rest are a falling player's drumming.
 */
export function basesOf({ presses, first, mistake, death, leaps }: Mishap): Press[][] {
  // A press that the death cut short is taken to be a full one.
  const recent = presses.map(([down, up]): Press => [
    down,
    up < death.tick ? up : Math.max(up, down + FULL_HOLD),
  ]);
  const counts = ([down]: Press): boolean =>
    down < first.tick || (down < mistake.tick && leaps.has(down));
  const count = recent.map(counts).lastIndexOf(true) + 1;
  const late = recent[count];
  const timely = recent.slice(0, count);
  return late && late[0] < mistake.tick + JUST_LATE ? [timely, [...timely, late]] : [timely];
}

export function singleChanges(mishap: Mishap, base: readonly Press[], mayHold: boolean): Change[] {
  return editsOf(mishap, base, mayHold, 1).map((edit) => ({
    base,
    edits: [edit],
    size: edit.size,
  }));
}

export function pairedChanges(mishap: Mishap, base: readonly Press[], mayHold: boolean): Change[] {
  const edits = editsOf(mishap, base, mayHold, PAIR_GRID).sort((a, b) => downOf(a) - downOf(b));
  return edits.flatMap((one, index) =>
    edits
      .slice(index + 1)
      .filter(
        (two) => !one.was || one.was !== two.was || (one.kind === 'move' && two.kind === 'hold'),
      )
      .map((two) => ({ base, edits: [one, two], size: one.size + two.size + SIZE_OF_PAIRING })),
  );
}

/** The same change, with one of its edits made some ticks early or late. */
export function mistimed(change: Change, edit: Edit, ticks: number): Change {
  if (!edit.becomes) return change;
  const [down, up] = edit.becomes;
  const becomes: Press = [edit.kind === 'hold' ? down : down + ticks, up + ticks];
  return {
    ...change,
    edits: change.edits.map((old) => (old === edit ? { ...edit, becomes } : old)),
  };
}

/** The changed presses, or null if the change puts them out of order. */
export function applyChange({ base, edits }: Change, mayHold: boolean): Press[] | null {
  const presses: Press[] = [];
  for (const press of base) {
    const changed = changedPress(press, edits);
    if (changed) presses.push(changed);
  }
  for (const { was, becomes } of edits) {
    if (was || !becomes) continue;
    presses.splice(presses.filter(([down]) => down < becomes[0]).length, 0, becomes);
  }
  const fitted = presses.map(([down, up], index): Press => {
    const next = presses[index + 1]?.[0] ?? Infinity;
    return [down, mayHold ? Math.min(Math.max(up, down + 1), next) : next];
  });
  return fitted.every(([down, up]) => down < up) ? fitted : null;
}

/** What the edits make of one of the player's presses. */
export function changedPress(press: Press, edits: readonly Edit[]): Press | null {
  let [down, up] = press;
  for (const { was, becomes } of edits) {
    if (was !== press) continue;
    if (!becomes) return null;
    down += becomes[0] - press[0];
    up += becomes[1] - press[1];
  }
  return [down, up];
}

function downOf({ was, becomes }: Edit): number {
  return ((was ?? becomes) as Press)[0];
}

/** Whether the hero had an umbrella at any time from a press on, so that any length may matter. */
function isGlided({ states, first }: Mishap, [down]: Press): boolean {
  return states.slice(down - first.tick).some(({ hero }) => hero.umbrella);
}

function editsOf(mishap: Mishap, base: readonly Press[], mayHold: boolean, grid: number): Edit[] {
  const { states, first, mistake, leaps } = mishap;
  const edits: Edit[] = [];
  const onGrid = (from: number, to: number): number[] =>
    range(from, to).filter((ticks) => ticks % grid === 0);

  const lastDown = base[base.length - 1]?.[0] ?? 0;
  const count = LAST_FEW + Number(!leaps.has(lastDown));
  for (const was of base.filter(([down]) => down >= first.tick).slice(-count)) {
    const [down, up] = was;
    for (const by of onGrid(Math.max(-LONGEST_MOVE, first.tick - down), LONGEST_MOVE)) {
      if (by === 0) continue;
      edits.push({ kind: 'move', was, becomes: [down + by, up + by], size: Math.abs(by) });
    }
    const longest = isGlided(mishap, was) ? LONGEST_GLIDE : FULL_HOLD;
    const held = Math.min(up - down, longest);
    for (const beyondTap of mayHold ? onGrid(0, longest - TAP) : []) {
      const size = Math.abs(TAP + beyondTap - held) * SIZE_OF_HOLD_TICK;
      if (size > 0)
        edits.push({ kind: 'hold', was, becomes: [down, down + TAP + beyondTap], size });
    }
    edits.push({ kind: 'omit', was, becomes: null, size: SIZE_OF_OMISSION });
  }

  const holds = mayHold ? [TAP, FULL_HOLD, ...(grid === 1 ? [HALF_HOLD] : [])] : [FULL_HOLD];
  for (const ago of onGrid(1, Math.min(EARLIEST_ADDITION, mistake.tick - first.tick))) {
    const down = mistake.tick - ago;
    const hero = states[down - first.tick]?.hero;
    // Of additions that are otherwise alike, the one nearest to the mistake is the smallest.
    const size =
      (hero?.grounded || hero?.umbrella ? SIZE_OF_JUMP : SIZE_OF_AIR_JUMP) +
      ago / EARLIEST_ADDITION;
    (hero?.umbrella ? [...holds, LONGEST_GLIDE] : holds).forEach((hold, rank) => {
      edits.push({ kind: 'add', was: null, becomes: [down, down + hold], size: size + rank });
    });
  }
  return edits;
}
