// The daily under rules 2: a night of two districts, and its twists. The medals' shares were set
// with `npm run difficulty -- daily`.

import type { Element } from '../../content/things';
import type { NearMissRules, ZoomiesRules } from '../../rules/loop-rules';
import { px, seconds } from '../../rules/units';
import type { DailyPlan, Twist } from '../daily-plan';
import type { Nights } from '../ruleset';
import { RULES_2 } from './numbers';
import { NIGHTS, waveOf } from './pacing';

const { score } = RULES_2;
const nearMiss = RULES_2.nearMiss as NearMissRules;
const zoomies = RULES_2.zoomies as ZoomiesRules;
const { closer, whisker } = nearMiss.grades;

/** A night of one wave, whose every room has one of these. Only its set pieces have high roads. */
function featuring(featured: readonly Element[], wave: string): Partial<Nights> {
  return { featured, waves: [waveOf(wave)], openers: undefined, longestWithoutHighRoad: Infinity };
}

/** Long roofs, with barely a step between one foe and the next. */
const SWARM: Twist['curves'] = {
  mostHops: [7, 8, 8],
  leastRest: [6, 4, 4],
  mostRest: [18, 12, 12],
};

const TWISTS: readonly Twist[] = [
  {
    id: 'one-heart',
    name: 'One heart',
    rules: { hearts: 1 },
    medalPercents: [25, 140, 400, 740],
  },
  {
    id: 'top-speed',
    name: 'Top speed',
    nights: { tiers: [4], openers: undefined },
    medalPercents: [65, 220, 450, 750],
  },
  {
    id: 'rats',
    name: 'Rat plague',
    nights: featuring(['rat'], 'hazards rest hazards hazards build hazards'),
    everyDistrict: { elements: ['rat'], roofHazards: ['rat'], chances: { gapDrone: 0 } },
    curves: SWARM,
    medalPercents: [100, 280, 520, 820],
  },
  {
    id: 'crows',
    name: 'Crow storm',
    nights: featuring(['crow'], 'hazards rest hazards hazards build hazards'),
    everyDistrict: { elements: ['crow'], roofHazards: ['crow'], chances: { gapDrone: 0 } },
    curves: SWARM,
    medalPercents: [80, 250, 500, 810],
  },
  {
    id: 'cables',
    name: 'High wire',
    nights: { ...featuring(['cable'], 'rest build build peak build peak'), tiers: [2] },
    medalPercents: [110, 270, 500, 780],
  },
  {
    id: 'crumbling',
    name: 'Rotten roofs',
    nights: {
      ...featuring(['crumbling'], 'step step step step rest step step step step step build'),
      tiers: [2],
      crumbles: true,
    },
    everyDistrict: { chances: { girder: 0 } },
    curves: { slack: [5, 4, 4], doublePercent: [0, 0, 0] },
    medalPercents: [70, 260, 540, 900],
  },
  {
    id: 'power-cut',
    name: 'Power cut',
    // The least is a second's running.
    rules: { lamp: { reach: px(120), reachPerStep: px(14) } },
    nights: { tiers: [1] },
    medalPercents: [70, 250, 520, 850],
  },
  {
    id: 'chase',
    name: 'Dog days',
    nights: {
      // Time for the first dog's pictures to come.
      opening: waveOf('ledge hazards'),
      districtsEach: 3,
      legTicks: { least: seconds(23), most: seconds(37) },
      tiers: [1, 2, 3],
      openers: undefined,
      setPieces: {
        dueTicks: { least: 0, most: 0 },
        wanderers: [],
        wanderPercent: 0,
        repeats: true,
      },
      longestWithoutHighRoad: Infinity,
    },
    everyDistrict: { setPiece: 'chase' },
    medalPercents: [70, 300, 660, 1190],
  },
  {
    id: 'near-misses',
    name: 'Close shaves',
    rules: {
      score: { ...score, ticksPerPoint: Infinity, fish: 0, stomp: 0 },
      nearMiss: {
        ...nearMiss,
        grades: {
          ...nearMiss.grades,
          closer: { ...closer, points: 2 * closer.points },
          whisker: { ...whisker, points: 3 * whisker.points },
        },
      },
      zoomies: { ...zoomies, smashPoints: 0 },
      homePoints: 0,
      prizePoints: 0,
    },
    everyDistrict: { chances: { fishArc: 0, lure: 0, gapDrone: 100 } },
    medalPercents: [60, 230, 550, 970],
  },
  {
    id: 'fish',
    name: 'Fish supper',
    rules: { score: { ...score, fish: 10 * score.fish } },
    everyDistrict: { chances: { fishArc: 100, lure: 100 } },
    medalPercents: [65, 190, 370, 620],
  },
  {
    id: 'catnip',
    name: 'Catnip',
    rules: {
      nearMiss: { ...nearMiss, stepCharges: nearMiss.stepCharges.map(() => 1) },
      zoomies: { ...zoomies, restTicks: seconds(4) },
    },
    medalPercents: [70, 270, 560, 950],
  },
  {
    id: 'ups-and-downs',
    name: 'Ups and downs',
    nights: featuring(['lift', 'umbrella'], 'rest rest build build peak build'),
    medalPercents: [70, 260, 600, 1050],
  },
];

export const DAILY_2: DailyPlan = {
  // 1 January 2026.
  firstDay: 20_454,
  nights: {
    isOnlyOne: true,
    districtsEach: 2,
    legTicks: { least: seconds(42), most: seconds(48) },
    tiers: [1, 2],
    // Or the same few calm rooms would come every day.
    toys: [],
    everywhere: [...NIGHTS.everywhere, ...NIGHTS.toys],
  },
  twists: TWISTS,
};
