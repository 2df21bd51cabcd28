// What can be done with the selected stretch of a document, and with clips from elsewhere.

import { widthOf } from '../../core/editing/area-edits';
import type { Site } from '../../core/editing/brushes';
import { groundAt, seamNear, type Stretch } from '../../core/editing/places';
import {
  clipOf,
  withClip,
  withoutStretch,
  withStretchMoved,
  withStretchRepeated,
  type Clip,
  type Refusal,
  type StretchChange,
} from '../../core/editing/stretches';
import type { EditorDocument } from './editor-document';
import { takingOut } from './remarks';

/** One is shared by all of a game's levels. */
export interface Clipboard {
  clip?: Clip;
}

export class StretchActions {
  constructor(
    private readonly doc: EditorDocument,
    private readonly clipboard: Clipboard,
  ) {}

  get canPaste(): boolean {
    return this.clipboard.clip !== undefined;
  }

  selectAll(): void {
    this.doc.select({ first: 0, end: widthOf(this.doc.area) });
  }

  copy(): void {
    this.withSelection((stretch) => {
      const { doc } = this;
      this.clipboard.clip = clipOf(doc.sketch, doc.area, stretch);
      doc.say({
        text: `Copied ${stretch.end - stretch.first} m. Paste it here or in another level.`,
      });
    });
  }

  cut(): void {
    this.copy();
    this.remove('Cut');
  }

  remove(verb = 'Deleted'): void {
    this.withSelection((stretch) => {
      const { doc } = this;
      const { sketch, area } = doc;
      if (this.apply(withoutStretch(sketch, area, stretch)))
        doc.say(takingOut(verb, widthOf(area) - widthOf(doc.area), sketch, doc.sketch));
    });
  }

  repeat(): void {
    const { sketch, area } = this.doc;
    this.withSelection((stretch) => this.apply(withStretchRepeated(sketch, area, stretch)));
  }

  move(by: Site): void {
    const { sketch, area } = this.doc;
    this.withSelection((stretch) => this.apply(withStretchMoved(sketch, area, stretch, by), false));
  }

  paste(): void {
    const { clip } = this.clipboard;
    if (clip) this.insert(clip, 'Pasted');
    else this.doc.say({ text: 'Copy a stretch first.' });
  }

  /** It goes after the selection if that is in view, and else on plain roof amid the view. */
  insert(clip: Clip, deed: string): void {
    const { doc } = this;
    const { sketch, area, selection, viewport } = doc;
    const half = Math.floor(viewport.columns / 2);
    const column =
      selection && viewport.shows(selection)
        ? selection.end
        : seamNear(area, Math.round(viewport.middleColumn), half);
    if (this.apply(withClip(sketch, area, clip, column)))
      doc.say({ text: `${deed}. The next goes after it.` });
  }

  private withSelection(act: (stretch: Stretch) => unknown): void {
    const { selection } = this.doc;
    if (selection) act(selection);
    else this.doc.say({ text: 'First drag across a stretch to select it.' });
  }

  /** @param isNew The stretch has just come, and is shown whole. */
  private apply(change: StretchChange | Refusal, isNew = true): boolean {
    const { doc } = this;
    if (typeof change === 'string') {
      doc.say({ text: change });
      return false;
    }
    if (!doc.commit(change)) return false;
    const { stretch } = change;
    if (stretch && isNew) {
      const ground = groundAt(doc.area, stretch.first) + groundAt(doc.area, stretch.end);
      doc.viewport.frame(stretch, ground / 2);
    }
    doc.select(stretch);
    return true;
  }
}
