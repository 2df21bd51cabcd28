// The prover's verdicts, on levels and on endless courses. See docs/fairness.md.

import { EndlessCourse, provenLine } from '../courses/endless/endless-course';
import { LevelCourse } from '../courses/level-course';
import { FAIR_MARGIN } from '../rules/rules';
import { TILE } from '../rules/units';
import type { UnderRules } from '../rulesets/ruleset';
import type { Spot } from '../sim/course';
import type { Press } from '../sim/presses';
import { Run } from '../sim/run';
import { checkProof, marginOf } from './check-proof';
import { explain } from './explain';
import { findProof } from './find-proof';
import { LegSearch } from './legs';
import { LineFinder, type Finding, type Trouble } from './line-finder';
import { Memory } from './memory';
import { reasonWords, type Reason } from './reason';
import { pressesAlong, Routes } from './routes';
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

/** A reason by its top left cell. Rows count from 1 too. */
export interface MapReason extends MapPlace, Omit<Reason, 'area'> {
  readonly words: string;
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
  /** Why a level is not fair. */
  readonly reason?: MapReason;
}

/** In steps of the game, for all the starts of one level. About a minute of one core. */
export const DEFAULT_BUDGET = 120_000_000;

/** The part of the remaining budget that a search of a whole course may take for one margin. */
const MARGIN_SHARE = 0.1;

/** The verdict on one place where a hero can be put down. */
export interface StartProof {
  readonly trial: Trial;
  readonly proof: Proof;
  /** Where its line was lost, or lost its margin. */
  readonly trouble?: Trouble | null;
}

/** A level is only as fair as the worst of its start, its doors' areas and its checkpoints. */
export function proveLevel(course: LevelCourse, budget = DEFAULT_BUDGET): Proof {
  const memory = new Memory();
  const starts = proveStarts(course, budget, undefined, memory);
  const worst = worstOf(starts);
  const reason = reasonFor(course, worst, memory, budget);
  const proof = reason ? { ...worst.proof, reason: mapReason(course, reason) } : worst.proof;
  const { challenge } = worst.trial;
  if (!challenge.from) return proof;
  const presses = proof.marginTicks === null ? [] : starts[0].proof.presses;
  return { ...proof, presses, from: mapPlace(challenge, challenge.from) };
}

/**
 * Proves the start, then the others in turn, until one has no way through. It goes over the level
 * quickly first, so that a dead end anywhere is found before a tight place is laboured over.
 * @param onDelay Told what is known of the worst start before each search that may take long.
 */
export function proveStarts(
  course: LevelCourse,
  budget = DEFAULT_BUDGET,
  onDelay?: (soFar: StartProof) => void,
  memory = new Memory(),
): [StartProof, ...StartProof[]] {
  const trials = (): Trial[] =>
    [undefined, ...course.otherStarts].map((from) => new Trial({ course, from }));
  return proveInTurn(course, trials, budget, memory, onDelay);
}

function proveInTurn(
  course: LevelCourse,
  trials: () => readonly Trial[],
  budget: number,
  memory: Memory,
  onDelay?: (soFar: StartProof) => void,
): [StartProof, ...StartProof[]] {
  const pass = (isThorough: boolean, searched = course): [StartProof, ...StartProof[]] => {
    const search = new LegSearch(searched, memory, budget);
    const routes = new Routes(search);
    const starts: StartProof[] = [];
    let margin = FAIR_MARGIN;
    for (const trial of trials()) {
      const onBlocked = (trouble: Trouble): void => {
        if (!isThorough) onDelay?.(startProof(trial, { route: 'undecided', trouble }));
      };
      const stepsBefore = search.steps;
      const finder = new LineFinder(search, routes, trial.start, { margin, isThorough, onBlocked });
      const start = startProof(trial, finder.find());
      trial.steps += search.steps - stepsBefore;
      starts.push(start);
      if (start.proof.marginTicks === null) break;
      if (!isThorough && start.proof.marginTicks < margin) onDelay?.(start);
      margin = Math.min(margin, start.proof.marginTicks);
    }
    return starts as [StartProof, ...StartProof[]];
  };
  const quick = pass(false);
  const worst = worstOf(quick);
  if (worst.proof.verdict !== 'tight') return quick;

  const thorough = pass(true);
  // It may have run out of budget where the quick one did not.
  const best = isWorse(worstOf(thorough).proof, worst.proof) ? quick : thorough;
  const { trial, proof } = worstOf(best);
  if (proof.verdict === 'fair' || !course.rules.clawHeight) return best;

  const rules = { ...course.rules, clawHeight: undefined };
  const clawless = new LevelCourse(course.level, course.tier, rules);
  if (checkProof({ ...trial.challenge, course: clawless }, proof.presses, proof.marginTicks ?? 0))
    return best;
  // The line leans on the claw, perhaps at a lip that a fair one clears, so it looks again without.
  const again = pass(true, clawless);
  return again.every(isFair) ? again : best;
}

/** In its own course, whichever it was found in. */
function isFair({ trial, proof }: StartProof): boolean {
  return proof.verdict === 'fair' && checkProof(trial.challenge, proof.presses);
}

/** Null for a fair start. */
export function reasonFor(
  course: LevelCourse,
  { trial, proof, trouble }: StartProof,
  memory: Memory,
  budget = DEFAULT_BUDGET,
): Reason | null {
  if (!trouble || proof.verdict === 'fair') return null;
  const failure = { from: trial.challenge.from, trouble, hasLine: proof.marginTicks !== null };
  return explain(course, failure, memory, budget);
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
  const { course, exitY, gates } = trial.challenge;
  if (course instanceof LevelCourse && exitY === undefined && !gates) {
    const tell = ({ proof }: StartProof): void => onDelay?.(proof);
    return proveInTurn(course, () => [trial], budget, new Memory(), tell)[0].proof;
  }
  // Legs and the reach know only plain levels.
  for (let margin = FAIR_MARGIN; margin >= 0; margin--) {
    const presses = findProof(trial, margin, trial.steps + (budget - trial.steps) * MARGIN_SHARE);
    if (presses) return proofWith(margin, presses);
  }
  onDelay?.(noWay(trial, 'undecided'));
  const anyLine = searchEveryTick(trial, budget);
  return typeof anyLine === 'string' ? noWay(trial, anyLine) : proofWith(0, anyLine);
}

function startProof(trial: Trial, { route, trouble }: Finding): StartProof {
  if (typeof route !== 'string')
    return { trial, trouble, proof: proofWith(route.margin, pressesAlong(route)) };
  trial.furthest = trouble?.furthest ?? trial.furthest;
  return { trial, trouble, proof: noWay(trial, route) };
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

function mapReason(course: LevelCourse, reason: Reason): MapReason {
  const place = mapPlace({ course }, { area: reason.area, x: reason.column * TILE });
  return { ...reason, ...place, row: reason.row + 1, words: reasonWords(reason) };
}

function mapPlace({ course }: Challenge, { area, x }: Pick<Spot, 'area' | 'x'>): MapPlace {
  return { area: (course.areas[area] ?? course.areas[0]).name, column: Math.floor(x / TILE) + 1 };
}
