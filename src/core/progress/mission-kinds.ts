// The kinds of mission: what each measures of a run, and how it is put to the player.

import { RULES } from '../rules/rules';
import { TICKS_PER_SECOND } from '../rules/units';
import { DAILY_MEDALS, type DailyMedal } from '../rulesets/daily-plan';
import type { Feats } from './feats';
import type { Medal } from './save';

export interface Mission {
  /** Saves name these, so an id never changes. */
  readonly id: string;
  readonly text: string;
  readonly goal: number;
  /** How far one run got towards the goal. */
  readonly measure: (feats: Feats) => number;
}

/** A kind of mission, of which each goal makes one. */
function kind(name: string, measure: Mission['measure'], words: (goal: number) => string) {
  return (goal: number): Mission => ({ id: `${name}-${goal}`, text: words(goal), goal, measure });
}

/** Any stage will do, so the first, which is always open, does. */
function stage(id: string, text: string, medal: Medal, mostHits = Infinity): Mission {
  const measure = ({ isWholeStage, medals, hits }: Feats): number =>
    Number(isWholeStage && medals.includes(medal) && hits <= mostHits);
  return { id, text, goal: 1, measure };
}

export const STAGE = {
  finish: stage('stage', 'Finish a stage in one go', 'finish'),
  unhurt: stage('stage-unhurt', 'Finish a stage in one go, unhurt', 'finish', 0),
  fish: stage('stage-fish', 'Finish a stage with every fish', 'fish'),
  score: stage('stage-score', "Finish a stage with its medal's score", 'score'),
  fishUnhurt: stage('stage-fish-unhurt', 'Finish a stage with every fish, unhurt', 'fish', 0),
  scoreUnhurt: stage(
    'stage-score-unhurt',
    "Finish a stage with its medal's score, unhurt",
    'score',
    0,
  ),
};

/** Where the daily is a race, the goal is the score that wins it. */
function daily(id: string, text: string, goal: number, score: Mission['measure']): Mission {
  return { id, text, goal, measure: (run) => (run.isDaily ? score(run) : 0) };
}

export function winDaily(target: number): Mission {
  return daily('daily', 'Win a daily', target, (run) => run.score);
}

export function unhurtDaily(target: number): Mission {
  return daily('daily-unhurt', 'Win a daily unhurt', target, (run) =>
    run.hits === 0 ? run.score : 0,
  );
}

export function quickDaily(target: number, time: number): Mission {
  return daily(`daily-${time}`, `Win a daily within ${time} s`, target, (run) =>
    run.scoreWithin(time),
  );
}

export function dailyMedal(medal: DailyMedal): Mission {
  return daily(`daily-${medal}`, `Win ${medal} in a daily`, 1, (run) =>
    Number(run.dailyMedals > DAILY_MEDALS.indexOf(medal)),
  );
}

export const DAILY_HOME = daily('daily-home', 'Get home unhurt in a daily', 1, (run) =>
  Number(run.nights > 0 && run.hits === 0),
);

const SPRINT_SECONDS = 30;

export const reach = kind(
  'reach',
  (run) => Math.max(run.metres, run.furthest),
  (n) => `Run ${n} m`,
);
export const score = kind(
  'score',
  (run) => run.score,
  (n) => `Score ${n} in one run`,
);
export const sprint = kind(
  'sprint',
  (run) => run.scoreWithin(SPRINT_SECONDS),
  (n) => `Score ${n} in the first ${SPRINT_SECONDS} s`,
);
export const graze = kind(
  'graze',
  (run) => run.grazes,
  (n) => `Make ${n} near misses in one run`,
);
export const chain = kind(
  'chain',
  (run) => run.chain,
  (n) => `Chain ${n} near misses together`,
);
export const multiplier = kind(
  'multiplier',
  (run) => run.multiplier,
  (n) => `Raise the multiplier to ×${n}`,
);
export const top = kind(
  'top',
  (run) => Math.floor(run.topMultiplierTicks / TICKS_PER_SECOND),
  (n) => `Spend ${n} s of one run at ×${RULES.score.topMultiplier}`,
);
export const unhurt = kind(
  'unhurt',
  (run) => run.unhurtMetres,
  (n) => `Run ${n} m without a hit`,
);
export const single = kind(
  'single',
  (run) => run.metresWithoutAirJump,
  (n) => `Run ${n} m without an air jump`,
);
export const stomp = kind(
  'stomp',
  (run) => run.stomps,
  (n) => (n === 1 ? 'Stomp on a rat' : `Stomp on ${n} rats in one run`),
);
export const fish = kind(
  'fish',
  (run) => run.fish,
  (n) => `Catch ${n} fish in one run`,
);
export const flightFish = kind(
  'flight-fish',
  (run) => run.flightFish,
  (n) => `Catch ${n} fish without landing`,
);
export const flightGraze = kind(
  'flight-graze',
  (run) => run.flightGrazes,
  (n) => `Just miss ${n} hazards without landing`,
);
export const earned = kind(
  'earned',
  (run) => run.earnedJumps,
  (n) =>
    n === 1
      ? 'Air jump, near miss, then air jump again'
      : `Use ${n} air jumps won by near misses in one run`,
);
export const wall = kind(
  'wall',
  (run) => run.metresAfterWall,
  (n) => `Hit a wall, then run ${n} m more`,
);
export const lastHeart = kind(
  'last-heart',
  (run) => run.metresOnLastHeart,
  (n) => `Run ${n} m on your last heart`,
);
export const closer = kind(
  'closer',
  (run) => run.closers + run.whiskers,
  (n) => `Earn Closer or better ${n} times in one run`,
);
export const whisker = kind(
  'whisker',
  (run) => run.whiskers,
  (n) => `Earn Whisker! ${n} times in one run`,
);
export const edge = kind(
  'edge',
  (run) => run.edges,
  (n) => `Make ${n} near misses at the edges of gaps`,
);
export const wonBack = kind(
  'won-back',
  (run) => run.airJumpsBack,
  (n) => `Win back ${n} air jumps in one run`,
);
export const zoomies = kind(
  'zoomies',
  (run) => run.zoomies,
  (n) => `Get the Zoomies ${n} times in one run`,
);
export const smash = kind(
  'smash',
  (run) => run.smashes,
  (n) => `Smash ${n} hazards in Zoomies`,
);
export const prize = kind(
  'prize',
  (run) => run.prizes,
  (n) =>
    n === 1 ? 'Take a prize on the high road' : `Take ${n} prizes on the high road in one run`,
);
export const home = kind(
  'home',
  (run) => run.nights,
  (n) => (n === 1 ? 'Get home at the end of a night' : `Get home ${n} times in one run`),
);
export const fall = kind(
  'fall',
  (run) => run.metresAfterFall,
  (n) => `Fall, get flung back up, and run ${n} m more`,
);
