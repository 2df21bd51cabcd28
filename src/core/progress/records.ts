// The records of stages and days: which of two is better, and what they open.

import { STAGE_COUNT } from '../courses/campaign';
import { isOnSecondPath, stageBefore } from '../courses/paths';
import { range } from '../physics/numbers';
import {
  MEDALS,
  type DayRecord,
  type Medal,
  type Save,
  type Scores,
  type StageRecord,
  type StageScore,
} from './save';
import { scoresUnder, withScores } from './scores';
import type { Assists } from './settings';

export function hasMedal(save: Save, stage: number, medal: Medal): boolean {
  return save.stages[stage]?.medals.includes(medal) ?? false;
}

export function medalCount(save: Save): number {
  return Object.values(save.stages).flatMap(({ medals }) =>
    MEDALS.filter((medal) => medals.includes(medal)),
  ).length;
}

export function keepsakeCount(save: Save): number {
  return Object.values(save.stages).filter(({ keepsake }) => keepsake).length;
}

/** The first, any that is finished, and any that follows a finished one. */
export function isStageOpen(save: Save, stage: number): boolean {
  const isReached =
    stage === 1 || hasMedal(save, stageBefore(stage), 'finish') || isRoamOpen(save, stage);
  return isReached && stage <= STAGE_COUNT;
}

export function isRoamOpen(save: Save, stage: number): boolean {
  return hasMedal(save, stage, 'finish');
}

/** The second path is not needed for it. */
export function isCampaignComplete(save: Save): boolean {
  return range(1, STAGE_COUNT).every(
    (stage) => isOnSecondPath(stage) || hasMedal(save, stage, 'finish'),
  );
}

/** A tie goes to the one that is held. */
export function joinStageScores(held: StageScore | undefined, other: StageScore): StageScore {
  const { score, assists } = !held || other.score > held.score ? other : held;
  return { score, assists: onlyAssists(assists) };
}

/** The best of both. */
export function joinStages(held: StageRecord | undefined, other: StageRecord): StageRecord {
  return {
    medals: MEDALS.filter((medal) => held?.medals.includes(medal) || other.medals.includes(medal)),
    ...joinStageScores(held, other),
    keepsake: other.keepsake || (held?.keepsake ?? false),
  };
}

/** A win beats any loss, a quicker win a slower, and among losses the higher score. */
export function isBetterDay(day: DayRecord, than: DayRecord): boolean {
  if (day.ticks === null && than.ticks === null) return day.score > than.score;
  return (day.ticks ?? Infinity) < (than.ticks ?? Infinity);
}

export function joinDays(held: DayRecord | undefined, other: DayRecord): DayRecord {
  const { ticks, assists } = !held || isBetterDay(other, held) ? other : held;
  const score = Math.max(held?.score ?? 0, other.score);
  const medals = Math.max(held?.medals ?? 0, other.medals ?? 0);
  return { ticks, score, assists: onlyAssists(assists), ...(medals > 0 && { medals }) };
}

/** Adds medals or a keepsake, which stay won whichever rules won them. */
export function withTrophies(save: Save, stage: number, won: Omit<StageRecord, 'score'>): Save {
  const record = joinStages(save.stages[stage], { ...won, score: 0 });
  return { ...save, stages: { ...save.stages, [stage]: record } };
}

export function withStageScore(save: Save, rules: number, stage: number, run: StageScore): Save {
  const { stages } = scoresUnder(save, rules);
  const best = joinStageScores(stages[stage], run);
  return withScores(save, rules, { stages: { ...stages, [stage]: best } });
}

export function withLateDay(save: Save, rules: number, day: number, result: DayRecord): Save {
  const { lateDays = {} } = scoresUnder(save, rules);
  const joined = joinDays(lateDays[day], result);
  return withScores(save, rules, { lateDays: { ...lateDays, [day]: joined } });
}

/** A day's best result, and whether that was set late. */
export function bestOfDay(
  { days, lateDays }: Scores,
  day: number,
): (DayRecord & { readonly isLate?: true }) | undefined {
  const [onTime, late] = [days[day], lateDays?.[day]];
  return late && (!onTime || isBetterDay(late, onTime)) ? { ...late, isLate: true } : onTime;
}

export function withDay(save: Save, rules: number, day: number, result: DayRecord): Save {
  const { days } = scoresUnder(save, rules);
  return withScores(save, rules, { days: { ...days, [day]: joinDays(days[day], result) } });
}

/** Whole settings pass for assists, and a file may hold anything besides. */
export function onlyAssists({ speedPercent, autoHold }: Assists): Assists {
  return { speedPercent, autoHold };
}
