// A stage of the campaign, with its checkpoints and medals.

import { endsItsPath, stageOf, type Stage } from '../../../core/courses/campaign';
import { hasMedal } from '../../../core/progress/records';
import { MEDALS, type Medal } from '../../../core/progress/save';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import type { EndedRun, Mode, ResultDetails } from '../../play/mode';
import { toCheckpoint } from '../checkpoints';
import { choiceOf, practise, restart, share, toPage } from '../offers';
import { setUpBesideBest } from '../set-up';

export function medalLabels({ fish, level }: Stage): Record<Medal, string> {
  return { finish: 'Finish', fish: `${fish} fish`, score: `${level.medalScore} pts` };
}

function medalsOf(stage: Stage, { game, earned }: EndedRun): ResultDetails['medals'] {
  const labels = medalLabels(stage);
  if (!earned) return [];
  return MEDALS.map((medal) => {
    const isHeld = hasMedal(game.profile.save, stage.number, medal);
    const state = earned.medals.includes(medal) ? 'new' : isHeld ? 'held' : 'none';
    return { label: labels[medal], state };
  });
}

function afterDeath(ended: EndedRun): ResultDetails {
  const checkpoint = toCheckpoint(ended);
  return {
    primary: checkpoint,
    choices: [
      practise(ended, [checkpoint, restart(ended)]),
      checkpoint ? restart(ended) : toPage(ended, 'Stages', 'stages'),
      share(ended),
    ],
  };
}

function afterFinish(stage: Stage, ended: EndedRun): ResultDetails {
  return {
    heading: 'Stage clear!',
    medals: medalsOf(stage, ended),
    notes: ended.setup.checkpoint ? ['The other medals need a whole run.'] : [],
    primary: endsItsPath(stage.number)
      ? toPage(ended, 'Go home', 'ending')
      : choiceOf(ended, 'Next stage', stageMode(stage.number + 1)),
    choices: [restart(ended, 'Run again'), toPage(ended, 'Stages', 'stages'), share(ended)],
  };
}

export function stageMode(number: number, ruleset = NEWEST_RULESET): Mode {
  const stage = stageOf(number, { ruleset });
  return {
    purpose: 'own',
    again: () => stageMode(number),
    setUp: (save) => ({
      ...setUpBesideBest({ kind: 'stage', number }, ruleset, save),
      headline: stage.level.title,
    }),
    results: (ended) =>
      ended.run.state.outcome === 'dead' ? afterDeath(ended) : afterFinish(stage, ended),
  };
}
