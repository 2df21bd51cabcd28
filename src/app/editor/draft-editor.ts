// Ties a document to the rest of the game: the save, the prover, trial runs and sharing.

import { LevelCourse } from '../../core/courses/level-course';
import type { Site } from '../../core/editing/brushes';
import { spotAt } from '../../core/editing/places';
import { LevelError } from '../../core/level/level-error';
import { readLevel } from '../../core/level/read-level';
import { sortLines } from '../../core/level/level-text';
import { readSettings, type LevelSettings } from '../../core/level/read-settings';
import type { Draft } from '../../core/progress/drafts';
import { LinkError, writeLink } from '../../core/replay/link';
import type { Recording } from '../../core/replay/recording';
import { writeLevelLink } from '../../core/replay/shared';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import { TILE } from '../../core/rules/units';
import { sendable, type Sendable } from '../host/sharing';
import { playtestMode } from '../modes/playtest/playtest-mode';
import type { Game, RunSetup } from '../play/mode';
import type { Review } from '../workers/review';
import { EditorDocument, type DocumentOwner, type MarkedPlace } from './editor-document';
import { NO_ROOM, storeDraft } from './store-draft';
import { inToolNames } from './tools';

/** In characters, which leaves room for the ending in any file system. */
const LONGEST_FILE_NAME = 50;

export type EditorDialog =
  | { name: 'details' }
  | { name: 'share' }
  | { name: 'hint'; site: Site }
  | { name: 'refusal'; message: string };

export interface EditorSurroundings {
  readonly game: Game;
  /** Puts the editor back on the screen. */
  show(): void;
}

export class DraftEditor implements DocumentOwner {
  readonly doc: EditorDocument;
  dialog: EditorDialog | null = null;
  /** Of the present text, as far as it has come. */
  review: Review | 'failed' | undefined;
  /** A trial takes the palette off the screen, and it comes back as it was. */
  readonly paletteScroll = { left: 0, top: 0 };
  /** Reading them goes through the whole text, so it is done once for each. */
  private known: { text: string; settings: LevelSettings } | undefined;
  private stopReview: (() => void) | undefined;

  /** @throws LevelError */
  constructor(
    private draft: Draft,
    private readonly around: EditorSurroundings,
  ) {
    this.doc = new EditorDocument(draft.text, this);
  }

  get settings(): LevelSettings {
    const { text } = this.draft;
    if (this.known?.text !== text) this.known = { text, settings: readSettings(sortLines(text)) };
    return this.known.settings;
  }

  holds({ id, text }: Draft): boolean {
    return id === this.draft.id && text === this.draft.text;
  }

  /** The ticks that the maker's run takes, if there is one and it still reaches the finish. */
  get runTicks(): number | null {
    return typeof this.review === 'object' ? this.review.runTicks : null;
  }

  /** Goes on with the review, unless it is complete. */
  wake(): void {
    const { review } = this;
    if (typeof review !== 'object' || !(review.mistake ?? review.judgement?.isFinal))
      this.askForReview();
  }

  /** Brings into view what the verdict is about, or asks again if there is none. */
  followVerdict(): void {
    if (this.review === 'failed') {
      this.askForReview();
      return this.refresh();
    }
    const place = this.review && placeOf(this.review);
    if (place) this.doc.show(place);
  }

  rest(): void {
    this.stopReview?.();
    this.stopReview = undefined;
  }

  keep(text: string): boolean {
    const isKept = this.store({ ...this.draft, text });
    if (isKept) this.askForReview();
    else this.open({ name: 'refusal', message: NO_ROOM });
    return isKept;
  }

  refresh(): void {
    this.around.game.shell.redraw();
  }

  open(dialog: EditorDialog | null): void {
    this.dialog = dialog;
    this.refresh();
  }

  askForHint(site: Site): void {
    this.open({ name: 'hint', site });
  }

  playFrom(site: Site): void {
    this.play({ site });
  }

  play({ site, steering = false }: { site?: Site; steering?: boolean } = {}): void {
    const { doc, around } = this;
    const { text } = doc;
    const course = this.attempt(
      () => new LevelCourse(readLevel(text, NEWEST_RULESET), undefined, NEWEST_RULESET.rules),
    );
    if (typeof course === 'string') {
      this.followVerdict();
      return this.open({ name: 'refusal', message: course });
    }
    const setup: RunSetup = {
      id: { kind: 'level', text, tier: course.tier },
      course,
      steering,
      from: site && spotAt(doc.sketch, course, doc.areaIndex, site),
    };
    const onFinish =
      site || steering ? undefined : (recording: Recording) => this.keepRun(recording);
    this.dialog = null;
    around.game.start(playtestMode(setup, { edit: () => around.show(), onFinish }));
  }

  /** Gives the reason when there can be no link. */
  link(withRun: boolean): Sendable | string {
    const { sharing } = this.around.game.host;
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
    this.around.game.host.sharing.download(`${name}.level`, this.draft.text);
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

  private keepRun({ rules, presses, ticks, assists, checkpoint }: Recording): void {
    if (checkpoint > 0) return;
    if (!this.store({ ...this.draft, run: { rules, presses, ticks, assists } }))
      return this.around.game.shell.notify(NO_ROOM);
    if (typeof this.review === 'object') this.review = { ...this.review, runTicks: ticks };
  }

  private store(draft: Draft): boolean {
    const isStored = storeDraft(this.around.game.profile, draft);
    if (isStored) this.draft = draft;
    return isStored;
  }

  private askForReview(): void {
    this.rest();
    this.review = undefined;
    let isWanted = true;
    const update = (review: Review | null): void => {
      if (!isWanted) return;
      this.review = review ?? 'failed';
      this.refresh();
    };
    const question = this.around.game.workers.review(this.draft, update);
    void question.answer.then(update);
    this.stopReview = () => {
      isWanted = false;
      question.cancel();
    };
  }
}

/** The one place that a review points to. */
function placeOf({ mistake, judgement }: Review): MarkedPlace | null {
  if (mistake) return mistake.cell;
  const { tightest, blockedAt } = judgement ?? {};
  if (tightest) return { area: tightest.area, column: tightest.x / TILE, row: tightest.y / TILE };
  return blockedAt ? { area: blockedAt.area, column: blockedAt.x / TILE } : null;
}
