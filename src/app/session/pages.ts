// The menus beyond a plain run: what each shows, and what it may ask for. All are loaded late.

import type { Look } from '../../core/progress/looks';
import type { Save } from '../../core/progress/save';
import type { SharedRun } from '../../core/replay/shared';
import type { LevelLibrary } from '../editor/level-library';
import type { Review } from '../workers/review';

/** The pages that the title leads to. The journal has missions, looks, figures and the save file. */
export type TitlePage = 'stages' | 'daily' | 'journal' | 'editor';

export interface PageActions {
  runStage(number: number): void;
  roamStage(number: number): void;
  showEnding(): void;
  runDaily(): void;
  wear(look: Look): void;
  exportSave(): void;
  /** What came of it is told as a notice. */
  importSave(file: File): void;
  /** Takes a link, a code, or a save or a level as text. */
  openPasted(text: string): void;
}

export interface LinkedRun extends SharedRun {
  /** Such as "Stage 3: Rat race". It may be a stranger's text. */
  readonly course: string;
  readonly watch: () => void;
  readonly race: () => void;
}

/** A link that is ready to go. */
export interface Sendable {
  readonly link: string;
  /** Gives whether the link reached the clipboard. */
  readonly copy: () => Promise<boolean>;
  /** Opens the device's share sheet, where it has one. */
  readonly send: (() => void) | null;
}

interface Nested {
  /** Asked before the page is closed. True if it took a step back of its own, and stays open. */
  readonly goBack: () => boolean;
}

interface ProgressPage<Name> {
  readonly name: Name;
  readonly save: Save;
  /** In UTC days from 1970. */
  readonly today: number;
  readonly actions: PageActions;
}

export type Page =
  | ProgressPage<'stages'>
  | ProgressPage<'daily'>
  | ProgressPage<'journal'>
  | ProgressPage<'ending'>
  | (Nested & { readonly name: 'opening' })
  | { readonly name: 'link'; readonly run: LinkedRun }
  | (Nested & {
      readonly name: 'level';
      /** A stranger's text. */
      readonly title: string;
      /** As far as it has come. */
      readonly review: Review | 'failed' | undefined;
      readonly run: LinkedRun | null;
      readonly play: () => void;
      readonly roam: (() => void) | null;
      readonly edit: () => void;
    })
  | { readonly name: 'bad-link'; readonly message: string }
  | (Sendable & { readonly name: 'share' })
  | (Nested & { readonly name: 'editor'; readonly library: LevelLibrary });
