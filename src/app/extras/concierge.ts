// Carries out what is asked for on the pages and the results: stages, dailies, links and the save.

import type { Advice } from '../../core/coach/advise';
import { dayAt } from '../../core/courses/daily';
import { DISTRICTS } from '../../core/level/districts';
import { LevelError } from '../../core/level/level-error';
import { creditRun, NO_NEWS, type News } from '../../core/progress/credit';
import { isRoamOpen, isStageOpen } from '../../core/progress/records';
import { isUnlocked } from '../../core/progress/unlocks';
import { LinkError, readLink, writeLink } from '../../core/replay/link';
import type { Recording } from '../../core/replay/recording';
import { RULES } from '../../core/rules/rules';
import { TICKS_PER_SECOND } from '../../core/rules/units';
import type { Extras, ExtrasClient } from '../session/extras';
import type { Mode } from '../session/mode';
import type { PageActions, TitlePage } from '../session/pages';
import type { Play } from '../session/play';
import { aftermathOf, type Ways } from './aftermath';
import { courseMode, raceMode, resumedMode, roamMode, watchMode } from './modes';
import { exportSaveFile, importSaveFile, isSaveText } from './save-transfer';
import type { Sharing } from './sharing';
import { courseName } from './words';

export interface Helpers {
  readonly sharing: Sharing;
  readonly askCoach: (recording: Recording) => { answer: Promise<Advice | null>; cancel(): void };
  /** Milliseconds since 1970. */
  readonly now: () => number;
}

export class Concierge implements Extras, Ways {
  private cancelCoach: (() => void) | undefined;

  constructor(
    private readonly client: ExtrasClient,
    private readonly helpers: Helpers,
  ) {}

  openPage(name: TitlePage | 'ending'): void {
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
    try {
      const { recording, run } = readLink(link);
      const { outcome, score, metres, tick } = run.state;
      const seconds = tick / TICKS_PER_SECOND;
      this.client.showPage({
        name: 'link',
        run: {
          course: courseName(recording),
          outcome,
          score,
          metres,
          seconds,
          assists: recording.assists,
        },
        watch: () => this.start(watchMode(recording)),
        race: () => this.start(raceMode(recording), 'countdown'),
      });
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.client.showPage({ name: 'bad-link', message: error.message });
    }
  }

  share(recording: Recording): void {
    const { sharing } = this.helpers;
    const { send } = sharing;
    try {
      const link = writeLink(recording, sharing.address);
      this.client.showPage({
        name: 'share',
        link,
        copy: () => sharing.copy(link),
        send: send && (() => send(link)),
      });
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

    const aftermath = aftermathOf(play, client.profile.save, news, this);
    client.showAftermath(play, aftermath);
    // A practice run begins where no recording can say.
    const isCoachable = play.outing.purpose !== 'practice' && !play.isAutomatic && !recording.turns;
    if (!isCoachable || play.run.state.outcome !== 'dead') return;

    const coaching = this.helpers.askCoach(recording);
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
  }

  start(mode: Mode, how?: 'countdown' | 'paused'): void {
    this.client.start(mode, how);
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
