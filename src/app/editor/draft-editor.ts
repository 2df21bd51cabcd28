// Ties a document to the rest of the game: the save, the prover, playtests and sharing.

import { LevelCourse } from '../../core/courses/level-course';
import type { Site } from '../../core/editing/brushes';
import type { History } from '../../core/editing/history';
import { spotAt } from '../../core/editing/places';
import type { Version } from '../../core/editing/versions';
import { LevelError } from '../../core/level/level-error';
import { readLevel } from '../../core/level/read-level';
import { sortLines } from '../../core/level/level-text';
import { readSettings, type LevelSettings } from '../../core/level/read-settings';
import type { Draft } from '../../core/progress/drafts';
import { historyIn, withHistory, withVerdict } from '../../core/progress/editor-notes';
import { withEdit, withMakersRun } from '../../core/progress/level-changes';
import { LinkError, writeLink } from '../../core/replay/link';
import type { Recording } from '../../core/replay/recording';
import { writeLevelLink } from '../../core/replay/shared';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import type { Press } from '../../core/sim/presses';
import { sendable, type Sendable } from '../host/sharing';
import { playtestMode, provenLineMode } from '../modes/playtest/playtest-mode';
import type { Game, RunSetup } from '../play/mode';
import { verdictWords } from '../ui/verdict-words';
import type { Review } from '../workers/review';
import { EditorDocument, type DocumentOwner } from './editor-document';
import { changeNotes, notesOf } from './notebook';
import { causeOf, placeOf, remedyFor } from './ruling';
import { changeLevels, NO_ROOM, spareId } from './store-levels';
import { StretchActions, type Clipboard } from './stretch-actions';
import { inToolNames } from './tools';

/** In characters, which leaves room for the ending in any file system. */
const LONGEST_FILE_NAME = 50;

const clipboards = new WeakMap<Game, Clipboard>();

/** The screens that an open level calls for. */
export interface EditorScreens {
  refuse(message: string): void;
  askForHint(site: Site): void;
  /** Puts the level back on the screen, after a playtest. */
  reopen(): void;
}

export class DraftEditor implements DocumentOwner {
  readonly doc: EditorDocument;
  readonly stretches: StretchActions;
  /** Of the present text, as far as it has come. */
  review: Review | 'failed' | undefined;
  /** A playtest takes the palette off the screen, and it comes back as it was. */
  readonly paletteScroll = { left: 0, top: 0 };
  /** Reading them goes through the whole text, so it is done once for each. */
  private known: { text: string; settings: LevelSettings } | undefined;
  private stopReview: (() => void) | undefined;
  /** Set from `wake` until `rest`. */
  private stopObserving: (() => void) | undefined;
  /** The id that this tab's form of the level takes, if another tab changes it too. */
  private forkId: number;

  /**
   * @param draft The level as this tab last saw it stored.
   * @throws LevelError
   */
  constructor(
    private readonly game: Game,
    private draft: Draft,
    private readonly screens: EditorScreens,
  ) {
    this.doc = new EditorDocument(draft.text, this, historyIn(notesOf(game), draft));
    const clipboard = clipboards.get(game) ?? {};
    clipboards.set(game, clipboard);
    this.stretches = new StretchActions(this.doc, clipboard);
    this.forkId = spareId(game);
  }

  get settings(): LevelSettings {
    const { text } = this.draft;
    if (this.known?.text !== text) this.known = { text, settings: readSettings(sortLines(text)) };
    return this.known.settings;
  }

  holds({ id, text }: Draft): boolean {
    return id === this.draft.id && text === this.draft.text;
  }

  /** By another tab, while it is open in this one. */
  get isDeleted(): boolean {
    return !this.game.profile.save.drafts.some(({ id }) => id === this.draft.id);
  }

  /** The ticks that the maker's run takes, if there is one and it still reaches the finish. */
  get runTicks(): number | null {
    return typeof this.review === 'object' ? this.review.runTicks : null;
  }

  /** Those of the proven line from the start, if there is one. */
  get provenPresses(): readonly Press[] | null {
    return (typeof this.review === 'object' && this.review.judgement?.presses) || null;
  }

  /** Follows the save, and goes on with the review unless it is complete. */
  wake(): void {
    this.catchUp();
    if (this.stopObserving) return;
    // Not at once, since the change may be the document's own, and still under way.
    this.stopObserving = this.game.profile.observe(() => queueMicrotask(() => this.follow()));
    const { review } = this;
    if (typeof review !== 'object' || !(review.mistake ?? review.judgement?.isFinal))
      this.askForReview();
  }

  rest(): void {
    this.stopReview?.();
    this.stopObserving?.();
    this.stopReview = this.stopObserving = undefined;
  }

  /** Takes in what another tab has stored, even if word of it has not yet come. */
  catchUp(): void {
    this.game.profile.refresh();
    this.follow();
  }

  /** Brings into view what the verdict is about, with the tool that mends it, or asks again if there is none. */
  followVerdict(): void {
    if (this.review === 'failed') {
      this.askForReview();
      return this.refresh();
    }
    const place = this.review && placeOf(this.review);
    const cause = causeOf(this.review?.judgement);
    const tool = cause && remedyFor(cause).tool;
    if (tool) this.doc.take(tool);
    if (place) this.doc.show(place);
  }

