// One entry of the shell's stack: a page, a dialog, or a phase of a run.

import type { Menu } from '../ui/display';

export interface Screen extends Menu {
  /** How many Backs it takes to leave it; 1 unless given. */
  readonly depth?: number;
  /** It comes without being asked for, while a thumb may still be jumping. */
  readonly isSudden?: boolean;
  /** The shared link that it belongs to, which a reload opens again. */
  readonly link?: string;
  /** It has come to the top of the stack, for the first time or again. */
  shown?(): void;
  /** It has left the stack. */
  closed?(): void;
  /** On every frame while it is on top. `elapsed` is in ticks. */
  frame?(elapsed: number): void;
  /** What the device's Back does, in place of closing it. */
  back?(): void;
  /** What Escape and the pause button do, where that is not what Back does. */
  escape?(): void;
}
