// The player's levels: the list of them, the ways to begin one, and the one that is open.

import type { VNode } from 'preact';
import { stageOf } from '../../core/courses/campaign';
import { blankSketch, copyOfStage } from '../../core/editing/blanks';
import { LevelError } from '../../core/level/level-error';
import { titleOf } from '../../core/level/read-settings';
import { writeLevel } from '../../core/level/write-level';
import type { Draft } from '../../core/progress/drafts';
import type { Save } from '../../core/progress/save';
import { freeId, withoutDraft } from '../../core/progress/shelf';
import type { LayerSummary } from '../../core/tiled/import-map';
import type { Game } from '../play/mode';
import type { Screen } from '../shell/screen';
import { MOST_OPENED_BYTES, TOO_LARGE } from '../workers/file-limit';
import type { LevelFile, OpenedFile } from '../workers/open-file';
import { DraftEditor } from './draft-editor';
import { NO_ROOM, storeDraft } from './store-draft';

export type LibraryDialog =
  | { readonly name: 'stages' }
  | { readonly name: 'delete'; readonly draft: Draft }
  | { readonly name: 'reading'; readonly cancel: () => void }
  | { readonly name: 'refusal'; readonly message: string }
  | {
      readonly name: 'imported';
      readonly notes: readonly string[];
      readonly keep: () => void;
      readonly chooseLayers: () => void;
    }
  | {
      readonly name: 'layers';
      readonly layers: readonly LayerSummary[];
      readonly choose: (solid: readonly string[]) => void;
    };

const NOT_READ = 'That file could not be read. Check your connection, and try it again.';

export class LevelLibrary {
  /** Null while the list is shown. */
  editor: DraftEditor | null = null;
  dialog: LibraryDialog | null = null;
  /** Kept with its history, since a stroke from the screen's edge can be taken for Back. */
  private lastEditor: DraftEditor | undefined;

  private readonly screen: Screen;

  constructor(
    private readonly game: Game,
    draw: () => VNode,
  ) {
    this.screen = {
      name: 'editor',
      draw,
      back: () => this.goBack() || game.shell.close(),
      closed: () => this.rest(),
    };
  }

  get save(): Save {
    return this.game.profile.save;
  }

  showList(dialog: LibraryDialog | null = null): void {
    this.rest();
    this.editor = null;
    this.dialog = dialog;
    this.show();
  }

  /** Stops all that is being worked out. */
  rest(): void {
    this.editor?.rest();
    if (this.dialog?.name === 'reading') this.dialog.cancel();
  }

  /** Climbs one step: out of a dialog, or from a level to the list. False at the list. */
  goBack(): boolean {
    const { editor, dialog } = this;
    if (editor?.dialog) editor.open(null);
    else if (editor ?? dialog) this.showList();
    else return false;
    return true;
  }

  edit(draft: Draft): void {
    this.rest();
    try {
      if (!this.lastEditor?.holds(draft))
        this.lastEditor = new DraftEditor(draft, {
          game: this.game,
          show: () => this.resume(),
        });
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      return this.refuse(`That level cannot be opened: ${error.message}`);
    }
    this.editor = this.lastEditor;
    this.editor.dialog = this.dialog = null;
    this.resume();
  }

  startBlank(): void {
    const titles = new Set(this.save.drafts.map(({ text }) => titleOf(text)));
    let number = this.save.drafts.length + 1;
    while (titles.has(`Level ${number}`)) number++;
    this.begin(writeLevel(blankSketch(`Level ${number}`)));
  }

  startFromStage(number: number): void {
    this.begin(writeLevel(copyOfStage(stageOf(number).text)));
  }

  remove({ id }: Draft): void {
    this.game.profile.update((save) => ({ ...save, drafts: withoutDraft(save.drafts, id) }));
    this.showList();
  }

  openText(text: string): void {
    void this.read({ name: '', contents: text });
  }

  async openFile(file: File): Promise<void> {
    if (file.size > MOST_OPENED_BYTES) return this.refuse(TOO_LARGE);
    const bytes = await file.arrayBuffer().catch(() => null);
    if (bytes) await this.read({ name: file.name, contents: new Uint8Array(bytes) });
    else this.refuse(NOT_READ);
  }

  private async read(file: LevelFile): Promise<void> {
    this.rest();
    const question = this.game.workers.openFile(file);
    const reading: LibraryDialog = { name: 'reading', cancel: () => question.cancel() };
    this.dialog = null;
    this.showList(reading);
    const opened = await question.answer;
    if (this.dialog === reading && this.game.shell.top === this.screen)
      this.take(file, opened ?? { refusal: NOT_READ });
  }

  private take(file: LevelFile, opened: OpenedFile): void {
    if ('refusal' in opened) return this.refuse(opened.refusal);
    if ('layers' in opened) {
      const choose = (solid: readonly string[]): void => void this.read({ ...file, solid });
      return this.showList({ name: 'layers', layers: opened.layers, choose });
    }
    const { text, notes } = opened;
    const keep = (): void => {
      const held = this.save.drafts.find((draft) => draft.text === text);
      if (held) this.edit(held);
      else this.begin(text);
    };
    if (notes.length === 0) return keep();
    const chooseLayers = (): void => void this.read({ ...file, solid: 'ask' });
    this.showList({ name: 'imported', notes, keep, chooseLayers });
  }

  private begin(text: string): void {
    // Going by the clock keeps two tabs, or two devices, from choosing the same id.
    const draft = { id: freeId(this.save.drafts, this.game.host.now()), text, run: null };
    if (storeDraft(this.game.profile, draft)) this.edit(draft);
    else this.refuse(NO_ROOM);
  }

  private refuse(message: string): void {
    this.showList({ name: 'refusal', message });
  }

  private resume(): void {
    this.editor?.wake();
    this.show();
  }

  private show(): void {
    const { shell } = this.game;
    if (shell.top === this.screen) shell.redraw();
    else shell.open(this.screen);
  }
}