  keep(text: string): boolean {
    const edit = { from: this.draft, text, forkId: this.forkId };
    if (!changeLevels(this.game, (save) => withEdit(save, edit))) {
      this.screens.refuse(NO_ROOM);
      return false;
    }
    this.draft = { ...this.draft, text };
    this.askForReview();
    return true;
  }

  remember(history: History<Version>): void {
    changeNotes(this.game, (notes) => withHistory(notes, this.draft, history));
  }

  refresh(): void {
    this.game.shell.redraw();
  }

  askForHint(site: Site): void {
    this.screens.askForHint(site);
  }

  playFrom(site: Site): void {
    this.play({ site });
  }

  play({ site, steering = false }: { site?: Site; steering?: boolean } = {}): void {
    this.catchUp();
    const { doc, draft, screens } = this;
    const setup = this.setUpRun();
    if (!setup) return;
    const from = site && spotAt(doc.sketch, setup.course, doc.areaIndex, site);
    const onFinish =
      site || steering ? undefined : (recording: Recording) => this.keepRun(draft, recording);
    const edit = (): void => screens.reopen();
    this.game.start(playtestMode({ ...setup, steering, from }, { edit, onFinish }));
  }

  watch(): void {
    this.catchUp();
    const presses = this.provenPresses;
    const setup = presses && this.setUpRun();
    if (!setup) return;
    const ways = { edit: () => this.screens.reopen(), play: () => this.play() };
    this.game.start(provenLineMode(setup, presses, ways));
  }

  /** Gives the reason when there can be no link. */
  link(withRun: boolean): Sendable | string {
    const { sharing } = this.game.host;
    const { text, run } = this.draft;
    const ticks = this.runTicks;
    return this.attempt(() => {
      const course = { kind: 'level', text, tier: readLevel(text).tiers[0] } as const;
      const link =
        withRun && run && ticks !== null
          ? writeLink({ ...run, ticks, course, checkpoint: 0, turns: null }, sharing.address)
          : writeLevelLink(text, sharing.address, { ruleset: NEWEST_RULESET });
      return sendable(sharing, link);
    });
  }

  download(): void {
    const words = this.settings.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled'];
    const name = [...words.join('-')].slice(0, LONGEST_FILE_NAME).join('');
    this.game.host.sharing.download(`${name}.level`, this.draft.text);
  }

  /** Says why, if the level cannot be played. */
  private setUpRun(): (RunSetup & { course: LevelCourse }) | null {
    const { text } = this.draft;
    const course = this.attempt(
      () => new LevelCourse(readLevel(text, NEWEST_RULESET), undefined, NEWEST_RULESET.rules),
    );
    if (typeof course !== 'string')
      return { id: { kind: 'level', text, tier: course.tier }, course };
    this.followVerdict();
    this.screens.refuse(course);
    return null;
  }

  private attempt<Result>(action: () => Result): Result | string {
    try {
      return action();
    } catch (error) {
      if (error instanceof LevelError) return inToolNames(`${error.problem} ${error.remedy}`);
      if (error instanceof LinkError) return `${error.message} It can still go as a file.`;
      throw error;
    }
  }

  private keepRun(played: Draft, { rules, presses, ticks, assists, checkpoint }: Recording): void {
    if (checkpoint > 0) return;
    const finished = { ...played, run: { rules, presses, ticks, assists } };
    if (!changeLevels(this.game, (save) => withMakersRun(save, finished)))
      return this.game.shell.notify(NO_ROOM);
    // If an earlier run was better, it is the one that is still stored, and nothing has changed.
    if (!this.game.profile.save.drafts.some((draft) => isSameDraft(draft, finished))) return;
    this.draft = finished;
    if (typeof this.review === 'object') this.review = { ...this.review, runTicks: ticks };
  }

  /** Shows the level as it is stored: with another tab's changes, or as this tab's own form of it. */
  private follow(): void {
    const { profile, shell } = this.game;
    const { drafts } = profile.save;
    const fork = drafts.find(({ id }) => id === this.forkId);
    const stored = fork ?? drafts.find(({ id }) => id === this.draft.id);
    if (!stored || isSameDraft(stored, this.draft)) return;
    try {
      if (stored.text !== this.draft.text) this.doc.replace(stored.text);
    } catch (error) {
      // What cannot be shown is left as it is, and an edit here is then kept beside it.
      if (error instanceof LevelError) return;
      throw error;
    }
    this.draft = stored;
    if (fork) {
      this.forkId = spareId(this.game);
      shell.notify(
        `Another tab changed this level too. Both are kept, and this one is "${this.settings.title}".`,
      );
    }
    this.askForReview();
    this.refresh();
  }

  private askForReview(): void {
    this.stopReview?.();
    this.review = undefined;
    // The prover would compete with a playtest for a phone's few cores.
    if (!this.stopObserving) return;
    let isWanted = true;
    const update = (review: Review | null): void => {
      if (!isWanted) return;
      this.review = review ?? 'failed';
      this.refresh();
    };
    const question = this.game.workers.review(this.draft, update);
    void question.answer.then((review) => {
      if (isWanted && review)
        changeNotes(this.game, (notes) => withVerdict(notes, this.draft, verdictWords(review)));
      update(review);
    });
    this.stopReview = () => {
      isWanted = false;
      question.cancel();
    };
  }
}

function isSameDraft(one: Draft, other: Draft): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
