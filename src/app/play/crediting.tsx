// Credits the runs that a save holds for it, and says in words what each earned. Loaded late.

import { creditWaitingRuns, type Credited } from '../../core/progress/credit-waiting';
import { rewardsIn } from '../../core/progress/rewards';
import type { Save } from '../../core/progress/save';
import type { KeptRun } from '../../core/progress/stored-runs';
import { todayOf } from '../host/local-day';
import { formatMetres } from '../ui/format';
import type { Earned } from './mode';
import { Rewards } from './rewards';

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

function sentences(lines: readonly string[]): string {
  return lines.map((line) => (/[.!]$/.test(line) ? line : `${line}.`)).join(' ');
}

export function creditDue(before: Save): { save: Save; credits: RunCredit[] } {
  const { save, credited } = creditWaitingRuns(before);
  const credits = credited.map((credit): RunCredit => {
    const { run, news, reached } = credit;
    const lines = linesOf(credit);
    const won = rewardsIn(news);
    const all = [
      ...lines,
      ...(news.medals.length > 0 ? [`Medals won: ${news.medals.length}`] : []),
      ...(news.dailyMedals ? [`Won in the daily: ${news.dailyMedals.join(', ')}`] : []),
      ...(won.length > 0 ? [`New at home: ${won.map(({ name }) => name).join(', ')}`] : []),
    ];
    const figures = reached && `${reached.score} points, ${formatMetres(reached.metres)}`;
    return {
      run,
      earned: {
        ...news,
        draw: (game) => <Rewards game={game} lines={lines} won={won} today={todayOf(game)} />,
      },
      summary: figures && sentences([`Your earlier run is in your records: ${figures}`, ...all]),
      inBrief: (isEndlessBest) =>
        sentences(isEndlessBest && figures ? [`New best: ${figures}`, ...all] : all),
    };
  });
  const ids = credited.flatMap(({ news }) => rewardsIn(news).map(({ id }) => id));
  const unseen = [...(save.unseen ?? []), ...ids];
  return { save: ids.length > 0 ? { ...save, unseen } : save, credits };
}
