// What the session needs of the menus and the HUD.

import type { BestRun } from '../../core/progress/save';
import type { Assists, Settings } from '../../core/progress/settings';
import type { Harm } from '../../core/sim/events';
import type { Page, TitlePage } from './pages';
import type { Appearance } from '../view/scene';

export interface RunResult {
  /** 'finish' when a level was run to its end; otherwise what ended the run. */
  readonly ending: Harm | 'finish';
  readonly score: number;
  readonly metres: number;
  readonly seconds: number;
  readonly fish: number;
  readonly grazes: number;
  readonly assists: Assists;
  /** The record, this run included. */
  readonly best: BestRun | null;
  readonly isNewBest: boolean;
}

export interface Choice {
  readonly label: string;
  readonly act: () => void;
}

/** What the results show besides the run's own figures. It arrives late, and may grow. */
export interface Aftermath {
  /** In place of the usual one, such as "Stage clear!". */
  readonly heading: string | null;
  /** For a daily that was won: the time, which is then the result instead of the score. */
  readonly time: string | null;
  /** For a stage: its three medals. */
  readonly medals: readonly { readonly label: string; readonly state: 'none' | 'held' | 'new' }[];
  /** Short lines, such as a mission done, a look unlocked or a record to beat. */
  readonly notes: readonly string[];
  /** What the coach says would have saved the run. */
  readonly advice: string | null;
  /** What the one touch does, in place of running again. */
  readonly primary: Choice | null;
  /** Up to three more, such as "Practise", "Same course" and "Share". */
  readonly choices: readonly Choice[];
}

export type Screen =
  | { readonly name: 'loading'; readonly fraction: number }
  | { readonly name: 'failed'; readonly message: string; readonly retry: () => void }
  | { readonly name: 'title'; readonly best: BestRun | null }
  | { readonly name: 'play' }
  | { readonly name: 'pause' }
  | { readonly name: 'countdown'; readonly count: number }
  | { readonly name: 'settings'; readonly settings: Settings }
  /** Until `ready`, the results take no input: the thumb may still be jumping. */
  | {
      readonly name: 'over';
      readonly result: RunResult;
      readonly ready: boolean;
      readonly aftermath: Aftermath | null;
    }
  | Page;

export interface HudFigures {
  hearts: number;
  maxHearts: number;
  /** The score that wins, or 0 where none does. */
  target: number;
  score: number;
  multiplier: number;
  metres: number;
  seconds: number;
}

export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'confirm';

/** What the menus may ask of the session. */
export interface MenuActions {
  /** Names where `quitToTitle` leads on to, if the run was begun elsewhere. */
  readonly exitLabel: string | undefined;
  /** Starts a run: from the title, the results or the pause menu. */
  play(): void;
  pause(): void;
  resume(): void;
  quitToTitle(): void;
  openSettings(): void;
  openPage(name: TitlePage): void;
  /** Leaves the settings or a page, for the screen that it was opened from. */
  closePage(): void;
  changeSettings(change: Partial<Settings>): void;
  /** A control was used, for its sound. */
  menuUsed(): void;
}

export interface Display {
  show(screen: Screen): void;
  /** Called on every frame of play with one reused object. */
  updateHud(figures: Readonly<HudFigures>): void;
  /** A few words of teaching over the running game, until replaced or cleared with null. */
  showHint(text: string | null): void;
  /** A passing headline, such as a district's name or a new best. */
  announce(text: string): void;
  /** Something that the player should know, such as that storage is blocked. */
  notify(text: string): void;
  /** Moves through the open menu, or uses its focused control, for a gamepad. */
  navigate(move: MenuMove): void;
  setAppearance(appearance: Appearance): void;
}
