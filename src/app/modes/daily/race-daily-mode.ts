// A daily that is a race to a score. Only a run that was paused under rules 1 still comes here.

import { scoresUnder } from '../../../core/progress/scores';
import type { Ruleset } from '../../../core/rulesets/ruleset';
import type { Mode } from '../../play/mode';
import { marked, raceTime } from '../../ui/format';
import { practise, restart, share } from '../offers';
import { setUpBesideBest } from '../set-up';
import { dateOf } from './words';

export function raceDailyMode(day: number, ruleset: Ruleset, again: Mode['again']): Mode {
  const { target } = ruleset.daily;
  return {
    purpose: 'own',
    again,
    caption: () => `Daily of ${dateOf(day)}`,
    setUp: (save) => setUpBesideBest({ kind: 'daily', day }, ruleset, save),

    results(ended) {
      const { game, run, earned } = ended;
      const { outcome, tick, score } = run.state;
      const record = scoresUnder(game.profile.save, ruleset.rules.id).days[day];
      const best = record?.ticks ? [`Best: ${marked(raceTime(record.ticks), record.assists)}`] : [];
      const choices = [practise(ended, [restart(ended)]), share(ended)];
      if (outcome !== 'finished')
        return { notes: [`${target - score} points short of ${target}`, ...best], choices };
      const heading = earned?.isNewBest ? 'Best time!' : 'Daily won!';
      return { heading, time: raceTime(tick), notes: best, choices };
    },
  };
}
