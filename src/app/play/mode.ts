// A way to play, and what it and its pages may ask of the game.

import type { VNode } from 'preact';
import type { CourseId } from '../../core/courses/course-id';
import type { News } from '../../core/progress/credit';
import type { Save } from '../../core/progress/save';
import type { KeptRun } from '../../core/progress/stored-runs';
import type { Assists } from '../../core/replay/assists';
import type { Recording } from '../../core/replay/recording';
import type { Course, Spot } from '../../core/sim/course';
import type { Press } from '../../core/sim/presses';
import type { Run } from '../../core/sim/run';
import type { Host } from '../host/host';
import type { Profile } from '../profile/profile';
import type { Shell } from '../shell/shell';
import type { Goal, Outputs } from './feedback';
import type { Workers } from '../workers/workers';

export interface Mode {
  /** As `whisker.state` spells it. Only the player's `own` runs are kept and credited. */
  readonly purpose: 'own' | 'practice' | 'link' | 'trial' | 'demo';
  /** Whether its runs compete for the best score and distance. */
  readonly setsBest?: boolean;
  /** Where quitting leads, instead of to the title. */
  readonly exit?: Choice;
  /** The shared link that it came from. */
  readonly link?: string;
  setUp(save: Save): RunSetup;
  /** What Run again and Restart play. */
  again(game: Game): Mode;
  /** Asked each time that the results are drawn. */
  results(ended: EndedRun): ResultDetails;
  /** A line for the pause menu and the results, such as the date of a daily that has passed. */
  caption?(game: Game): string | undefined;
  onFinish?(recording: Recording): void;
}

export interface Ghost {
  /** On a course object of its own, since an endless one follows a single hero. */
  readonly run: Run;
  readonly recording: Recording;
  /** Absent for the player's own best. */
  readonly name?: string;
}

/** All that one run begins with. */
export interface RunSetup {
  readonly id: CourseId;
  readonly course: Course;
  readonly steering?: boolean;
  /** Where to begin instead of at the start, and the number of that checkpoint, if it is one. */
  readonly from?: Spot;
  readonly checkpoint?: number;
  /** Presses that the game makes by itself. A recording's also say when they stop, and what help they had. */
  readonly autoplay?: {
    readonly presses: Iterable<Press>;
    readonly ticks?: number;
    readonly assists?: Assists;
  };
  readonly ghost?: Ghost;
  /** The part of the run that was played before the game was closed. */
  readonly resumed?: KeptRun;
  readonly headline?: string;
  /** Each is announced as the run reaches it. */
  readonly goals?: readonly Goal[];
  /** A daily that is begun after its day. */
  readonly isLate?: boolean;
}

export interface EndedRun {
  readonly game: Game;
  readonly mode: Mode;
  readonly setup: RunSetup;
  readonly run: Run;
  readonly recording: Recording;
  /** Null until the run has been credited, and for one that is not the player's own. */
  readonly earned: Earned | null;
}

export interface Earned extends News {
  /** Draws what was won, and the nearest reward that was not. */
  readonly draw: (game: Game) => VNode;
}

export interface Choice {
  readonly label: string;
  readonly act: () => void;
}

/** What the results show besides the run's own figures. */
export interface ResultDetails {
  /** In place of the usual one, such as "Stage clear!". */
  readonly heading?: string;
  /** Where time decides: the result, in place of the score. */
  readonly time?: string;
  /** After a race: both results, in place of the quip and the score. */
  readonly standings?: VNode;
  readonly medals?: readonly { readonly label: string; readonly state: 'none' | 'held' | 'new' }[];
  /** Medals of a mode's own, in place of the quip and the way home. */
  readonly trophies?: VNode;
  readonly isCelebrated?: boolean;
  /** Short lines, such as a record to beat. */
  readonly notes?: readonly string[];
  /** What the one touch does, in place of running again. */
  readonly primary?: Choice;
  /** Up to three more, such as "Practise" and "Share". */
  readonly choices?: readonly (Choice | undefined)[];
}

export type PageName =
  'stages' | 'daily' | 'journal' | 'editor' | 'ending' | 'settings' | 'link' | 'resume';

export interface Game {
  readonly shell: Shell;
  readonly profile: Profile;
  readonly host: Host;
  readonly workers: Workers;
  readonly outputs: Outputs;
  /** What the title's one touch plays, on a course of its own each time. */
  homeMode(): Mode;
  /** Begins a run in place of the present one: at once, after a countdown, or paused. */
  start(mode: Mode, how?: 'now' | 'countdown' | 'paused'): void;
  /** The piece of the district in view. */
  playMusic(): void;
  /** Ends the present run, and shows the title. */
  goHome(): void;
  /** Fetches a page and opens it. Some take a text to open, such as a link or a level. */
  open(page: PageName, text?: string): void;
}
