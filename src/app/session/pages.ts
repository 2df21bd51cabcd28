// The menus beyond a plain run: what each shows, and what it may ask for. All are loaded late.

import type { Look } from '../../core/progress/looks';
import type { Save } from '../../core/progress/save';
import type { Assists } from '../../core/progress/settings';

/** The pages that the title leads to. The journal has missions, looks, figures and the save file. */
export type TitlePage = 'stages' | 'daily' | 'journal';

export interface PageActions {
  runStage(number: number): void;
  roamStage(number: number): void;
  showEnding(): void;
  runDaily(): void;
  wear(look: Look): void;
  exportSave(): void;
  /** What came of it is told as a notice. */
  importSave(file: File): void;
  /** Takes a link, a code, or a save as text. */
  openPasted(text: string): void;
}

/** A run from a link, with its figures worked out on this device. */
export interface LinkedRun {
  /** Such as "Stage 3: Rat race". It may be a stranger's text. */
  readonly course: string;
  readonly outcome: 'finished' | 'dead' | 'running';
  readonly score: number;
  readonly metres: number;
  readonly seconds: number;
  readonly assists: Assists;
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
  | {
      readonly name: 'link';
      readonly run: LinkedRun;
      readonly watch: () => void;
      readonly race: () => void;
    }
  | { readonly name: 'bad-link'; readonly message: string }
  | {
      readonly name: 'share';
      readonly link: string;
      /** Gives whether the link reached the clipboard. */
      readonly copy: () => Promise<boolean>;
      /** Opens the device's share sheet, where it has one. */
      readonly send: (() => void) | null;
    };
