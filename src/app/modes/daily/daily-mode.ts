// The daily: one course for everyone, with a twist, and four medals for the score.

import { dailyNight, numbered, type DailyNight } from '../../../core/courses/daily-night';
import { bestOfDay } from '../../../core/progress/records';
import { scoresUnder } from '../../../core/progress/scores';
import { streakOf } from '../../../core/progress/streak';
import type { Recording } from '../../../core/replay/recording';
import { DAILY_MEDALS } from '../../../core/rulesets/daily-plan';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { todayOf } from '../../host/local-day';
import type { EndedRun, Game, Mode } from '../../play/mode';
import { practise, restart, share, toPage } from '../offers';
import { setUpBesideBest } from '../set-up';
import { medalRow } from './medals';
import { raceDailyMode } from './race-daily-mode';
import { capitalised, dateOf, describeStreak } from './words';

/** Whether a run is on the very course that the Daily page offers now. */
export function isTodaysDaily(game: Game, { course, rules }: Recording): boolean {
  return (
    course.kind === 'daily' && course.day === todayOf(game) && rules === NEWEST_RULESET.rules.id
  );
}

function headingOf({ run, earned }: EndedRun): string | undefined {
  const medal = earned?.dailyMedals?.slice(-1)[0];
  if (medal) return `${capitalised(medal)}!`;
  if (earned?.isNewBest) return 'New best!';
  return run.state.outcome === 'finished' ? 'Home!' : undefined;
}

function goalsOf({ medalScores }: DailyNight): { score: number; headline: string }[] {
  return DAILY_MEDALS.map((medal, index) => ({
    score: medalScores[index] ?? Infinity,
    headline: `${capitalised(medal)}!`,
  }));
}

/** @param isLate It is settled as a run begins, so one that goes on past midnight still counts. */
export function dailyMode(day: number, isLate: boolean, ruleset = NEWEST_RULESET): Mode {
  const night = dailyNight(day, ruleset);
  const todays = (game: Game): Mode => dailyMode(todayOf(game), false);
  if (!night) return raceDailyMode(day, ruleset, todays);
  const title = `${numbered(night)}: ${night.twist.name}`;
  return {
    purpose: 'own',
    again: (game) => (isLate ? dailyMode(day, day < todayOf(game), ruleset) : todays(game)),
    caption(game) {
      if (isLate) return `${title} (late)`;
      return day === todayOf(game) ? title : `${title}, of ${dateOf(day)}`;
    },

    setUp: (save) => ({
      ...setUpBesideBest({ kind: 'daily', day }, ruleset, save),
      headline: `${night.twist.name}${isLate ? ' (late)' : '!'}`,
      goals: goalsOf(night),
      isLate,
    }),

    results(ended) {
      const { game, earned } = ended;
      const { save } = game.profile;
      const today = todayOf(game);
      const held = bestOfDay(scoresUnder(save, ruleset.rules.id), day)?.medals ?? 0;
      const fresh = earned?.dailyMedals;
      const streak = isLate ? 0 : streakOf(save, today).current;
      const hasDayTurned = !isLate && day !== today;
      return {
        heading: headingOf(ended),
        isCelebrated: fresh !== undefined,
        trophies: medalRow({ night, held, fresh }),
        notes: streak > 1 ? [`${describeStreak(streak)}!`] : [],
        primary: hasDayTurned ? toPage(ended, "Today's daily", 'daily') : undefined,
        choices: [
          practise(ended, [restart(ended)]),
          hasDayTurned ? undefined : toPage(ended, 'Calendar', 'daily'),
          share(ended),
        ],
      };
    },
  };
}
