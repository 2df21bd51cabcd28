// Brings back, paused, the run that the game was closed in.

import { LevelError } from '../core/level/level-error';
import type { KeptRun } from '../core/progress/stored-runs';
import { rulesetOf } from '../core/rulesets/look-up';
import { fromCheckpoint } from './modes/checkpoints';
import { dailyMode } from './modes/daily/daily-mode';
import { endlessMode } from './modes/endless/endless-mode';
import { roamMode } from './modes/roam/roam-mode';
import { stageMode } from './modes/stages/stage-mode';
import type { Game, Mode } from './play/mode';

/** @throws RangeError when this release cannot play it. */
function modeOf({ rules, course, turns, isLate }: KeptRun): Mode {
  const ruleset = rulesetOf(rules);
  switch (course.kind) {
    case 'endless':
      return endlessMode(course, ruleset);
    case 'daily':
      return dailyMode(course.day, isLate ?? false, ruleset);
    case 'stage':
      return (turns ? roamMode : stageMode)(course.number, ruleset);
    case 'level':
      throw new RangeError('It is not a run of your own.');
  }
}

export function open(game: Game): void {
  const { profile, shell } = game;
  const { interrupted: resumed } = profile.save;
  if (!resumed) return;
  try {
    const mode = fromCheckpoint(modeOf(resumed), resumed.checkpoint);
    game.start({ ...mode, setUp: (save) => ({ ...mode.setUp(save), resumed }) }, 'paused');
  } catch (error) {
    if (!(error instanceof RangeError || error instanceof LevelError)) throw error;
    profile.update((save) => ({ ...save, interrupted: null }));
    shell.notify(`Your last run could not be resumed. ${error.message}`);
  }
}
