// The lifetime figures: how a run adds to them, and how the page lists them.

import { SET_PIECES, type SetPiece } from '../content/set-pieces';
import { STAGE_COUNT } from '../courses/campaign';
import { TICKS_PER_SECOND } from '../rules/units';
import type { UnderRules } from '../rulesets/ruleset';
import type { Feats } from './feats';
import { doneMissions, missionTotal } from './missions';
import { keepsakeCount, medalCount } from './records';
import { MEDALS, type Counts, type Save } from './save';
import { scoredRules, scoresUnder } from './scores';
import { streakOf } from './streak';

/** Each is stored under the name of its feat. The passes of a set piece are under its own. */
const TOTALS = [
  'ticks',
  'metres',
  'jumps',
  'airJumps',
  'grazes',
  'fish',
  'stomps',
  'hits',
  'whiskers',
  'zoomies',
  'nights',
] as const;
const PEAKS = ['chain', 'unhurtMetres', 'flightFish'] as const;
const FIGURE_NAMES = ['runs', ...TOTALS, ...PEAKS, ...SET_PIECES] as const;
type FigureName = (typeof FIGURE_NAMES)[number];

const SECONDS_PER_MINUTE = 60;
const MINUTES_PER_HOUR = 60;

/** By label, each ready to show with its unit. */
type Figures = Record<string, string>;

/** @param counted The beginning of the same run, if the figures already hold that. */
export function figuresAfter(figures: Counts, feats: Feats, counted?: Feats): Counts {
  const sum = (name: FigureName, more: number): number =>
    Math.min((figures[name] ?? 0) + more, Number.MAX_SAFE_INTEGER);
  const after: Record<string, number> = { ...figures, runs: sum('runs', counted ? 0 : 1) };
  // Another tab's copy of the run may have gone further than this one.
  for (const name of TOTALS)
    after[name] = sum(name, Math.max(0, feats[name] - (counted?.[name] ?? 0)));
  for (const name of PEAKS) after[name] = Math.max(figures[name] ?? 0, feats[name]);
  for (const name of SET_PIECES) {
    const more = passesOf(name, feats) - passesOf(name, counted);
    if (more > 0) after[name] = sum(name, more);
  }
  return after;
}

function passesOf(setPiece: SetPiece, feats?: Feats): number {
  return feats?.setPieces.filter((name) => name === setPiece).length ?? 0;
}

/** The larger of each, since two saves may have counted the same runs. */
export function joinFigures(own: Counts, others: Counts): Counts {
  const joined = { ...own };
  for (const name of FIGURE_NAMES) {
    const other = others[name];
    if (other !== undefined) joined[name] = Math.max(own[name] ?? 0, other);
  }
  return joined;
}

export function lifetimeFigures(save: Save, under: UnderRules = {}): Figures {
  const count = (name: FigureName): string => grouped(save.figures[name] ?? 0);
  return {
    Runs: count('runs'),
    'Time running': duration(save.figures.ticks ?? 0),
    Distance: `${count('metres')} m`,
    Jumps: count('jumps'),
    'Air jumps': count('airJumps'),
    'Near misses': count('grazes'),
    'By a whisker': count('whiskers'),
    Zoomies: count('zoomies'),
    'Nights home': count('nights'),
    'Set pieces passed': grouped(
      SET_PIECES.reduce((sum, name) => sum + (save.figures[name] ?? 0), 0),
    ),
    'Fish caught': count('fish'),
    'Rats stomped': count('stomps'),
    'Hits taken': count('hits'),
    'Longest near-miss chain': count('chain'),
    'Furthest unhurt': `${count('unhurtMetres')} m`,
    'Most fish in a flight': count('flightFish'),
    'Dailies won': grouped(daysWon(save)),
    'Most dailies in a row': grouped(streakOf(save).longest),
    ...campaignFigures(save),
    Missions: `${doneMissions(save).length} of ${missionTotal(save, under)}`,
  };
}

export function campaignFigures(save: Save): Figures {
  return {
    Medals: `${medalCount(save)} of ${MEDALS.length * STAGE_COUNT}`,
    Keepsakes: `${keepsakeCount(save)} of ${STAGE_COUNT}`,
  };
}

/** A medal is a win. A day that was won under two sets of rules counts once. */
function daysWon(save: Save): number {
  const days = scoredRules(save).flatMap((rules) => Object.entries(scoresUnder(save, rules).days));
  return new Set(
    days.filter(([, { ticks, medals }]) => ticks !== null || medals).map(([day]) => day),
  ).size;
}

function grouped(count: number): string {
  return count.toLocaleString('en');
}

function duration(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  const hours = Math.floor(minutes / MINUTES_PER_HOUR);
  return hours > 0
    ? `${hours} h ${minutes % MINUTES_PER_HOUR} min`
    : `${minutes} min ${seconds % SECONDS_PER_MINUTE} s`;
}
