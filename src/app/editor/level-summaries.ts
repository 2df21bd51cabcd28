// What the list says of each level. A verdict that has not been noted is worked out while it is shown.

import { secondsAcross } from '../../core/editing/places';
import { LevelError } from '../../core/level/level-error';
import { sortLines } from '../../core/level/level-text';
import { readSettings, titleOf } from '../../core/level/read-settings';
import { readSketch } from '../../core/level/read-sketch';
import type { AreaSketch } from '../../core/level/sketch';
import type { Draft } from '../../core/progress/drafts';
import { verdictIn, withVerdict, type NotedVerdict } from '../../core/progress/editor-notes';
import type { Game } from '../play/mode';
import { verdictWords } from '../ui/verdict-words';
import { changeNotes, notesOf } from './notebook';

export interface Summary {
  readonly title: string;
  /** Null for a text that cannot be read. */
  readonly area: AreaSketch | null;
  readonly seconds: number | null;
  verdict: NotedVerdict | undefined;
}

export class LevelSummaries {
  /** By text. */
  private readonly known = new Map<string, Summary>();
  private cancel: (() => void) | undefined;

  /** @param isShown Whether the list is the screen on top. */
  constructor(
    private readonly game: Game,
    private readonly isShown: () => boolean,
  ) {}

  of({ text }: Draft): Summary {
    const summary = this.known.get(text) ?? summaryOf(text);
    this.known.set(text, summary);
    return summary;
  }

  /** One level at a time, until the list is left. An open level needs the prover for itself. */
  async findVerdicts(): Promise<void> {
    const { game } = this;
    const { drafts } = game.profile.save;
    const notes = notesOf(game);
    for (const draft of drafts) this.of(draft).verdict ??= verdictIn(notes, draft);
    game.shell.redraw();
    // After a playtest the list is on top for only a moment.
    await Promise.resolve();
    for (const draft of drafts) {
      const summary = this.of(draft);
      if (!this.isShown()) return;
      if (summary.verdict) continue;
      const question = game.workers.review({ text: draft.text });
      this.cancel = () => question.cancel();
      const review = await question.answer;
      if (!review) return;
      const verdict = (summary.verdict = verdictWords(review));
      changeNotes(game, (now) => withVerdict(now, draft, verdict));
      game.shell.redraw();
    }
  }

  stop(): void {
    this.cancel?.();
  }
}

function summaryOf(text: string): Summary {
  const title = titleOf(text);
  try {
    const [area] = readSketch(text).areas;
    const [tier] = readSettings(sortLines(text)).tiers;
    return { title, area, seconds: secondsAcross(area, tier), verdict: undefined };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    return { title, area: null, seconds: null, verdict: { tone: 'bad', word: 'Unreadable' } };
  }
}
