// Credits the runs that a save holds for it, and says in words what each earned. Loaded late.

import type { News } from '../../core/progress/credit';
import { creditWaitingRuns } from '../../core/progress/credit-waiting';
import { LOOK_NAMES } from '../../core/progress/looks';
import { activeMissions } from '../../core/progress/missions';
import type { Save } from '../../core/progress/save';
import type { KeptRun } from '../../core/progress/stored-runs';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import { formatMetres } from '../ui/format';
import type { Earned } from './mode';

export interface RunCredit {
  readonly run: KeptRun;
  readonly earned: Earned;
  /** For a run whose results were never shown. Absent if it had all been counted before. */
  readonly summary: string | undefined;
}

function notesOf({ missions, looks, isNewKeepsake }: News): string[] {
  return [
    ...(isNewKeepsake ? ['Keepsake found!'] : []),
    // A line for each kind, since a phone on its side has room for few.
    ...(missions.length > 1
      ? [`${missions.length} missions done!`]
      : missions.map(({ text }) => `Done: ${text}`)),
    ...(looks.length > 0 ? [`New look: ${looks.map((look) => LOOK_NAMES[look]).join(', ')}`] : []),
  ];
}

export function creditDue(before: Save): { save: Save; credits: RunCredit[] } {
  const { save, credited } = creditWaitingRuns(before);
  const nextMission = activeMissions(save, { ruleset: NEWEST_RULESET })[0]?.text;
  const credits = credited.map(({ run, news, reached }): RunCredit => {
    const notes = notesOf(news);
    const figures = reached && `${reached.score} points, ${formatMetres(reached.metres)}.`;
    const summary =
      figures && ['Your earlier run is in your records:', figures, ...notes].join(' ');
    return { run, earned: { ...news, notes, nextMission }, summary };
  });
  return { save, credits };
}
