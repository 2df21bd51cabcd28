// The ways to play what a link holds: watching its run, racing it, or trying its level alone.
// None changes the player's records.

import type { CourseId } from '../../../core/courses/course-id';
import { compareEndings, endingOf, isTimed } from '../../../core/replay/course-kinds';
import { isolated } from '../../../core/replay/player-name';
import { TICKS_PER_SECOND } from '../../../core/rules/units';
import { rulesetOf } from '../../../core/rulesets/look-up';
import type { EndedRun, Mode, ResultDetails, RunSetup } from '../../play/mode';
import { raceTime } from '../../ui/format';
import type { ToldRun } from '../../workers/open-link';
import { checkpointOffers } from '../checkpoints';
import { isTodaysDaily } from '../daily/daily-mode';
import { practise, restart, share, toPage } from '../offers';
import { ghostOf, setUpOn } from '../set-up';
import { standingsOf } from './standings';

const NAMELESS = 'Rival';

/** The link, and the way back to its page. */
export type Origin = Required<Pick<Mode, 'link' | 'exit'>>;

export function whoseRun({ name }: ToldRun): string {
  return name ? `${isolated(name)}'s run` : 'Their run';
}

function setUpFor({ recording }: ToldRun): RunSetup {
  return setUpOn(recording.course, rulesetOf(recording.rules), recording.checkpoint);
}

function verdictOf(rival: ToldRun, { run }: EndedRun): ResultDetails {
  const { recording, name } = rival;
  const ours = endingOf(run.state);
  const lead = compareEndings(recording, ours, rival);
  const lost = name ? `${isolated(name)} wins` : 'They win';
  // Or a player who led all the way would be puzzled to lose.
  const more = lead < 0 && !ours.isFinished ? rival.ticks - ours.ticks : 0;
  const ranOn = `They ran on for ${Math.round(more / TICKS_PER_SECOND)} s more`;
  return {
    heading: lead === 0 ? "It's a tie!" : lead > 0 ? 'You win!' : lost,
    standings: standingsOf(recording, ours, rival, name ?? NAMELESS),
    notes: more >= TICKS_PER_SECOND ? [ranOn] : [],
  };
}

export function raceMode(rival: ToldRun, origin: Origin): Mode {
  const { recording, name = NAMELESS } = rival;
  return {
    purpose: 'link',
    ...origin,
    setUp: () => ({ ...setUpFor(rival), ghost: { ...ghostOf(recording), name } }),
    again: () => raceMode(rival, origin),

    results(ended) {
      // A run that went on from a checkpoint was no race.
      const isRace = Boolean(ended.setup.ghost);
      const verdict = isRace ? verdictOf(rival, ended) : {};
      const answer = share(ended, isRace ? rival : undefined);
      const practice = practise(ended, [restart(ended)]);
      if (isTodaysDaily(ended.game, recording)) {
        const primary = toPage(ended, "Today's daily", 'daily');
        const notes = [...(verdict.notes ?? []), 'A race counts for no medal or streak.'];
        const choices = [practice, restart(ended, 'Rematch'), answer];
        return { ...verdict, notes, primary, choices };
      }
      // Someone's own level may be long and unfair, so a death in it can go on from a checkpoint.
      const onward = recording.course.kind === 'level' ? checkpointOffers(ended) : {};
      return { ...verdict, ...onward, choices: [practice, ...(onward.choices ?? []), answer] };
    },
  };
}

export function watchMode(watched: ToldRun, origin: Origin): Mode {
  return {
    purpose: 'link',
    ...origin,
    setUp: () => ({ ...setUpFor(watched), autoplay: watched.recording }),
    again: () => watchMode(watched, origin),
    results: ({ game }) => ({
      heading: whoseRun(watched),
      time: isTimed(watched.recording, watched) ? raceTime(watched.ticks) : undefined,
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
