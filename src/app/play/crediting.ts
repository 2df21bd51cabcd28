// Credits the runs that a save holds for it, and says in words what each earned. Loaded late.

import { dayAt } from '../../core/courses/daily';
import type { News } from '../../core/progress/credit';
import { creditWaitingRuns, type Credited } from '../../core/progress/credit-waiting';
import { FURNISHINGS } from '../../core/progress/furnishings';
import { LOOK_NAMES } from '../../core/progress/looks';
import type { Save } from '../../core/progress/save';
import type { KeptRun } from '../../core/progress/stored-runs';
import { formatMetres } from '../ui/format';
import type { Earned } from './mode';
import { drawRewards } from './rewards';

export { MissionCaller } from './mission-caller';

export interface RunCredit {
  readonly run: KeptRun;
  readonly earned: Earned;
  /** For a run of another page's. Absent if it had all been counted before. */
  readonly summary: string | undefined;
  /** For one of this page's whose results are not shown. Empty if it earned nothing. */
  readonly inBrief: (isEndlessBest: boolean) => string;
}

/** What it earned that has no picture. */
function linesOf({ run: { course }, news }: Credited): string[] {
  const { missions, medals, isNewBest, isNewKeepsake } = news;
  return [
    isNewBest && `New best for ${course.kind === 'stage' ? 'this stage' : 'the day'}!`,
    medals.includes('finish') && 'Roam is open on this stage!',
    isNewKeepsake && 'Keepsake found!',
    ...missions.map(({ text }) => `Done: ${text}`),
  ].filter((line) => line !== false);
}

/** What the results show as pictures. */
function prizesOf({ medals, looks, furnishings }: News): string[] {
  return [
    ...(medals.length > 0 ? [`Medals won: ${medals.length}`] : []),
    ...looks.map((look) => `New look: ${LOOK_NAMES[look]}`),
    ...furnishings.map((id) => `New at home: ${FURNISHINGS[id].name}`),
  ];
}

function sentences(lines: readonly string[]): string {
  return lines.map((line) => (/[.!]$/.test(line) ? line : `${line}.`)).join(' ');
}

/** @param now Milliseconds since 1970. */
export function creditDue(before: Save, now: number): { save: Save; credits: RunCredit[] } {
  const { save, credited } = creditWaitingRuns(before);
  const credits = credited.map((credit): RunCredit => {
    const { run, news, reached } = credit;
    const lines = linesOf(credit);
    const all = [...lines, ...prizesOf(news)];
    const figures = reached && `${reached.score} points, ${formatMetres(reached.metres)}`;
    return {
      run,
      earned: { ...news, draw: () => drawRewards(lines, news, save, dayAt(now)) },
      summary: figures && sentences([`Your earlier run is in your records: ${figures}`, ...all]),
      inBrief: (isEndlessBest) =>
        sentences(isEndlessBest && figures ? [`New best: ${figures}`, ...all] : all),
    };
  });
  return { save, credits };
}
