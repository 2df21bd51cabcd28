// Opens a link: shows the run or the level that it holds, and the ways to play it.

import type { Shared, SharedLevel, SharedRun } from '../../core/replay/shared';
import type { ExtrasClient } from '../session/extras';
import type { Mode } from '../session/mode';
import type { LinkedRun, Page } from '../session/pages';
import type { Review } from '../workers/review';
import type { Workers } from '../workers/workers';
import { guestMode, raceMode, watchMode, withExit } from './modes';
import { courseName } from './words';

const NOT_OPENED = 'The link could not be opened. Check your connection, and open it again.';

export class Reception {
  private stopThinking: (() => void) | undefined;

  /** @param edit Keeps a level among the player's own, and opens it. */
  constructor(
    private readonly client: ExtrasClient,
    private readonly workers: Workers,
    private readonly edit: (text: string) => void,
  ) {}

  async open(link: string): Promise<void> {
    const { client } = this;
    this.leave();
    const question = this.workers.openLink(link);
    this.stopThinking = () => question.cancel();
    const opening: Page = { name: 'opening', goBack: () => this.leave() };
    client.showPage(opening);
    const opened = (await question.answer) ?? { refusal: NOT_OPENED };
    if (client.screen !== opening) return;
    if ('refusal' in opened) client.showPage({ name: 'bad-link', message: opened.refusal });
    else this.show(opened);
  }

  /** Gives false, since there is no page before this one to go back to. */
  leave(): false {
    this.stopThinking?.();
    this.stopThinking = undefined;
    return false;
  }

  private show({ level, run }: Shared): void {
    if (level) return this.showLevel(level, run);
    this.client.showPage({ name: 'link', run: this.linked(run, (mode) => mode) });
  }

  private showLevel(level: SharedLevel, run: SharedRun | null, known?: Review): void {
    const { client } = this;
    const { text, tier, title, hasKeepsake } = level;
    let latest = known;
    let page: Page;
    // The link has left the address bar, so the level's page is the only way back to it.
    const returning = (mode: Mode): Mode =>
      withExit(mode, { label: 'Back', act: () => this.showLevel(level, run, latest) });
    const play = (steering: boolean): void =>
      client.start(returning(guestMode({ kind: 'level', text, tier }, steering)), 'countdown');
    const show = (review: Review | 'failed' | undefined): void => {
      page = {
        name: 'level',
        title,
        review,
        run: run && this.linked(run, returning),
        play: () => play(false),
        roam: hasKeepsake ? () => play(true) : null,
        edit: () => this.edit(text),
        goBack: () => this.leave(),
      };
      client.showPage(page);
    };
    show(known);
    if (known?.judgement?.isFinal) return;

    const update = (review: Review | null): void => {
      if (client.screen !== page) return;
      latest = review ?? undefined;
      show(review ?? 'failed');
    };
    const question = this.workers.review({ text, tier }, update);
    this.stopThinking = () => question.cancel();
    void question.answer.then(update);
  }

  private linked(run: SharedRun, adapt: (mode: Mode) => Mode): LinkedRun {
    return {
      ...run,
      course: courseName(run.recording),
      watch: () => this.client.start(adapt(watchMode(run))),
      race: () => this.client.start(adapt(raceMode(run)), 'countdown'),
    };
  }
}
