// Sees that each of the player's own runs is either waiting in the save or credited to it, once.
// Crediting needs a late part, so a run that has ended is stored first, and stays until that comes.

import type { Save } from '../../core/progress/save';
import { scoresUnder, withBest } from '../../core/progress/scores';
import type { KeptRun } from '../../core/progress/stored-runs';
import { isBeginningOf, withEnded, withInterrupted } from '../../core/progress/waiting-runs';
import { withTimeout } from '../host/timeout';
import type * as Crediting from './crediting';
import type { Earned, Game } from './mode';
import type { Play } from './play';

const NOT_CREDITED =
  'Missions and medals did not load. Your run is saved, and will count once you are online.';

export interface Settlement {
  isNewBest: boolean;
  /** Filled in when the run has been credited. */
  earned: Earned | null;
  /** No results are there to tell of it: the run was quit, or they have been left. */
  isUnseen: boolean;
}

export class RunKeeper {
  private crediting: typeof Crediting | undefined;
  /** The runs that have ended in this page and are still to be credited. */
  private ended: { readonly run: KeptRun; readonly settlement: Settlement }[] = [];
  private watched: Play | undefined;

  constructor(private readonly game: Pick<Game, 'profile' | 'shell' | 'host' | 'outputs'>) {}

  /** Fetches the late part ahead of need, and has it name the run's missions as they are done. */
  prepare(play: Play): void {
    if (!play.isOwn) return;
    this.watched = play;
    if (this.crediting) this.callMissions();
    else this.load().catch(() => undefined);
  }

  /** For runs that an earlier page stored and could not credit. */
  creditLeftovers(): void {
    if (this.game.profile.save.uncredited.length > 0) this.update((save) => save);
  }

  /** Stores a run under way, in case the game is closed before it goes on. */
  keep(play: Play): void {
    if (!isWorthKeeping(play)) return;
    const taught = lessonsOf(play);
    play.keptAs ??= this.game.host.randomSeed();
    const run = keptRunOf(play);
    this.update((save) => withInterrupted(taught(save), run));
  }

  /** For a run that is over or has been given up. */
  end(play: Play): Settlement {
    const settlement: Settlement = { isNewBest: false, earned: null, isUnseen: !play.isOver };
    if (play === this.watched) this.watched = undefined;
    if (!isWorthKeeping(play)) return settlement;
    const run = keptRunOf(play);
    const { score, metres } = play.run.state;
    const taught = lessonsOf(play);
    this.ended.push({ run, settlement });
    this.update((save) => {
      const after = withEnded(taught(save), run);
      if (!play.mode.setsBest) return after;
      settlement.isNewBest = score > (scoresUnder(save, run.rules).best?.score ?? Infinity);
      return withBest(after, run.rules, { score, metres, assists: run.assists });
    });
    return settlement;
  }

  private async load(): Promise<void> {
    this.crediting = await withTimeout(import('./crediting'));
    this.creditLeftovers();
    this.callMissions();
  }

  private callMissions(): void {
    const { crediting, watched: play, game } = this;
    if (crediting && play)
      play.missions ??= new crediting.MissionCaller(play.recording(), play.run, game);
  }

  /** Makes a change, and in the same write credits whatever is then due. */
  private update(change: (save: Save) => Save): void {
    const { crediting, game } = this;
    let credits: readonly Crediting.RunCredit[] = [];
    game.profile.update((save) => {
      const settled = crediting?.creditDue(change(save)) ?? {
        save: change(save),
        credits: [],
      };
      credits = settled.credits;
      return settled.save;
    });
    for (const credit of credits) this.announce(credit);
    if (credits.length > 0) game.shell.redraw();
    if (!crediting && game.profile.save.uncredited.length > 0)
      this.load().catch(() => game.shell.notify(NOT_CREDITED));
  }

  /** The results tell of a run that ended here. Any other would otherwise vanish without a word. */
  private announce({ run, earned, summary, inBrief }: Crediting.RunCredit): void {
    const own = this.ended.find((ended) => isBeginningOf(ended.run, run));
    this.ended = this.ended.filter((ended) => ended !== own);
    if (own) {
      const { settlement } = own;
      settlement.earned = earned;
      const brief = settlement.isUnseen && inBrief(settlement.isNewBest);
      if (brief) this.game.outputs.display.notifyInMenu(brief);
    } else if (summary) {
      this.game.shell.notify(summary);
    }
  }
}

function isWorthKeeping({ isOwn, run }: Play): boolean {
  return isOwn && run.state.tick > 0;
}

function keptRunOf(play: Play): KeptRun {
  const { keptAs: id, setup } = play;
  return {
    ...play.recording(),
    ...(id !== undefined && { id }),
    ...(setup.isLate && { isLate: true }),
  };
}

/** Gives a save what the run has taught. A run that teaches is counted when it is first stored. */
function lessonsOf({ teacher, captioner, setup: { id }, keptAs }: Play): (save: Save) => Save {
  const isCounted = id.kind === 'endless' && id.teaches && keptAs === undefined;
  return (save) => ({
    ...save,
    learned: [...new Set([...save.learned, ...teacher.learned])],
    met: [...new Set([...save.met, ...(captioner?.met ?? [])])],
    teachingRuns: save.teachingRuns + (isCounted ? 1 : 0),
  });
}
