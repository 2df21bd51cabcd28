// The daily: one course for everyone, won by reaching a score in the least time.

import { dayAt } from '../../../core/courses/daily';
import { scoresUnder } from '../../../core/progress/scores';
import type { Recording } from '../../../core/replay/recording';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import type { Game, Mode } from '../../play/mode';
import { dateOf, marked, raceTime } from '../../ui/format';
import { practise, restart, share } from '../offers';
import { setUpBesideBest } from '../set-up';

export function todayOf({ host }: Game): number {
  return dayAt(host.now());
}

/** Whether a run is on the very course that the Daily page offers now. */
export function isTodaysDaily(game: Game, { course, rules }: Recording): boolean {
  return (
    course.kind === 'daily' && course.day === todayOf(game) && rules === NEWEST_RULESET.rules.id
  );
}

export function dailyMode(day: number, ruleset = NEWEST_RULESET): Mode {
  const { target } = ruleset.daily;
  return {
    purpose: 'own',
    again: (game) => dailyMode(todayOf(game)),
    caption: (game) => (day === todayOf(game) ? undefined : `Daily of ${dateOf(day)}`),

    setUp: (save) => ({
      ...setUpBesideBest({ kind: 'daily', day }, ruleset, save),
      headline: `Race to ${target}!`,
    }),

    results(ended) {
      const { game, run, earned } = ended;
      const { outcome, tick, score } = run.state;
      const record = scoresUnder(game.profile.save, ruleset.rules.id).days[day];
      const when = day === todayOf(game) ? 'today' : 'that day';
      const best = record?.ticks
        ? [`Best ${when}: ${marked(raceTime(record.ticks), record.assists)}`]
        : [];
      const choices = [practise(ended, [restart(ended)]), share(ended)];
      if (outcome !== 'finished')
        return { notes: [`${target - score} points short of ${target}`, ...best], choices };
      const heading = earned?.isNewBest ? 'Best time!' : 'Daily won!';
      return { heading, time: raceTime(tick), notes: best, choices };
    },
  };
}
