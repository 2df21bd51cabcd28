// The endless run under rules 1: when each new thing arrives, its waves, and how it hardens.

import { px, seconds, TILE } from '../../rules/units';
import type { Beat, Pacing } from '../ruleset';

/** A calm start, a build, a peak and a breather. */
const WAVE: readonly Beat['kind'][][] = [
  ['ledge', 'hazards', 'ledge', 'build'],
  ['ledge', 'ledge', 'ledge', 'hazards', 'ledge', 'build'],
  ['ledge', 'hazards', 'ledge', 'ledge', 'peak'],
  ['rest', 'hazards', 'ledge'],
];

export const PACING: Pacing = {
  safeTicks: seconds(3.4),
  opening: [
    { kind: 'ledge', jump: 'full', rise: 0, lesson: 'tap' },
    { kind: 'ledge', jump: 'full', rise: -TILE / 2 },
    { kind: 'ledge', jump: 'full', rise: 2 * TILE, lesson: 'hold' },
    { kind: 'hazards', jump: 'full', lesson: 'graze' },
    { kind: 'ledge', jump: 'double', rise: -2 * TILE, lesson: 'airJump' },
    { kind: 'hazards' },
  ],
  wave: WAVE.flat().map((kind) => ({ kind })),
  longestLullTicks: seconds(2.5),
  elementArrivals: [
    ['spikes', 0],
    ['girder', 18],
    ['rat', 30],
    ['spring', 44],
    ['drone', 78],
    ['water', 98],
    ['crumbling', 124],
    ['vent', 162],
    ['glass', 186],
    ['crow', 236],
    ['updraught', 260],
    ['downdraught', 288],
  ],
  tierArrivals: [0, 54, 112, 200],
  roofHazards: ['spikes', 'rat', 'drone', 'vent', 'crow'],
  districtTicks: seconds(72),
  heightBound: 5 * TILE,
  heightStep: TILE / 2,
  // A quick tap clears it; a cat that does not jump falls in.
  shortestGap: 2.5 * TILE,
  // Leaves the far roof in view from before the take-off.
  longestGap: 13 * TILE,
  // Generated roofs are at their easiest through the lessons, harden quickly, and then slowly.
  hardening: { from: seconds(12), warm: seconds(28), until: seconds(160) },
  curves: {
    slack: [9, 2, 0],
    leastRest: [32, 8, 0],
    mostRest: [64, 26, 14],
    mostRise: [TILE, 2 * TILE, 3 * TILE],
    mostDrop: [1.5 * TILE, 2 * TILE, 2.5 * TILE],
    doublePercent: [0, 55, 75],
    mostHops: [2, 3, 3],
    mostSpikes: [1, 3, 5],
  },
  singleJumpTicks: seconds(24),
  doubleJumpExtraRise: 2 * TILE,
  lessonLeadTicks: seconds(1.4),
  chances: { girder: 25, fishArc: 70, lure: 60, gapDrone: 65, decoration: 45 },
  fish: { spacing: px(20), mostInArc: 7, lureHeight: px(11) },
  // One to jump over, and one to run under or hop up at.
  hoverHeights: [px(11), px(34)],
};
