// The prover's verdicts, on levels and on endless courses. See docs/fairness.md.

import { EndlessCourse, provenLine } from '../courses/endless/endless-course';
import type { LevelCourse } from '../courses/level-course';
import { FAIR_MARGIN } from '../rules/rules';
import { TILE } from '../rules/units';
import type { UnderRules } from '../rulesets/ruleset';
import type { Spot } from '../sim/course';
import type { Press } from '../sim/presses';
import { Run } from '../sim/run';
import { marginOf } from './check-proof';
import { findProof } from './find-proof';
import { searchEveryTick } from './search-every-tick';
import { Trial, type Challenge } from './trial';

/** From best to worst. */
const VERDICTS = ['fair', 'tight', 'undecided', 'impossible'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** A place in a level's map. Columns count from 1, as in a text editor. */
export interface MapPlace {
  readonly area: string;
  readonly column: number;
}

export interface Proof {
  readonly verdict: Verdict;
  /** How far the presses may be shifted. Null when no way through was found. */
  readonly marginTicks: number | null;
  readonly presses: readonly Press[];
  /** When no way through was found: how far an unhurt hero got. */
  readonly furthest?: MapPlace & { readonly metres: number };
  /** When the verdict is that of a door's area or a checkpoint, not of the start: which one. */
  readonly from?: MapPlace;
}

/** In steps of the game, for all the starts of one level. About a minute of one core. */
export const DEFAULT_BUDGET = 120_000_000;

/** The parts of the remaining budget that the searches for a proof may take, by their margin. */
const BUDGET_SHARES = { none: 0.01, some: 0.03, fair: 0.12 };

/** The verdict on one place where a hero can be put down. */
export interface StartProof {
  readonly trial: Trial;
  readonly proof: Proof;
}

/** A level is only as fair as the worst of its start, its doors' areas and its checkpoints. */
export function proveLevel(course: LevelCourse, budget = DEFAULT_BUDGET): Proof {
  const starts = proveStarts(course, budget);
  const { trial, proof } = worstOf(starts);
  const { from } = trial.challenge;
  if (!from) return proof;
  const presses = proof.marginTicks === null ? [] : starts[0].proof.presses;
  return { ...proof, presses, from: mapPlace(trial.challenge, from) };
}

/**
 * Proves the start, then the others in turn, until one has no way through.
 * @param onDelay Told what is known of a start before each search that may take long.
 */
export function proveStarts(
  course: LevelCourse,
  budget = DEFAULT_BUDGET,
  onDelay?: (soFar: StartProof) => void,
): [StartProof, ...StartProof[]] {
  let budgetLeft = budget;
  const proveFrom = (from?: Spot): StartProof => {
    const trial = new Trial({ course, from });
    const proof = prove(trial, budgetLeft, (soFar) => onDelay?.({ trial, proof: soFar }));
    budgetLeft -= trial.steps;
    return { trial, proof };
  };
  let last = proveFrom();
  const starts: [StartProof, ...StartProof[]] = [last];
  for (const from of course.otherStarts) {
    if (last.proof.marginTicks === null) break;
    starts.push((last = proveFrom(from)));
  }
  return starts;
}

export function worstOf(starts: readonly [StartProof, ...StartProof[]]): StartProof {
  return starts.reduce((worst, start) => (isWorse(start.proof, worst.proof) ? start : worst));
}

/** An endless course is built around its proof, so that proof needs only to be checked. */
export function proveEndless(seed: number, metres: number, { ruleset }: UnderRules = {}): Proof {
  const course = new EndlessCourse(seed, { ruleset, metres });
  const endTick = new Run(course, { scored: false }).play(provenLine(seed, { ruleset })).tick;
  const presses: Press[] = [];
  for (const press of provenLine(seed, { ruleset })) {
    if (press[0] - FAIR_MARGIN >= endTick) break;
    presses.push(press);
  }
  const marginTicks = marginOf({ course }, presses);
  if (marginTicks === null) return { verdict: 'undecided', marginTicks, presses: [] };
  return proofWith(marginTicks, presses);
}

/** The verdict on one start. */
export function prove(
  trial: Trial,
  budget = DEFAULT_BUDGET,
  onDelay?: (soFar: Proof) => void,
): Proof {
  const search = (margin: number, share: number): Press[] | null =>
    findProof(trial, margin, trial.steps + (budget - trial.steps) * share);

  const quickLine = search(0, BUDGET_SHARES.none);
  if (!quickLine) onDelay?.(noWay(trial, 'undecided'));
  const anyLine = quickLine ?? searchEveryTick(trial, budget);
  if (typeof anyLine === 'string') return noWay(trial, anyLine);
  onDelay?.(proofWith(0, anyLine));
  for (let margin = FAIR_MARGIN; margin > 0; margin--) {
    const presses = search(
      margin,
      margin === FAIR_MARGIN ? BUDGET_SHARES.fair : BUDGET_SHARES.some,
    );
    if (presses) return proofWith(margin, presses);
  }
  return proofWith(0, anyLine);
}

function noWay(trial: Trial, verdict: Verdict): Proof {
  const metres = Math.floor(trial.furthest.distance / TILE);
  const furthest = { ...mapPlace(trial.challenge, trial.furthest), metres };
  return { verdict, marginTicks: null, presses: [], furthest };
}

function proofWith(marginTicks: number, presses: readonly Press[]): Proof {
  return { verdict: marginTicks === FAIR_MARGIN ? 'fair' : 'tight', marginTicks, presses };
}

function isWorse(a: Proof, b: Proof): boolean {
  const byVerdict = VERDICTS.indexOf(a.verdict) - VERDICTS.indexOf(b.verdict);
  return byVerdict > 0 || (byVerdict === 0 && (a.marginTicks ?? 0) < (b.marginTicks ?? 0));
}

function mapPlace({ course }: Challenge, { area, x }: Pick<Spot, 'area' | 'x'>): MapPlace {
  return { area: (course.areas[area] ?? course.areas[0]).name, column: Math.floor(x / TILE) + 1 };
}
