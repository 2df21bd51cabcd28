// What the results of several modes offer. Each fetches its late part only when it is chosen.

import type { Opponent } from '../../core/replay/message';
import type { Choice, EndedRun, Mode, PageName } from '../play/mode';

export function choiceOf({ game }: EndedRun, label: string, mode: Mode): Choice {
  return { label, act: () => game.start(mode) };
}

/** For a run of the player's own thumb. With the run that it raced, it is an answer. */
export function share({ game, recording }: EndedRun, opponent?: Opponent): Choice {
  return {
    label: opponent ? 'Send back' : 'Share',
    act: () =>
      game.shell.load(import('./challenge/share-page'), ({ open }) =>
        open(game, recording, opponent),
      ),
  };
}

/**
 * After a death, on a course that has a proven line to go back along.
 * @param waysOut What the results of the practice offer, to get back to the real thing.
 */
export function practise(
  ended: EndedRun,
  waysOut: readonly (Choice | undefined)[],
): Choice | undefined {
  const { game, run, setup } = ended;
  if (run.state.outcome !== 'dead' || setup.id.kind === 'level') return undefined;
  const act = (): void =>
    game.shell.load(import('./practice/practice-mode'), ({ practiceMode }) =>
      game.start(practiceMode(ended, waysOut), 'countdown'),
    );
  return { label: 'Practise', act };
}

/** Plays what Run again would. */
export function restart({ game, mode }: EndedRun, label = 'Restart'): Choice {
  return { label, act: () => game.start(mode.again(game)) };
}

export function toPage({ game }: EndedRun, label: string, page: PageName): Choice {
  return {
    label,
    act() {
      game.goHome();
      game.open(page);
    },
  };
}
