// Carries out what is asked for on the pages and the results: stages, dailies, links and the save.

import { dayAt } from '../../core/courses/daily';
import { DISTRICTS } from '../../core/level/districts';
import { LevelError } from '../../core/level/level-error';
import { isLevelText } from '../../core/level/level-text';
import { creditRun, NO_NEWS, type News } from '../../core/progress/credit';
import { isRoamOpen, isStageOpen } from '../../core/progress/records';
import { isUnlocked } from '../../core/progress/unlocks';
import { LinkError, writeLink } from '../../core/replay/link';
import type { Recording } from '../../core/replay/recording';
import { RULES } from '../../core/rules/rules';
import type { LevelLibrary, LibraryServices } from '../editor/level-library';
import { NOT_LOADED, type Extras, type ExtrasClient } from '../session/extras';
import type { Mode } from '../session/mode';
import type { PageActions, TitlePage } from '../session/pages';
import type { Play } from '../session/play';
import { sendable } from '../session/sharing';
import { aftermathOf, type Ways } from './aftermath';
import { courseMode, resumedMode, roamMode } from './modes';
import { Reception } from './reception';
import { exportSaveFile, importSaveFile, isSaveText } from './save-transfer';

export interface Helpers extends LibraryServices {
  /** The editor is fetched only when it is first opened. */
  readonly loadLibrary: () => Promise<typeof LevelLibrary>;
}

export class Concierge implements Extras, Ways {
  private readonly reception: Reception;
  private library: LevelLibrary | undefined;
  private cancelCoach: (() => void) | undefined;

  constructor(
    private readonly client: ExtrasClient,
    private readonly helpers: Helpers,
  ) {
    this.reception = new Reception(client, helpers.workers, (text) => this.editText(text));
  }

  openPage(name: TitlePage | 'ending'): void {
    if (name === 'editor') return void this.inWorkshop((library) => library.showList());
    const { client } = this;
    const today = dayAt(this.helpers.now());
    if (name === 'stages')
      for (const district of DISTRICTS) void client.outputs.scene.loadDistrict(district);
    const refresh = (): void => {
      if (client.screen.name === name) this.openPage(name);
    };
    const actions: PageActions = {
      runStage: (number) => {
        if (isStageOpen(client.profile.save, number))
          this.start(courseMode({ kind: 'stage', number }));
      },
      roamStage: (number) => {
        if (isRoamOpen(client.profile.save, number))
          this.start(roamMode({ kind: 'stage', number }));
      },
      showEnding: () => this.openPage('ending'),
      runDaily: () => this.start(courseMode({ kind: 'daily', day: dayAt(this.helpers.now()) })),
      wear: (look) => {
        client.profile.update((save) => (isUnlocked(save, look) ? { ...save, look } : save));
        refresh();
      },
      exportSave: () => exportSaveFile(client, this.helpers.sharing),
      importSave: (file) => void importSaveFile(client, file).then(refresh),
      openPasted: (text) => {
        if (isSaveText(text)) void importSaveFile(client, new Blob([text])).then(refresh);
        else if (isLevelText(text)) this.editText(text);
        else this.openLink(text);
      },
    };
    client.showPage({ name, save: client.profile.save, today, actions });
  }

  leaveFor(name: TitlePage | 'ending'): void {
    this.client.quitToTitle();
    this.openPage(name);
  }

  openLink(link: string): void {
    this.helpers.sharing.forgetLink();
    this.library?.rest();
    void this.reception.open(link);
  }

  share(recording: Recording): void {
    const { sharing } = this.helpers;
    try {
      const link = writeLink(recording, sharing.address);
      this.client.showPage({ name: 'share', ...sendable(sharing, link) });
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.client.outputs.display.notify(error.message);
    }
  }

  resume(): void {
    const { profile, outputs } = this.client;
    const { interrupted } = profile.save;
    if (!interrupted) return;
    try {
      if (interrupted.rules !== RULES.id) throw new RangeError('It was played under other rules.');
      this.start(resumedMode(interrupted), 'paused');
    } catch (error) {
      if (!(error instanceof RangeError || error instanceof LevelError)) throw error;
      profile.update((save) => ({ ...save, interrupted: null }));
      outputs.display.notify(`Your last run could not be resumed. ${error.message}`);
    }
  }

  settle(play: Play): void {
    const { client } = this;
    const recording = play.recording();
    const news = play.counts ? this.credit(recording) : NO_NEWS;
    if (play !== client.current || !play.isOver) return;

    if (play.run.state.outcome === 'finished') play.outing.onFinish?.(recording);
    const aftermath = aftermathOf(play, client.profile.save, news, this);
    client.showAftermath(play, aftermath);
    // Practice, or a trial from some spot, begins where no recording can say.
    const { purpose, from, checkpoint } = play.outing;
    const isRecorded = purpose !== 'practice' && (!from || Boolean(checkpoint));
    const isCoachable = isRecorded && !play.isAutomatic && !recording.turns;
    if (!isCoachable || play.run.state.outcome !== 'dead') return;

    const coaching = this.helpers.workers.coach(recording);
    this.cancelCoach = () => coaching.cancel();
    void coaching.answer.then((advice) => {
      if (!advice || play !== client.current) return;
      client.outputs.scene.showArcs(advice);
      client.showAftermath(play, { ...aftermath, advice: advice.words });
    });
  }

  moveOn(): void {
    this.cancelCoach?.();
    this.cancelCoach = undefined;
    this.reception.leave();
  }

  start(mode: Mode, how?: 'countdown' | 'paused'): void {
    this.client.start(mode, how);
  }

  private editText(text: string): void {
    void this.inWorkshop((library) => library.openText(text));
  }

  /** On a slow connection the player may have moved on, and is then not pulled away. */
  private async inWorkshop(use: (library: LevelLibrary) => void): Promise<void> {
    const { client, helpers } = this;
    const { name } = client.screen;
    try {
      const Loaded = await helpers.loadLibrary();
      this.library ??= new Loaded(client, helpers);
    } catch {
      return client.outputs.display.notify(NOT_LOADED);
    }
    if (client.screen.name === name) use(this.library);
  }

  private credit(recording: Recording): News {
    let news = NO_NEWS;
    this.client.profile.update((save) => {
      const credit = creditRun(save, recording);
      news = credit.news;
      return credit.save;
    });
    return news;
  }
}
