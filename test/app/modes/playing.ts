// Runs that the tests of several modes begin with.

import { setImmediate as settled } from 'node:timers/promises';
import { readLines, stageFiles } from '../../../scripts/stages/stage-files';
import { dailyLine, dayAt } from '../../../src/core/courses/daily';
import { seconds } from '../../../src/core/rules/units';
import { NEWEST_RULESET } from '../../../src/core/rulesets/look-up';
import { pressesFor } from '../../support/endless';
import { fakeGame, NOW, type Game } from '../fakes';

export const firstLines = readLines(stageFiles()[0]!);
/** Seed 1's proven line for some 20 s, and then nothing. */
export const SHORT_RUN = pressesFor(1, 150).filter(([down]) => down < seconds(20));
export const TODAY = dayAt(NOW);

export const NEWEST = { ruleset: NEWEST_RULESET };
export const todaysLine = () => dailyLine(TODAY, NEWEST);

export const courseOf = ({ session }: Game) => session.current.setup.id;

/** Starts what a page of the title offers first. */
export async function runFrom(page: 'Stages' | 'Daily', game = fakeGame()) {
  await game.choose(page);
  await game.choose('Run');
  return game;
}

export async function afterShortRun(game = fakeGame()) {
  await game.choose('Run');
  const end = game.play(SHORT_RUN);
  await settled();
  return { game, end };
}
