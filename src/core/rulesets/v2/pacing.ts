// The endless run under rules 2: its nights, each district's mix, and how it hardens.

import { seconds, TILE } from '../../rules/units';
import type { Beat, Nights, Pacing } from '../ruleset';
import { PACING as FIRST } from '../v1/pacing';
import { OPENERS } from './openers';

export function waveOf(kinds: string): Beat[] {
  return kinds.split(' ').map((kind) => ({ kind: kind as Beat['kind'] }));
}

export const NIGHTS: Nights = {
  opening: [{ kind: 'ledge', jump: 'full' }],
  openers: OPENERS,
  districtsEach: 4,
  // A district is seen from its first wall, not its first landing, which the half second allows for.
  legTicks: { least: seconds(35.5), most: seconds(45) },
  tiers: [1, 1, 2, 2, 3, 3, 4, 4],
  // Later nights are denser, not faster.
  waves: [
    waveOf('hazards step step build hazards ledge step rest hazards build step step peak'),
    waveOf('hazards peak step step hazards build step step step peak hazards rest'),
    waveOf('peak step step step hazards peak step step step build hazards'),
  ],
  highRoadTicks: seconds(12.5),
  longestWithoutHighRoad: seconds(18.7),
  joinTicks: seconds(2),
  everywhere: ['spikes', 'girder', 'drone'],
  toys: ['lift', 'cable', 'umbrella'],
  setPieces: {
    dueTicks: { least: seconds(9), most: seconds(18) },
    wanderers: ['chase', 'demolition'],
    wanderPercent: 30,
  },
  hills: { turn: 7 * TILE, leastPlunge: 3 * TILE, mostPlunge: 5 * TILE },
  districts: {
    'old-town': {
      elements: ['rat', 'crumbling'],
      roofHazards: ['rat', 'rat', 'spikes'],
      chances: { girder: 0, gapDrone: 0 },
      reliefPercent: 120,
      setPiece: 'clock-tower',
    },
    harbour: {
      elements: ['water', 'crow'],
      roofHazards: ['crow', 'crow', 'spikes'],
      chances: { girder: 70, gapDrone: 15 },
      reliefPercent: 100,
      setPiece: 'crane',
    },
    market: {
      elements: ['vent', 'spring', 'glass'],
      roofHazards: ['vent', 'vent', 'spikes'],
      chances: { girder: 15, gapDrone: 15 },
      reliefPercent: 110,
      setPiece: 'restaurant',
    },
    heights: {
      elements: ['updraught', 'downdraught'],
      roofHazards: ['drone', 'drone', 'drone', 'spikes'],
      chances: { girder: 25, gapDrone: 80 },
      reliefPercent: 140,
      setPiece: 'airship',
    },
  },
};

export const PACING_2: Pacing = {
  ...FIRST,
  nights: NIGHTS,
  heightBound: 16 * TILE,
  safeTicks: seconds(1.5),
  hardening: { from: 0, warm: seconds(55), until: seconds(170) },
  curves: {
    slack: [8, 2, 0],
    leastRest: [22, 10, 0],
    mostRest: [44, 24, 8],
    mostRise: [1.5 * TILE, 2 * TILE, 3 * TILE],
    mostDrop: [2 * TILE, 2 * TILE, 2.5 * TILE],
    doublePercent: [10, 50, 85],
    mostHops: [3, 3, 4],
    mostSpikes: [1, 3, 6],
  },
  singleJumpTicks: seconds(20),
  chances: { ...FIRST.chances, fishArc: 45, lure: 50 },
  fish: { ...FIRST.fish, mostInArc: 5 },
};
