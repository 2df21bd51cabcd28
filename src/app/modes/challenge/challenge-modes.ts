// The ways to play what a link holds: watching its run, racing it, or trying its level alone.
// None changes the player's records.

import type { CourseId } from '../../../core/courses/course-id';
import { compareEndings, kindOf, type Ending } from '../../../core/replay/course-kinds';
import type { SharedRun } from '../../../core/replay/shared';
import { rulesetOf } from '../../../core/rulesets/look-up';
import type { EndedRun, Mode, ResultDetails, RunSetup } from '../../play/mode';
import { raceTime } from '../../ui/format';
import { checkpointOffers } from '../checkpoints';
import { practise, restart, share } from '../offers';
import { ghostOf, setUpOn } from '../set-up';

/** The link, and the way back to its page. */
export type Origin = Required<Pick<Mode, 'link' | 'exit'>>;

function endingOf({ outcome, score, recording }: SharedRun): Ending {
  return { isFinished: outcome === 'finished', ticks: recording.ticks, score };
}

/** Whether it is the run's time that a rival must beat, and not its score. */
export function isTimed({ outcome, recording }: SharedRun): boolean {
  return outcome === 'finished' && Boolean(kindOf(recording.course).isTimed);
}

function setUpFor({ recording }: SharedRun): RunSetup {
  return setUpOn(recording.course, rulesetOf(recording.rules), recording.checkpoint);
}

function verdictOf(rival: SharedRun, { run: { state } }: EndedRun): ResultDetails {
  const ours = { isFinished: state.outcome === 'finished', ticks: state.tick, score: state.score };
  const theirs = endingOf(rival);
  const lead = compareEndings(rival.recording.course, ours, theirs);
  const figure = isTimed(rival)
    ? `Their time: ${raceTime(theirs.ticks)}`
    : `Their score: ${theirs.score}`;
  const finisher = ours.isFinished ? 'You finished, and they did not.' : 'They finished.';
  return {
    heading: lead > 0 ? 'You beat them!' : lead < 0 ? 'They win' : "It's a tie!",
    time: isTimed(rival) && ours.isFinished ? raceTime(ours.ticks) : undefined,
    notes: ours.isFinished === theirs.isFinished ? [figure] : [figure, finisher],
  };
}

export function raceMode(rival: SharedRun, origin: Origin): Mode {
  const { recording } = rival;
  return {
    purpose: 'link',
    ...origin,
    setUp: () => ({ ...setUpFor(rival), ghost: ghostOf(recording) }),
    again: () => raceMode(rival, origin),

    results(ended) {
      // Someone's own level may be long and unfair, so a death in it can go on from a checkpoint.
      const onward = recording.course.kind === 'level' ? checkpointOffers(ended) : {};
      const choices = [practise(ended, [restart(ended)]), ...(onward.choices ?? []), share(ended)];
      return { ...(ended.setup.ghost && verdictOf(rival, ended)), ...onward, choices };
    },
  };
}

export function watchMode(watched: SharedRun, origin: Origin): Mode {
  return {
    purpose: 'link',
    ...origin,
    setUp: () => ({ ...setUpFor(watched), autoplay: watched.recording }),
    again: () => watchMode(watched, origin),
    results: ({ game }) => ({
      heading: 'Their run',
      time: isTimed(watched) ? raceTime(watched.recording.ticks) : undefined,
      primary: { label: 'Race it', act: () => game.start(raceMode(watched, origin), 'countdown') },
    }),
  };
}

export function guestMode(id: CourseId, rules: number, steering: boolean, origin: Origin): Mode {
  const setup = { ...setUpOn(id, rulesetOf(rules)), steering };
  const mode: Mode = {
    purpose: 'link',
    ...origin,
    setUp: () => setup,
    again: () => mode,
    results(ended) {
      const { primary, choices = [] } = checkpointOffers(ended);
      return { primary, choices: steering ? choices : [...choices, share(ended)] };
    },
  };
  return mode;
}
