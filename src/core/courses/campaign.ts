// The campaign's stages, each with the stored line that proves it fair.

import { STAGE_SOURCES } from '../../generated/stages';
import type { Level } from '../level/level';
import { readLevel } from '../level/read-level';
import type { Ruleset, UnderRules } from '../rulesets/ruleset';
import { RULESET_1 } from '../rulesets/v1';
import type { Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { SECOND_PATH } from './paths';

export interface Stage {
  /** From 1. */
  readonly number: number;
  readonly text: string;
  readonly level: Level;
  /** In all its areas. */
  readonly fish: number;
  /** From the start to the finish. */
  readonly proof: readonly Press[];
}

export const STAGE_COUNT = STAGE_SOURCES.length;

export function endsItsPath(number: number): boolean {
  return number === STAGE_COUNT || number + 1 === SECOND_PATH.first;
}

const stagesByRuleset = new Map<Ruleset, Stage[]>();

/** @throws RangeError when there is no such stage. */
export function stageOf(number: number, { ruleset = RULESET_1 }: UnderRules = {}): Stage {
  const source = STAGE_SOURCES.find((candidate) => candidate.number === number);
  if (!source) throw new RangeError(`There is no stage ${number}.`);
  const stages = stagesByRuleset.get(ruleset) ?? [];
  stagesByRuleset.set(ruleset, stages);
  return (stages[number] ??= readStage(source, ruleset));
}

export function allStages(under: UnderRules = {}): Stage[] {
  return STAGE_SOURCES.map(({ number }) => stageOf(number, under));
}

function readStage(
  { number, text, proof }: (typeof STAGE_SOURCES)[number],
  ruleset: Ruleset,
): Stage {
  const read = readLevel(text, ruleset);
  const level = { ...read, medalScore: ruleset.medalScores?.[number - 1] ?? read.medalScore };
  const fish = level.areas
    .flatMap(({ things }) => things)
    .filter(({ kind }) => kind === 'fish').length;
  return { number, text, level, fish, proof };
}

/** What a run earns that began at a checkpoint, or with 0 at the start. */
export function medalsWon(
  { fish, level }: Stage,
  { outcome, score, tally }: RunState,
  checkpoint: number,
): ('finish' | 'fish' | 'score')[] {
  if (outcome !== 'finished') return [];
  const isEarned = {
    finish: true,
    fish: checkpoint === 0 && (tally?.fish ?? 0) >= fish,
    score: checkpoint === 0 && score >= (level.medalScore ?? Infinity),
  };
  return (['finish', 'fish', 'score'] as const).filter((medal) => isEarned[medal]);
}
